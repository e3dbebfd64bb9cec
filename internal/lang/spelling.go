package lang

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"golang.org/x/text/unicode/norm"

	"github.com/docgen/docgen/internal/model"
)

// identifier makes a name legal in every language, keywords aside.
func identifier(name string) string {
	name = strings.Map(func(r rune) rune { return pick(isWordRune(r), r, '_') }, name)
	if name == "" || isDigit(rune(name[0])) {
		return "_" + name
	}
	return name
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || isDigit(r) || r == '_'
	}
	// Python refuses some letters that normalization changes, and those that Unicode keeps for syntax.
	return unicode.IsLetter(r) && norm.NFKC.IsNormalString(string(r)) && !unicode.Is(unicode.Pattern_Syntax, r)
}

// dotted joins the parts of a module's path with dots, each spelled by part.
func dotted(path string, part func(string) string) string {
	parts := strings.FieldsFunc(path, func(r rune) bool { return r == '/' || r == '.' })
	for i := range parts {
		parts[i] = part(parts[i])
	}
	return strings.Join(parts, ".")
}

// dot ends a qualifier that is not empty.
func dot(qualifier string) string {
	if qualifier == "" {
		return ""
	}
	return qualifier + "."
}

func upperFirst(s string) string { return cgstrings.UppercaseFirst(s) }

// title is the name of a class in every SDK, and of a property in some.
func title(name string) string { return identifier(upperFirst(cgstrings.Unhyphenate(name))) }

func camel(name string) string { return identifier(cgstrings.Camel(name)) }

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func mapped(names map[string]string, key string) string {
	if name, ok := names[key]; ok {
		return name
	}
	return key
}

// quote writes a string literal with only the escapes that all six languages share.
func quote(s string) string {
	out := append(make([]byte, 0, 64), '"')
	for _, r := range s {
		switch i := strings.IndexRune("\"\\\n\r\t", r); {
		case i >= 0:
			out = append(out, '\\', `"\nrt`[i])
		case r <= math.MaxUint16 && !unicode.IsPrint(r):
			out = fmt.Appendf(out, `\u%04x`, r)
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return string(append(out, '"'))
}

func formatNumber(n float64) string {
	return strconv.FormatFloat(n, pick[byte](math.Abs(n) < 1e15 && (n == 0 || math.Abs(n) > 1e-9), 'f', 'g'), -1, 64)
}

func shellWord(word string) string {
	if strings.ContainsFunc(word, func(r rune) bool { return !isWordRune(r) && !strings.ContainsRune("@/.=-", r) }) {
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return word
}

// enumNamer is a generator's rule for the members of enums.
type enumNamer func(e *schema.Enum, typeName string) (string, error)

// name is "" for a value that the generator cannot name.
func (rule enumNamer) name(m *model.Member, v *model.EnumValue, typeName string) string {
	e := &schema.Enum{Name: v.Name, Value: v.Value}
	if n, ok := v.Value.(float64); ok && m.EnumKind == model.Integer {
		e.Value = int64(n)
	}
	name, err := rule(e, typeName)
	return pick(err == nil, name, "")
}

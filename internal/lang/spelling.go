package lang

import (
	"fmt"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"golang.org/x/text/unicode/norm"

	"github.com/docgen/docgen/internal/model"
)

// Identifier makes a name legal in every language, keywords aside.
func Identifier(name string) string {
	if !isASCIIWord(name) {
		name = strings.Map(func(r rune) rune {
			if IsWordRune(r) {
				return r
			}
			return '_'
		}, name)
	}
	if name == "" || IsDigit(rune(name[0])) {
		return "_" + name
	}
	return name
}

// isASCIIWord is true of nearly every name, and spares it a call for each rune.
func isASCIIWord(name string) bool {
	for i := range len(name) {
		if !isASCIIWordByte(name[i]) {
			return false
		}
	}
	return true
}

func isASCIIWordByte(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || IsDigit(rune(c)) || c == '_'
}

// IsDigit reports whether r is an ASCII digit.
func IsDigit(r rune) bool { return '0' <= r && r <= '9' }

// IsWordRune reports whether every language allows r in a name.
func IsWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return isASCIIWordByte(byte(r))
	}
	// Python refuses some letters that normalization changes, and those that Unicode keeps for syntax.
	return unicode.IsLetter(r) && norm.NFKC.IsNormalString(string(r)) && !unicode.Is(unicode.Pattern_Syntax, r)
}

// Dotted joins the parts of a module's path with dots, each spelled by the function.
func Dotted(path string, spell func(string) string) string {
	parts := strings.FieldsFunc(path, func(r rune) bool { return r == '/' || r == '.' })
	for i := range parts {
		parts[i] = spell(parts[i])
	}
	return strings.Join(parts, ".")
}

// WithDot ends a qualifier with a dot, unless it is empty.
func WithDot(qualifier string) string {
	if qualifier == "" {
		return ""
	}
	return qualifier + "."
}

// UpperFirst makes the first letter a capital.
func UpperFirst(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if upper := unicode.ToUpper(first); upper != first {
		return string(upper) + s[size:]
	}
	return s
}

// Title is the name of a class in every SDK, and of a property in some.
func Title(name string) string { return Identifier(UpperFirst(cgstrings.Unhyphenate(name))) }

// Camel is a name in camel case.
func Camel(name string) string { return Identifier(cgstrings.Camel(name)) }

// WordSet makes a set of the words in a text.
func WordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// Mapped is the name that a language section gives a key, or else the key.
func Mapped(names map[string]string, key string) string {
	if name, ok := names[key]; ok {
		return name
	}
	return key
}

// Quote makes a string literal with only the escapes that all the languages share.
func Quote(s string) string { return string(appendQuoted(nil, s)) }

func appendQuoted(out []byte, s string) []byte {
	out = append(out, '"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case r == '\n':
			out = append(out, `\n`...)
		case r == '\r':
			out = append(out, `\r`...)
		case r == '\t':
			out = append(out, `\t`...)
		case r <= math.MaxUint16 && !unicode.IsPrint(r):
			out = fmt.Appendf(out, `\u%04x`, r)
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return append(out, '"')
}

// SchemaEnum is a value of an enum as Pulumi's generators take it.
func SchemaEnum(m *model.Member, v *model.EnumValue) *schema.Enum {
	number, isNumber := v.Value.(model.Numeral)
	switch {
	case !isNumber:
		return &schema.Enum{Name: v.Name, Value: v.Value}
	case m.EnumKind == model.Integer:
		return &schema.Enum{Name: v.Name, Value: int64(number.Float())}
	}
	return &schema.Enum{Name: v.Name, Value: number.Float()}
}

// EnumRule is a generator's rule for the name of an enum's value. It is given the name of the enum.
type EnumRule func(value *schema.Enum, enum string) (string, error)

// BareEnumName names a value as if its enum had no name. It returns "" for one that the generator cannot name.
// The rules compile a regular expression on each call, and enums share many values, so each is named once.
func (b *Base) BareEnumName(rule EnumRule, m *model.Member, v *model.EnumValue) string {
	return b.enumNames.Get(*SchemaEnum(m, v), func(value schema.Enum) string {
		name, _ := rule(&value, "") // The name is empty if there is an error.
		return name
	})
}

// EnumNameBy names a value by a rule that uses the enum's name only where a value's would start with an underscore.
func (b *Base) EnumNameBy(rule EnumRule, m *model.Member, v *model.EnumValue) string {
	name := b.BareEnumName(rule, m, v)
	if strings.HasPrefix(name, "_") {
		name, _ = rule(SchemaEnum(m, v), b.Name(m)) // It gave no error for this value before.
	}
	return name
}

package hcl

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// isIllegal reports whether no name can hold the character.
func isIllegal(r rune) bool { return r != '-' && !unicode.IsDigit(r) && !lang.IsWordRune(r) }

// identifier makes a legal name. A run of other characters becomes one underscore, or nothing at either end.
// It is "" if no legal character remains.
func identifier(name string) string {
	if strings.ContainsFunc(name, isIllegal) {
		name = joinLegalParts(name)
	}
	return strings.TrimLeftFunc(name, func(r rune) bool { return r == '-' || unicode.IsDigit(r) })
}

func joinLegalParts(name string) string {
	parts := strings.FieldsFunc(name, isIllegal)
	first, _ := utf8.DecodeRuneInString(name)
	last, _ := utf8.DecodeLastRuneInString(name)
	for i := range parts {
		if i > 0 || isIllegal(first) {
			parts[i] = strings.TrimLeft(parts[i], "_")
		}
		if i < len(parts)-1 || isIllegal(last) {
			parts[i] = strings.TrimRight(parts[i], "_")
		}
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "_")
}

func isIdentifier(name string) bool { return name != "" && name == identifier(name) }

// wordPerCapital is the rule for the names of types, in which every capital starts a word.
func wordPerCapital(name string) string {
	var snake strings.Builder
	for i, r := range name {
		if i > 0 && unicode.IsUpper(r) && name[i-1] != '_' {
			snake.WriteByte('_')
		}
		snake.WriteRune(unicode.ToLower(r))
	}
	return snake.String()
}

// attributeName is the rule for fields and methods. A run of capitals stays one word, apart from its last
// letter if a small one follows.
func attributeName(name string) string {
	letters := []rune(name)
	var snake strings.Builder
	for i, r := range letters {
		if i > 0 && unicode.IsUpper(r) {
			endsRun := i+1 < len(letters) && !unicode.IsUpper(letters[i+1]) && !unicode.IsNumber(letters[i+1])
			if !unicode.IsUpper(letters[i-1]) || endsRun {
				snake.WriteByte('_')
			}
		}
		snake.WriteRune(unicode.ToLower(r))
	}
	return identifier(snake.String())
}

// Locate starts a name with the package's own, also for an extension whose tokens have that of its base provider.
func (p *printer) Locate(m *model.Member) lang.Location {
	provider, name := m.Package.Name, wordPerCapital(m.Name)
	switch {
	case m.Kind == model.KindType:
		name = m.Name
	case m.Receiver != nil:
		name = attributeName(m.Name)
	case m.Positional:
		name = "provider::" + provider + "::" + identifier(name)
	case m.IsProvider, m.Module == "" && name == provider:
		name = provider
	case m.Module == "":
		name = identifier(provider + "_" + name)
	default:
		name = identifier(provider + "_" + wordPerCapital(m.Module) + "_" + name)
	}
	return lang.Location{Name: name}
}

// searchKey is what the host compares when it looks for the member that a program names.
type searchKey struct {
	kind       model.Kind
	positional bool
	letters    string
}

func searchKeyOf(m *model.Member) searchKey {
	if m.Positional {
		return searchKey{kind: m.Kind, positional: true, letters: wordPerCapital(m.Name)}
	}
	letters := strings.Map(func(r rune) rune {
		if r == '_' || isIllegal(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, m.Module+m.Name)
	return searchKey{kind: m.Kind, letters: letters}
}

// isAmbiguous reports whether the member's name also matches another member, so that no program can use it.
func (p *printer) isAmbiguous(m *model.Member) bool {
	if m.Kind == model.KindType || m.IsProvider || m.Receiver != nil {
		return false
	}
	return p.matches.Get(m.Package, countMatches)[searchKeyOf(m)] > 1
}

func countMatches(pkg *model.Package) map[searchKey]int {
	counts := map[searchKey]int{}
	for _, m := range slices.Concat(pkg.Resources, pkg.Functions) {
		counts[searchKeyOf(m)]++
	}
	return counts
}

// QualifiedName is empty for a type, which programs never name.
func (p *printer) QualifiedName(m *model.Member, _ lang.Form) string {
	if m.Kind == model.KindType {
		return ""
	}
	return p.Name(m)
}

func (p *printer) PackageNames() []lang.Name {
	address, _ := p.source(p.Package)
	return []lang.Name{{What: "provider source", Text: address}}
}

func (p *printer) FieldName(f *model.Field) string { return p.attributes.Get(f.Name, attributeName) }

func (p *printer) OtherNames(*model.Member) []lang.Name { return nil }

func (p *printer) NameEnumValue(*model.Member, *model.EnumValue) string { return "" }

//go:build conformance

package conformance

import (
	"cmp"
	"regexp"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// A claim is a line of code that compiles only if the SDK has something under the name and the
// type that a page shows. A prover writes claims in one language. It makes the names in a shown type
// whole as a reader would: one without a qualifier belongs to the member's own module.
type prover interface {
	grammar() grammar
	// wrongType is a type that exists, and that no SDK uses.
	wrongType() string
	// scope names the program that takes the claims about a class.
	scope(m *model.Member, class string) string
	// frame returns what stands before and after the claims of a scope.
	frame(scope string) (head, foot string)
	// outputClass makes the unqualified name of an object type's output class whole.
	outputClass(m *model.Member, name string) string
	// classIn makes the name of a class in a member's signature whole.
	classIn(m *model.Member, name string) string

	// These return claims. Each "§" in one becomes a name that nothing else has.
	typeName(m *model.Member, name string) string
	enumMember(m *model.Member, name string) string
	field(f shownField) string
	signature(m *model.Member, s signature, code lang.Code) string
}

// definitionProver is the prover of a language whose pages print the definitions of types.
type definitionProver interface {
	definitions(m *model.Member, block lang.Block) (claims []string)
}

// shownField is a field as a page shows it.
type shownField struct {
	*model.Field
	class, name string
	typ         lang.Code
	isOutput    bool
}

// owner is the resource of a method, and any other member itself.
func owner(m *model.Member) *model.Member { return cmp.Or(m.Receiver, m) }

// rootImports returns the lines that import the project's package, first, and those that it needs.
func (p *project) rootImports() []string {
	var lines []string
	for i, sdk := range append([]lang.SDK{p.sdk}, p.needed...) {
		for m := range p.withNeeds()[i].pkg.Members() {
			if m.Kind != model.KindType && sdk.Generates(m) {
				lines = append(lines, sdk.Import(m).String())
				break
			}
		}
	}
	return lines
}

var importAlias = regexp.MustCompile(`import (?:\* as |\S+ as )?(\w+)`)

func importAliases(imports []string) (aliases []string) {
	for _, line := range imports {
		aliases = append(aliases, importAlias.FindStringSubmatch(line)[1])
	}
	return aliases
}

// linked returns the type or resource that a name in some code links to, or nil.
func (p *project) linked(code lang.Code, name string) *model.Member {
	for _, token := range code {
		if token.Text != name {
			continue
		}
		for _, other := range p.needs {
			if token.Ref != nil && token.Ref.Package == other.pkg.Name {
				return other.pkg.Member(token.Ref.Kind, token.Ref.Token)
			}
		}
		if token.Member != nil && token.Member.Kind != model.KindFunction {
			return token.Member
		}
	}
	return nil
}

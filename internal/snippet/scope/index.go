package scope

import (
	"cmp"
	"strings"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet/match"
)

// index is the names of a package, by their paths.
type index struct {
	*Package
	symbols map[string]symbol
	// children has the last parts of the paths in each module and each enum, as code writes them.
	children map[string][]string
	// These find the resource or function that a name in the wrong case or the wrong module is meant for.
	byFoldedPath, byLastPart map[string]*model.Member
	// stems has the folded name of every member, whether or not the SDK has code for it.
	stems map[string]bool
	// handWritten has the folded names of the top modules in which the schema does not give every name.
	handWritten map[string]bool
}

// symbol is a member in one role, or one value of an enum.
type symbol struct {
	match.Callee
	value *model.EnumValue
}

func newIndex(p *Package) *index {
	x := &index{
		Package: p, symbols: map[string]symbol{}, children: map[string][]string{p.root: nil},
		byFoldedPath: map[string]*model.Member{}, byLastPart: map[string]*model.Member{},
		stems: map[string]bool{}, handWritten: map[string]bool{},
	}
	for m := range p.Schema.Members() {
		x.stems[model.FoldName(m.Name)] = true
		if m.IsOverlay {
			x.handWritten[model.FoldName(FirstWord(strings.ReplaceAll(m.Module, "/", ".")))] = true
		}
		if m.Kind != model.KindType || m.IsEnum() || p.dialect.indexesClasses {
			p.dialect.index(x, m)
		}
	}
	return x
}

// moduleOf returns the path of a member's module. It reports false if the SDK has no code for it.
func (x *index) moduleOf(m *model.Member) (string, bool) {
	if !x.SDK.Generates(m) {
		return "", false
	}
	module := strings.ReplaceAll(nameOf(x.SDK.MemberNames(m), "module"), "/", ".")
	return strings.TrimSuffix(x.root+"."+module, "."), true
}

// add gives a member a name, which may be dotted, in a module.
func (x *index) add(module, name string, m *model.Member, role match.Role) {
	if m.Kind != model.KindType && role == match.Inputs {
		x.byFoldedPath[model.FoldName(module+name)] = m
		x.byLastPart[name] = cmp.Or(x.byLastPart[name], m)
	}
	x.addSymbol(module, name, symbol{Callee: match.Callee{Member: m, Role: role}})
}

func (x *index) addSymbol(parent, name string, s symbol) {
	if name == "" {
		return
	}
	path := parent + "." + name
	x.symbols[path] = s
	for strings.Contains(path, ".") {
		dot := strings.LastIndexByte(path, '.')
		_, isKnown := x.children[path[:dot]]
		x.children[path[:dot]] = append(x.children[path[:dot]], path[dot+1:])
		if isKnown {
			break
		}
		path = path[:dot]
	}
}

// addResource adds a resource's class, and the static method of it that looks one up.
func (x *index) addResource(module string, m *model.Member, lookupMethod string) {
	x.add(module, x.SDK.Name(m), m, match.Inputs)
	x.add(module, x.SDK.Name(m)+"."+lookupMethod, m, match.Lookup)
}

// addEnum adds an enum whose values are its members, as in Region.NYC3.
func (x *index) addEnum(module string, enum *model.Member) {
	x.add(module, x.SDK.Name(enum), enum, match.Object)
	x.addValues(module+"."+x.SDK.Name(enum), enum)
}

func (x *index) addValues(parent string, enum *model.Member) {
	for _, v := range enum.Values {
		x.addSymbol(parent, x.SDK.EnumName(enum, v), symbol{match.Callee{Member: enum, Role: match.Object}, v})
	}
}

// addEach adds each of the SDK's names for a function.
func (x *index) addEach(module string, m *model.Member) {
	for _, name := range x.SDK.Names(m) {
		x.add(module, name, m, match.Inputs)
	}
}

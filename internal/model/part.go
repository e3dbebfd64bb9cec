package model

import (
	"slices"
	"strings"
)

// Part chooses modules of a package, as their URLs spell them. A name covers the modules below it too,
// and "index" is the root module alone. The zero Part is the whole package.
type Part struct {
	// Include lists the modules to keep. If it is empty, all are kept.
	Include []string
	// Exclude lists modules to leave out of those.
	Exclude []string
	// WholeIfNoMatch ignores Include in a package that has none of its modules.
	WholeIfNoMatch bool
}

const rootModuleName = "index"

// urlName is the module's name as a Part spells it.
func (m *Module) urlName() string {
	if m.Parent == nil {
		return rootModuleName
	}
	return strings.Trim(strings.TrimPrefix(m.Path, sectionOf(KindResource)), "/")
}

// ModuleNames lists the names that a Part can use for this package, omitted modules included.
func (p *Package) ModuleNames() []string { return p.moduleNames }

// TidyModuleName spells a name of a Part as ModuleNames would.
func TidyModuleName(name string) string { return strings.ToLower(strings.Trim(name, "/")) }

func (part Part) has(module *Module) bool {
	covers := func(name string) bool { return strings.HasPrefix(module.urlName()+"/", TidyModuleName(name)+"/") }
	included := len(part.Include) == 0 || slices.ContainsFunc(part.Include, covers)
	return included && !slices.ContainsFunc(part.Exclude, covers)
}

// omitOutside takes the pages from what lies outside a part. The provider keeps its page, and so does
// every type that a page needs.
func omitOutside(p *Package, part Part) {
	for _, module := range p.Modules {
		p.moduleNames = append(p.moduleNames, module.urlName())
	}
	exists := func(name string) bool { return slices.Contains(p.moduleNames, TidyModuleName(name)) }
	if part.WholeIfNoMatch && !slices.ContainsFunc(part.Include, exists) {
		part.Include = nil
	}
	inPart := map[*Module]bool{}
	for _, module := range p.Modules {
		inPart[module] = part.has(module)
	}
	var kept []*Member
	for m := range p.Members() {
		m.Omitted = !inPart[m.Parent]
		if m.IsProvider {
			m.Omitted = hasOnlyComponents(p)
		}
		for _, method := range m.Methods {
			method.Omitted = m.Omitted
		}
		if !m.Omitted {
			kept = append(append(kept, m), m.Methods...)
		}
	}
	if len(part.Include)+len(part.Exclude) > 0 {
		keepNeededTypes(kept)
	}
	pruneModule(p.Modules[0])
	p.Modules = slices.DeleteFunc(p.Modules, func(module *Module) bool { return module.Parent != nil && module.isEmpty() })
}

// hasOnlyComponents reports whether the package has components, and nothing that a provider would serve.
func hasOnlyComponents(p *Package) bool {
	provider := p.Provider
	providerParts := len(p.Config) + len(provider.Inputs) + len(provider.Outputs) + len(provider.Methods) + len(provider.UsedBy)
	return providerParts == 0 && len(p.Functions) == 0 && len(p.Resources) > 0 &&
		!slices.ContainsFunc(p.Resources, (*Member).IsCustom)
}

// keepNeededTypes gives a page to each type that the members name, at any depth.
func keepNeededTypes(members []*Member) {
	keep := func(t *Type) {
		for named := range t.Named() {
			if m := named.Member; m != nil && m.Kind == KindType && m.Omitted {
				m.Omitted = false
				members = append(members, m)
			}
		}
	}
	for i := 0; i < len(members); i++ {
		for f := range members[i].pageFields() {
			keep(f.Type)
		}
		if members[i].Returns != nil {
			keep(members[i].Returns)
		}
	}
}

// pruneModule takes the omitted members, and the modules that are then empty, out of a module's lists.
func pruneModule(module *Module) {
	for _, list := range []*[]*Member{&module.Resources, &module.Functions, &module.Types} {
		*list = slices.DeleteFunc(*list, func(m *Member) bool { return m.Omitted })
	}
	for _, child := range module.Children {
		pruneModule(child)
	}
	module.Children = slices.DeleteFunc(module.Children, (*Module).isEmpty)
}

func (m *Module) isEmpty() bool {
	return len(m.Children)+len(m.Resources)+len(m.Functions)+len(m.Types) == 0
}

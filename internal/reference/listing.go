package reference

import (
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"

	"github.com/docgen/docgen/internal/model"
)

// module makes the page of a module.
func (b *builder) module() []Block {
	module := b.Topic.Module
	return append(b.contents(module), b.members(model.SectionTypes, "Types", module.Types)...)
}

// contents lists a module's own modules, resources and functions.
func (b *builder) contents(module *model.Module) []Block {
	var blocks []Block
	if len(module.Children) > 0 {
		rows := make(Listing, len(module.Children))
		for i, child := range module.Children {
			rows[i] = Row{Name: b.moduleLink(child), Detail: b.modulePreview(child)}
		}
		blocks = append(blocks, section(b.freeID(model.SectionModules), "Modules", rows))
	}
	blocks = append(blocks, b.members(model.SectionResources, "Resources", module.Resources)...)
	return append(blocks, b.members(model.SectionFunctions, "Functions", module.Functions)...)
}

func (b *builder) moduleLink(module *model.Module) Span {
	return LinkTo(module.Base(), b.version.Dir+module.Path)
}

func (b *builder) memberLink(m *model.Member) Span { return Link(m.Name, MemberHref(b.version, m)) }

// modulePreview shows enough of a module to choose it by: its own modules, and its first few members.
func (b *builder) modulePreview(module *model.Module) []Span {
	var names []Span
	for _, child := range module.Children {
		names = append(names, b.moduleLink(child))
	}
	members := slices.Concat(module.Resources, module.Functions)
	// Short names come first, because they are the main ones and longer ones are their variants.
	slices.SortStableFunc(members, func(a, b *model.Member) int { return len(a.Name) - len(b.Name) })
	names = append(names, firstFew(members, b.memberLink)...)
	if len(names) == 0 {
		return []Span{Words(ModuleTally(module))}
	}
	return joined(names, ", ")
}

func (b *builder) members(id, title string, members []*model.Member) []Block {
	if len(members) == 0 {
		return nil
	}
	rows := make(Listing, len(members))
	for i, m := range members {
		rows[i] = Row{Name: b.memberLink(m), Deprecated: m.Deprecated}
		if summary := b.site.MemberSummary(b.version, m); summary.Text != "" {
			rows[i].Summary = &summary
		} else {
			rows[i].Detail = fieldsPreview(m)
		}
	}
	return []Block{section(b.freeID(id), title, rows)}
}

// fieldsPreview stands in for a summary, where a description is missing or holds only examples.
func fieldsPreview(m *model.Member) []Span {
	label, names := "Takes ", firstFew(requiredFirst(m.Inputs), fieldWords)
	switch {
	case m.IsEnum():
		label, names = "One of ", firstFew(m.Values, func(v *model.EnumValue) Span { return Words(model.ValueText(v.Value)) })
	case m.Kind == model.KindType:
		label, names = "Has ", firstFew(requiredFirst(m.Fields), fieldWords)
	}
	if len(names) == 0 {
		return nil
	}
	return slices.Concat([]Span{Words(label)}, joined(names, ", "), []Span{Words(".")})
}

// fieldWords spells a field's name as words, which suit every language.
func fieldWords(f *model.Field) Span {
	return Words(strings.TrimSpace(strings.ReplaceAll(python.PyName(f.Name), "_", " ")))
}

func firstFew[T any](all []T, name func(T) Span) []Span {
	const few = 5
	var names []Span
	for i, item := range all {
		if i == few && len(all) > few+1 {
			return append(names, Words("and "+english.Plural(len(all)-few, "other", "")))
		}
		names = append(names, name(item))
	}
	return names
}

// ModuleTally counts the members that some modules list. The provider does not count as a resource.
func ModuleTally(modules ...*model.Module) string {
	var resources, functions, types int
	for _, module := range modules {
		for _, m := range module.Resources {
			if !m.IsProvider {
				resources++
			}
		}
		functions += len(module.Functions)
		types += len(module.Types)
	}
	return tally(resources, functions, types)
}

// tally counts members in words, such as "2 resources, 1 type". It leaves out the sorts that have none.
func tally(resources, functions, types int) string {
	var parts []string
	for i, n := range []int{resources, functions, types} {
		if n > 0 {
			parts = append(parts, english.Plural(n, []string{"resource", "function", "type"}[i], ""))
		}
	}
	return strings.Join(parts, ", ")
}

package render

import (
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/render/diag"
)

func (s *Site) printHome(w printer) {
	home, only := s.pages[""], s.onlyPackage()
	if home.guide != nil {
		w.guide(home.guide)
	} else if only != nil {
		w.fragment(only.descriptionPlace(), only.Info.Description)
	}
	printGuidesBelow(w, home)
	if len(s.series) > 0 {
		w.section("dg-packages", english.PluralWord(len(s.series), "Package", ""), func() {
			var rows []row
			for _, all := range s.series {
				e := all.newest
				r := row{name: link(strings.TrimSpace(e.Title()+" "+e.Version), prose.Root+e.dir), detail: e.counts()}
				if only == nil || home.guide != nil {
					r.edition, r.description = e, e.Info.Description
				}
				rows = append(rows, r)
			}
			w.listing(rows)
		})
	}
	if only != nil {
		only.printInstall(w)
		only.printContents(w, only.Modules[0])
	}
}

func (e *edition) descriptionPlace() diag.Place {
	return diag.Place{File: e.File, Path: "#/description"}
}

func (e *edition) counts() []span {
	return []span{words(tally(len(e.Resources), len(e.Functions), len(e.Types)))}
}

func tally(resources, functions, types int) string {
	var parts []string
	for i, n := range []int{resources, functions, types} {
		if n > 0 {
			parts = append(parts, english.Plural(n, []string{"resource", "function", "type"}[i], ""))
		}
	}
	return strings.Join(parts, ", ")
}

func (e *edition) printOverview(w printer) {
	overview := e.site.pages[e.dir]
	if overview.guide != nil {
		w.guide(overview.guide)
	} else {
		w.description(e.descriptionPlace(), e.Info.Description)
	}
	links := []span{link("API reference", prose.Root+e.dir+e.Modules[0].Path)}
	if len(e.Config) > 0 {
		links = append(links, link("Configuration", e.href(e.Provider)+"#configuration"))
	}
	if len(e.series.editions) > 1 {
		links = append(links, link("Changes", prose.Root+e.series.changesDir()))
	}
	for _, l := range []span{link("Home page", e.Info.Homepage), link("Source", e.Info.Repository)} {
		if strings.HasPrefix(l.href, "https://") || strings.HasPrefix(l.href, "http://") {
			links = append(links, link(l.text, diag.Printable(l.href)))
		}
	}
	for _, fact := range []span{words(e.Info.Publisher), words(e.Info.License)} {
		if fact.text != "" {
			links = append(links, fact)
		}
	}
	w.paragraph(joined(links, " · ")...)
	if e.Info.Attribution != "" {
		w.fragment(diag.Place{File: e.File, Path: "#/attribution"}, e.Info.Attribution)
	}
	e.printInstall(w)
	w.examples()
	printGuidesBelow(w, overview)
	e.printContents(w, e.Modules[0])
}

func (e *edition) printInstall(w printer) {
	w.section("install", "Install", func() {
		w.perLanguage(func(sdk lang.SDK) { w.block(lang.Block{Title: sdk.ID().Label(), Code: sdk.Install()}) })
	})
}

func (e *edition) printModule(w printer, module *model.Module) {
	e.printContents(w, module)
	e.printMembers(w, "types", "Types", module.Types)
}

func (e *edition) printContents(w printer, module *model.Module) {
	if len(module.Children) > 0 {
		w.section("modules", "Modules", func() {
			rows := make([]row, len(module.Children))
			for i, child := range module.Children {
				rows[i] = row{name: link(child.Base(), prose.Root+e.dir+child.Path), detail: e.glimpse(child)}
			}
			w.listing(rows)
		})
	}
	e.printMembers(w, "resources", "Resources", module.Resources)
	e.printMembers(w, "functions", "Functions", module.Functions)
}

// glimpse shows enough of a module to choose it by: its own modules, or its first few members.
func (e *edition) glimpse(module *model.Module) []span {
	var names []span
	for _, child := range module.Children {
		names = append(names, link(child.Base(), prose.Root+e.dir+child.Path))
	}
	members := slices.Concat(module.Resources, module.Functions)
	// Short names first: they are the main ones, and longer ones their variants.
	slices.SortStableFunc(members, func(a, b *model.Member) int { return len(a.Name) - len(b.Name) })
	names = append(names, firstFew(members, func(m *model.Member) span { return link(m.Name, e.href(m)) })...)
	if len(names) == 0 {
		return []span{words(tally(0, 0, len(module.Types)))}
	}
	return joined(names, ", ")
}

func firstFew[T any](all []T, name func(T) span) []span {
	const few = 5
	var names []span
	for i, item := range all {
		if i == few && len(all) > few+1 {
			return append(names, words("and "+english.Plural(len(all)-few, "other", "")))
		}
		names = append(names, name(item))
	}
	return names
}

// parts stands in for a summary, where a description is missing or holds only examples.
func parts(m *model.Member) []span {
	label, names := "Takes ", firstFew(requiredFirst(m.Inputs), fieldWord)
	switch {
	case m.IsEnum():
		label, names = "One of ", firstFew(m.Values, func(v *model.EnumValue) span { return words(valueText(v.Value)) })
	case m.Kind == model.KindType:
		label, names = "Has ", firstFew(requiredFirst(m.Fields), fieldWord)
	}
	if len(names) == 0 {
		return nil
	}
	return slices.Concat([]span{words(label)}, joined(names, ", "), []span{words(".")})
}

// fieldWord spells a field's name as words, which suit every language.
func fieldWord(f *model.Field) span {
	return words(strings.TrimSpace(strings.ReplaceAll(python.PyName(f.Name), "_", " ")))
}

func (e *edition) printMembers(w printer, id, title string, members []*model.Member) {
	if len(members) == 0 {
		return
	}
	w.section(id, title, func() {
		rows := make([]row, len(members))
		for i, m := range members {
			rows[i] = row{name: link(m.Name, e.href(m)), deprecated: m.Deprecated, edition: e, description: m.Description}
			if e.prose.Summary(m.Description).Text == "" {
				rows[i].description, rows[i].detail = "", parts(m)
			}
		}
		w.listing(rows)
	})
}

func printGuidesBelow(w printer, p *page) {
	var rows []row
	for _, g := range p.below {
		rows = append(rows, row{name: link(g.Title, prose.Root+g.dir), detail: []span{words(g.summary())}})
	}
	if len(rows) > 0 {
		w.section("dg-guides", "Guides", func() { w.listing(rows) })
	}
}

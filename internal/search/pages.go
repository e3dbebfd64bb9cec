package search

import (
	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/internal/reference"
)

// addPages adds what is no member: the overview, modules, the changes page, guides and their sections.
func (x *index) addPages() {
	var overview *entry
	if v := x.version; v != nil {
		overview = x.addPage(x.site.Topic(v.Dir), "Package")
		overview.name, overview.otherNames = v.Title(), otherNames(v.Title(), []string{v.Name})
		for _, module := range v.Modules[1:] {
			x.addPage(x.site.Topic(v.Dir+module.Path), "Module")
		}
		if changes := x.site.Topic(reference.ChangesDir(v.Series)); changes != nil && changes.Kind == reference.KindChanges {
			x.addPage(changes, "Changes").otherNames = []string{"changelog", "release-notes", "what's-new"}
		}
	}
	for _, t := range x.written {
		switch {
		case t.Member != nil:
			x.addSections(t, x.byMember[t.Member])
		case t.Kind == reference.KindPackage:
			x.addSections(t, overview)
		default:
			x.addSections(t, x.addPage(t, "Guide"))
		}
	}
}

func (x *index) addPage(t *reference.Topic, label string) *entry {
	e := &entry{name: t.Title(), slug: t.Dir, place: x.place(placeKey{label: label}, nil)}
	if t.Module == nil {
		e.summary = x.site.Summary(t)
	}
	return x.add(e)
}

// addSections adds the headings of a page's guide. The text above the first belongs to the page itself.
func (x *index) addSections(t *reference.Topic, page *entry) {
	for _, passage := range x.passages(t) {
		if passage.Heading.ID == "" {
			page.passage = passage.Text
			continue
		}
		place := x.place(placeKey{label: "Section", name: t.Title(), dir: t.Dir}, nil)
		x.add(&entry{name: passage.Heading.Text, slug: "#" + passage.Heading.ID, place: place, passage: passage.Text})
	}
}

func (x *index) passages(t *reference.Topic) []prose.Passage {
	for _, text := range x.site.Page(t, nil).Texts {
		if text.Place.File == t.Guide.File {
			return text.Doc.Body.Passages()
		}
	}
	return nil
}

package reference

import (
	"fmt"
	"slices"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/history"
	"github.com/docgen/docgen/internal/model"
)

// ChangesDir is the folder of the page that lists the changes between a package's versions.
func ChangesDir(series *catalog.Series) string { return model.Dir(series.Newest.Name) + "/changes/" }

func stepDir(v *catalog.Version) string { return ChangesDir(v.Series) + model.Slug(v.Version) + "/" }

func (s *Site) addChanges(series *catalog.Series) {
	if len(series.Versions) == 1 {
		return
	}
	s.add(&Topic{Dir: ChangesDir(series), Kind: KindChanges, Version: series.Newest, name: "Changes", content: (*builder).steps})
	for i, newer := range series.Versions[1:] {
		older := series.Versions[i]
		s.add(&Topic{
			Dir: stepDir(newer), Kind: KindChanges, Version: series.Newest, name: "From " + older.Version + " to " + newer.Version,
			content: func(*builder) []Block { return step(older, newer) },
		})
	}
}

func (b *builder) steps() []Block {
	var rows Listing
	for _, v := range slices.Backward(b.version.Series.Versions[1:]) {
		step := v.Step()
		rows = append(rows, Row{Name: LinkTo(step.From+" to "+step.To, stepDir(v)), Detail: []Span{Words(step.Tally())}})
	}
	return []Block{
		sentence("What changed between the versions in this site, read from their schemas. There may be releases between them."),
		rows,
	}
}

var editStyles = map[history.Op]Style{history.Delete: StyleDeleted, history.Insert: StyleInserted}

func step(older, newer *catalog.Version) []Block {
	step := newer.Step()
	blocks := []Block{sentence(step.Tally() + ".")}
	for _, group := range step.Groups() {
		items := make(List, len(group.Changes))
		for i, c := range group.Changes {
			summary := c.Summary()
			if c.Kind == history.Reworded {
				summary += ": "
			}
			items[i] = []Span{codeLink(c.Subject(), changeHref(c, older, newer)), Words(" (" + c.What() + ") " + summary)}
			for _, edit := range c.Words() {
				items[i] = append(items[i], Span{Text: edit.Text, Style: editStyles[edit.Op]})
			}
		}
		var body Block = items
		if group.Folded {
			body = Folded{"Show them", []Block{items}}
		}
		blocks = append(blocks, section(group.ID, fmt.Sprintf("%s (%d)", group.Title, len(items)), body))
	}
	return blocks
}

// changeHref leads to the thing that changed, in the version that has it, if that version has pages.
func changeHref(c history.Change, older, newer *catalog.Version) string {
	v := newer
	if c.Gone {
		v = older
	}
	switch {
	case !v.HasPages():
		return ""
	case c.Field != nil:
		return FieldHref(v, c.Field)
	case c.Member == nil:
		return ""
	case c.Value != nil:
		return MemberHref(v, v.Member(c.Member.Kind, c.Member.Token)) + "#" + c.Value.Anchor
	}
	return MemberHref(v, c.Member)
}

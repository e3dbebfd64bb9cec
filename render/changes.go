package render

import (
	"fmt"
	"slices"

	"github.com/docgen/docgen/internal/history"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
)

func (all *series) changesDir() string { return model.Dir(all.newest.Name) + "/changes/" }

func (e *edition) stepDir() string { return e.series.changesDir() + model.Slug(e.Version) + "/" }

func (s *Site) addChanges(all *series) {
	if len(all.editions) == 1 {
		return
	}
	s.add(&page{dir: all.changesDir(), kind: "changes", edition: all.newest, name: "Changes", print: all.printSteps})
	for i, e := range all.editions[1:] {
		older := all.editions[i]
		s.add(&page{
			dir: e.stepDir(), kind: "changes", edition: all.newest, name: "From " + older.Version + " to " + e.Version,
			print: func(w printer) { printStep(w, older, e) },
		})
	}
}

func (all *series) printSteps(w printer) {
	w.paragraph(words("What changed between the versions in this site, read from their schemas. There may be releases between them."))
	var rows []row
	for _, e := range slices.Backward(all.editions[1:]) {
		step := e.step()
		rows = append(rows, row{name: link(step.From+" to "+step.To, prose.Root+e.stepDir()), detail: []span{words(step.Tally())}})
	}
	w.listing(rows)
}

var editStyles = map[history.Op]style{history.Delete: styleDeleted, history.Insert: styleInserted}

func printStep(w printer, older, newer *edition) {
	step := newer.step()
	w.paragraph(words(step.Tally() + "."))
	for _, group := range step.Groups() {
		items := make([][]span, len(group.Changes))
		for i, c := range group.Changes {
			summary := c.Summary()
			if c.Kind == history.Reworded {
				summary += ": "
			}
			items[i] = []span{codeLink(c.Subject(), changeHref(c, older, newer)), words(" (" + c.What() + ") " + summary)}
			for _, edit := range c.Words() {
				items[i] = append(items[i], span{text: edit.Text, style: editStyles[edit.Op]})
			}
		}
		w.section(group.ID, fmt.Sprintf("%s (%d)", group.Title, len(items)), func() {
			if group.Folded {
				w.folded("Show them", func() { w.list(items) })
			} else {
				w.list(items)
			}
		})
	}
}

// changeHref leads to the thing that changed, in the version that has it, if that version has pages.
func changeHref(c history.Change, older, newer *edition) string {
	e := newer
	if c.Gone {
		e = older
	}
	switch {
	case !e.hasPages():
		return ""
	case c.Field != nil:
		return e.fieldHref(c.Field)
	case c.Member == nil:
		return ""
	case c.Value != nil:
		return e.href(e.Member(c.Member.Kind, c.Member.Token)) + "#" + c.Value.Anchor
	}
	return e.href(c.Member)
}

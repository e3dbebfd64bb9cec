package reference

import (
	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/history"
	"github.com/docgen/docgen/internal/prose"
)

// notes sets the release notes between two versions as blocks.
type notes struct{ older, newer *catalog.Version }

func (n notes) blocks(step *history.Step) []Block {
	var blocks []Block
	if step.Examples > 0 {
		blocks = append(blocks, sentence(step.ExamplesNote()))
	}
	for _, group := range step.Groups() {
		var body []Block
		for _, module := range group.Notes() {
			if module.Name == "" {
				body = append(body, n.outline(module))
			} else {
				body = append(body, section("", module.Name, n.outline(module)))
			}
		}
		if group.Folded {
			body = []Block{Folded{"Show them", body}}
		}
		blocks = append(blocks, section(group.ID, group.Heading(), body...))
	}
	return blocks
}

func (n notes) outline(module history.ModuleNotes) Outline {
	outline := make(Outline, len(module.Notes))
	for i, note := range module.Notes {
		outline[i].Line = n.spans(note.Line)
		for _, below := range note.Below {
			outline[i].Below = append(outline[i].Below, n.spans(below.Line))
		}
	}
	return outline
}

func (n notes) spans(line history.Line) []Span {
	spans := make([]Span, len(line))
	for i, run := range line {
		spans[i] = Span{Text: run.Text, Style: styleOf(run)}
		if run.Link != nil {
			spans[i].Href = n.href(run.Link)
		}
	}
	return spans
}

func styleOf(run history.Run) Style {
	switch {
	case run.Op == history.Delete:
		return StyleDeleted
	case run.Op == history.Insert:
		return StyleInserted
	case run.Code:
		return StyleCode
	}
	return StyleText
}

// href leads to the thing that changed, in the version that has it. If that has no pages, it leads to the
// newest version, or nowhere if the thing is not there.
func (n notes) href(link *history.Link) string {
	from := n.newer
	if link.Gone {
		from = n.older
	}
	to := from
	if !from.HasPages() && !link.Gone {
		to = from.Series.Newest
	}
	m := from.Counterpart(link.Member.Key, to)
	if m == nil && link.Gone {
		// A removed field's change names its owner as the newer version does.
		m = n.newer.Counterpart(link.Member.Key, to)
	}
	switch {
	case m == nil:
		return ""
	case link.Anchor == "" || link.Anchor == m.Anchor:
		return MemberHref(to, m)
	case m.HasAnchor(link.Anchor):
		return prose.Root + to.Dir + m.Path + "#" + link.Anchor
	}
	return ""
}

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
			body = []Block{Folded{"The texts that changed", body}}
		}
		blocks = append(blocks, section(group.ID, group.Heading(), body...))
	}
	if step.Examples > 0 {
		blocks = append(blocks, sentence(step.ExamplesNote()))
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
	var spans []Span
	for i, run := range line {
		// A span has one style, so code is not set apart within a deletion or an insertion.
		if i > 0 && run.Op == line[i-1].Op && (run.Op == history.Delete || run.Op == history.Insert) {
			spans[len(spans)-1].Text += run.Text
			continue
		}
		span := Span{Text: run.Text, Style: styleOf(run)}
		if run.Link != nil {
			span.Href = n.href(run.Link)
		}
		spans = append(spans, span)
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

package prose

import (
	"slices"
	"strings"
)

// sections are the parts of a description that a page places apart.
type sections struct{ seeAlso, body, examples, imports []*node }

var (
	importTitles = map[string]bool{"import": true, "imports": true, "importing": true}
	// exampleTitles say nothing but that examples follow.
	exampleTitles = map[string]bool{"example usage": true, "example": true, "examples": true, "usage": true}
)

func titleOf(heading *node) string {
	return strings.ToLower(strings.TrimRight(oneLine(heading.kids), ":"))
}

func isImport(n *node) bool {
	if n.kind != kHeading {
		return false
	}
	word, more, _ := strings.Cut(titleOf(n), " ")
	return importTitles[word] && (more == "" || n.number <= 2)
}

func isExamples(n *node) bool {
	if n.kind != kHeading {
		return n.kind == kExample && n.tag != codeChooser && !n.closing
	}
	title := titleOf(n)
	return exampleTitles[title] || strings.HasPrefix(title, "example") || strings.HasSuffix(title, " example") ||
		strings.HasSuffix(title, " examples")
}

// divide sorts the top-level blocks of a description into its sections.
func divide(blocks []*node) (s sections) {
	importLevel := 0 // of the Import heading that is open
	section := -1    // where in body the last heading is
	started := false
	for _, n := range blocks {
		if n.kind == kHeading && n.number <= importLevel {
			importLevel = 0
		}
		if importLevel == 0 && isImport(n) {
			importLevel = n.number
		}
		if !started && importLevel == 0 {
			if started = isExamples(n); !started && section >= 0 && len(n.languages) > 0 {
				// A section with a program in it is an example, whatever its title.
				s.body, s.examples, started = s.body[:section:section], s.body[section:], true
			}
		}
		switch {
		case n.kind == kExample:
		case n.kind == kCallout && n.tag == seeAlsoNote:
			s.seeAlso = append(s.seeAlso, n)
		case importLevel > 0:
			s.imports = append(s.imports, n)
		case started:
			s.examples = append(s.examples, n)
		default:
			if n.kind == kHeading {
				section = len(s.body)
			}
			s.body = append(s.body, n)
		}
	}
	s.examples = titled(s.examples)
	return s
}

// titled makes examples open with a heading, and drops those that were left without any example.
func titled(blocks []*node) (out []*node) {
	for i, n := range blocks {
		isEmpty := i+1 == len(blocks) || blocks[i+1].kind == kHeading && blocks[i+1].number <= n.number
		if n.kind != kHeading || !isEmpty || !exampleTitles[titleOf(n)] {
			out = append(out, n)
		}
	}
	if len(out) > 0 && out[0].kind != kHeading {
		heading := &node{kind: kHeading, number: 2, kids: []*node{textNode("Example Usage")}}
		return append([]*node{heading}, out...)
	}
	return out
}

// exampleLevel is the deepest level of a heading that starts an example of its own.
const exampleLevel = 3

// splitExamples cuts up the examples section, whose headings have their final levels. The pieces
// keep its order.
func splitExamples(blocks []*node) (intro []*node, examples [][]*node, after []*node) {
	if len(blocks) == 0 {
		return nil, nil, nil
	}
	stretches := cutAtHeadings(blocks)
	count := 1 // of the stretches up to the last example
	for i, stretch := range stretches {
		if i > 0 && stretch[0].number < exampleLevel && !isExamples(stretch[0]) && !hasProgram(stretch) {
			break
		}
		if contains(stretch, kFence) {
			count = i + 1
		}
	}
	intro = stretches[0]
	if contains(intro, kFence) {
		intro, examples = intro[:1], [][]*node{intro[1:]}
	}
	var lead []*node // headings and text without code, which belong to the next example
	for _, stretch := range stretches[1:count] {
		lead = append(lead, stretch...)
		if contains(stretch, kFence) {
			examples, lead = append(examples, lead), nil
		}
	}
	return intro, examples, slices.Concat(stretches[count:]...)
}

func cutAtHeadings(blocks []*node) (stretches [][]*node) {
	start := 0
	for i, n := range blocks {
		if i > 0 && n.kind == kHeading && n.resolved && n.number <= exampleLevel {
			stretches, start = append(stretches, blocks[start:i]), i
		}
	}
	return append(stretches, blocks[start:])
}

// hasProgram reports whether any of blocks follows the reader's language.
func hasProgram(blocks []*node) bool {
	return slices.ContainsFunc(blocks, func(n *node) bool { return len(n.languages) > 0 })
}

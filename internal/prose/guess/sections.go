package guess

import (
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/prose/tree"
)

// Sections are the parts of a description that a page places apart.
type Sections struct{ SeeAlso, Body, Examples, Imports []*tree.Node }

var (
	importTitles = map[string]bool{"import": true, "imports": true, "importing": true}
	// exampleTitles say nothing but that examples follow.
	exampleTitles = map[string]bool{"example usage": true, "example": true, "examples": true, "usage": true}
)

func titleOf(heading *tree.Node) string {
	return strings.ToLower(strings.TrimRight(tree.OneLine(heading.Children), ":"))
}

func isImport(n *tree.Node) bool {
	if n.Kind != tree.Heading {
		return false
	}
	word, more, _ := strings.Cut(titleOf(n), " ")
	return importTitles[word] && (more == "" || n.Number <= 2)
}

func isExamples(n *tree.Node) bool {
	if n.Kind != tree.Heading {
		return n.Kind == tree.Example && n.Tag != tree.CodeChooser && !n.Closing
	}
	title := titleOf(n)
	return exampleTitles[title] || strings.HasPrefix(title, "example") || strings.HasSuffix(title, " example") ||
		strings.HasSuffix(title, " examples")
}

// Divide sorts the top-level blocks of a description into its sections.
func Divide(blocks []*tree.Node) (s Sections) {
	importLevel := 0 // of the Import heading that is open
	section := -1    // where in body the last heading is
	started := false
	for _, n := range blocks {
		if n.Kind == tree.Heading && n.Number <= importLevel {
			importLevel = 0
		}
		if importLevel == 0 && isImport(n) {
			importLevel = n.Number
		}
		if !started && importLevel == 0 {
			started = isExamples(n)
			if !started && section >= 0 && len(n.Languages) > 0 {
				// A section with a program in it is an example, whatever its title.
				s.Body, s.Examples, started = s.Body[:section:section], s.Body[section:], true
			}
		}
		switch {
		case n.Kind == tree.Example:
		case n.Kind == tree.Callout && n.Tag == seeAlsoNote:
			s.SeeAlso = append(s.SeeAlso, n)
		case importLevel > 0:
			s.Imports = append(s.Imports, n)
		case started:
			s.Examples = append(s.Examples, n)
		default:
			if n.Kind == tree.Heading {
				section = len(s.Body)
			}
			s.Body = append(s.Body, n)
		}
	}
	s.Examples = underHeading(s.Examples)
	return s
}

// underHeading makes examples open with a heading, and drops the headings that were left without any example.
func underHeading(blocks []*tree.Node) (out []*tree.Node) {
	for i, n := range blocks {
		isEmpty := i+1 == len(blocks) || blocks[i+1].Kind == tree.Heading && blocks[i+1].Number <= n.Number
		if n.Kind != tree.Heading || !isEmpty || !exampleTitles[titleOf(n)] {
			out = append(out, n)
		}
	}
	if len(out) > 0 && out[0].Kind != tree.Heading {
		heading := &tree.Node{Kind: tree.Heading, Number: 2, Children: []*tree.Node{tree.NewText("Example Usage")}}
		return append([]*tree.Node{heading}, out...)
	}
	return out
}

// exampleLevel is the deepest level of a heading that starts an example of its own.
const exampleLevel = 3

// SplitExamples cuts up the examples section, whose headings have their final levels. The pieces
// keep its order.
func SplitExamples(blocks []*tree.Node) (intro []*tree.Node, examples [][]*tree.Node, after []*tree.Node) {
	if len(blocks) == 0 {
		return nil, nil, nil
	}
	stretches := cutAtHeadings(blocks)
	count := 1 // of the stretches up to the last example
	for i, stretch := range stretches {
		if i > 0 && stretch[0].Number < exampleLevel && !isExamples(stretch[0]) && !hasProgram(stretch) {
			break
		}
		if tree.Contains(stretch, tree.Fence) {
			count = i + 1
		}
	}
	intro = stretches[0]
	if tree.Contains(intro, tree.Fence) {
		intro, examples = intro[:1], [][]*tree.Node{intro[1:]}
	}
	var lead []*tree.Node // headings and text without code, which belong to the next example
	for _, stretch := range stretches[1:count] {
		lead = append(lead, stretch...)
		if tree.Contains(stretch, tree.Fence) {
			examples, lead = append(examples, lead), nil
		}
	}
	return intro, examples, slices.Concat(stretches[count:]...)
}

func cutAtHeadings(blocks []*tree.Node) (stretches [][]*tree.Node) {
	start := 0
	for i, n := range blocks {
		if i > 0 && n.Kind == tree.Heading && n.HasID && n.Number <= exampleLevel {
			stretches, start = append(stretches, blocks[start:i]), i
		}
	}
	return append(stretches, blocks[start:])
}

// hasProgram reports whether any of blocks follows the reader's language.
func hasProgram(blocks []*tree.Node) bool {
	return slices.ContainsFunc(blocks, func(n *tree.Node) bool { return len(n.Languages) > 0 })
}

package guess

import (
	"slices"

	"github.com/docgen/docgen/internal/prose/tree"
)

// setting is what surrounds a fence, which decides whether it is one language's version of an example.
type setting uint8

const (
	outside setting = iota
	inExamples
	inChooser
	inVariant // text for one language already
)

// maxVersions is the most languages that one example can have.
const maxVersions = 32

// chooseByLanguage decides who sees each fence and each choosable.
func chooseByLanguage(c Context, blocks []*tree.Node) []*tree.Node {
	return c.chooseExamples(blocks, outside)
}

func (c Context) chooseExamples(blocks []*tree.Node, where setting) []*tree.Node {
	if !slices.ContainsFunc(blocks, func(n *tree.Node) bool { return !n.HoldsInlines() }) {
		return blocks
	}
	out := make([]*tree.Node, 0, len(blocks))
	around := where // what a code chooser ends in
	for i := 0; i < len(blocks); {
		n, size := blocks[i], 1
		switch {
		case n.Kind == tree.Example:
			if where != inVariant {
				where, around = enter(n, around)
			}
			out = append(out, n)
		case n.Kind == tree.Fence && where != inVariant:
			size = exampleSize(blocks[i:], where)
			out = append(out, c.chooseFences(blocks[i:i+size], where)...)
		case n.Kind == tree.Variant:
			for i+size < len(blocks) && blocks[i+size].Kind == tree.Variant {
				size++
			}
			out = append(out, c.chooseVariants(blocks[i:i+size], settingAfter(blocks[:i]))...)
		case n.Kind == tree.Chooser:
			out = append(out, c.chooseVariants(n.Children, inChooser)...)
		default:
			if !n.HoldsInlines() {
				n.Children = c.chooseExamples(n.Children, where)
			}
			out = append(out, n)
		}
		i += size
	}
	return out
}

// settingAfter returns the setting of choosables that follow blocks. A chooser that encloses nothing
// applies to those right below it.
func settingAfter(blocks []*tree.Node) setting {
	if last := len(blocks) - 1; last >= 0 && blocks[last].Kind == tree.Chooser && len(blocks[last].Children) == 0 {
		return inChooser
	}
	return outside
}

// enter returns the setting after a marker. Markers are often unbalanced, so they are not paired.
func enter(marker *tree.Node, around setting) (where, newAround setting) {
	switch {
	case marker.Tag == tree.CodeChooser && !marker.Closing:
		return inChooser, around
	case marker.Tag == tree.CodeChooser, marker.Tag == "example" && marker.Closing:
		return around, around
	case marker.Closing:
		return outside, outside
	}
	return inExamples, inExamples
}

// exampleSize returns how many blocks, from a fence on, are one example in several languages.
func exampleSize(blocks []*tree.Node, where setting) int {
	var seen []string
	size := 0
	for i, n := range blocks {
		alternates := i == size && len(seen) == (i+1)/2 // So far, fences and sentences have taken turns.
		if n.Kind == tree.Paragraph && where != outside && alternates {
			continue // Each language may have a sentence of its own.
		}
		if !isVersion(n, where) || slices.Contains(seen, n.Tag) || len(seen) == maxVersions {
			break
		}
		startsNextExample := i+1 < len(blocks) && blocks[i+1].Kind == tree.Fence
		followsSentence := i > size
		if followsSentence && (isData(n) || startsNextExample) {
			break
		}
		seen, size = append(seen, n.Tag), i+1
	}
	return max(size, 1)
}

// isVersion reports whether a block can be one language's version of an example.
func isVersion(n *tree.Node, where setting) bool {
	switch {
	case n.Kind != tree.Fence, n.Tag == "":
		return false
	case where == inChooser:
		return true
	}
	return tree.IsPulumi(n.Tag) && !isData(n) || tree.ServedBy(n.Tag) != ""
}

func (c Context) chooseFences(blocks []*tree.Node, where setting) []*tree.Node {
	var versions []*tree.Node
	for _, n := range blocks {
		if n.Kind == tree.Fence && tree.IsPulumi(n.Tag) {
			versions = append(versions, n)
		}
	}
	if len(versions) == 0 || len(versions) == 1 && (where == outside || where == inExamples && isData(versions[0])) {
		return blocks
	}
	for _, n := range versions {
		n.Languages = []string{n.Tag}
	}
	c.share(versions, inChooser)
	var out, others []*tree.Node
	for _, n := range blocks {
		switch {
		case n.Kind == tree.Fence && !tree.IsPulumi(n.Tag):
			others = append(others, &tree.Node{Kind: tree.OtherCode, Title: tree.Label(n.Tag), Children: []*tree.Node{n}})
		case n.Kind != tree.Fence || len(n.Languages) > 0:
			out = append(out, n)
		}
	}
	return append(out, others...)
}

// share narrows the languages of an example's versions to those of the site. In a chooser, or if
// no version is left, one of them stands in for the languages that have none.
func (c Context) share(versions []*tree.Node, where setting) {
	var missing []string
	var standIn *tree.Node
	for _, language := range c.Languages {
		i := slices.IndexFunc(versions, func(n *tree.Node) bool { return slices.Contains(n.Languages, language) })
		if i < 0 {
			missing = append(missing, language)
		} else if standIn == nil {
			standIn = versions[i]
		}
	}
	for _, n := range versions {
		n.Languages = slices.DeleteFunc(n.Languages, func(language string) bool { return !slices.Contains(c.Languages, language) })
	}
	if standIn == nil {
		standIn = versions[0]
	} else if where != inChooser {
		return
	}
	standIn.Languages = append(standIn.Languages, missing...)
	standIn.Missing = missing
}

package prose

import (
	"regexp"
	"slices"
)

// setting is what surrounds a fence, which decides whether it is one language's version of an example.
type setting uint8

const (
	outside setting = iota
	inExamples
	inChooser
	inVariant // text for one language already
)

// yamlProgram tells Pulumi YAML from a manifest that an example reads.
var yamlProgram = regexp.MustCompile(`(?m)^(?:resources|variables|outputs|runtime):`)

// chooseExamples decides who sees each fence and each choosable among blocks.
func (j *job) chooseExamples(blocks []*node, where setting) []*node {
	if !slices.ContainsFunc(blocks, func(n *node) bool { return !n.holdsInlines() }) {
		return blocks
	}
	out := make([]*node, 0, len(blocks))
	around := where // what a code chooser ends in
	for i := 0; i < len(blocks); {
		n, size := blocks[i], 1
		switch {
		case n.kind == kExample:
			if where != inVariant {
				where, around = enter(n, around)
			}
			out = append(out, n)
		case n.kind == kFence && where != inVariant:
			size = exampleSize(blocks[i:], where)
			out = append(out, j.chooseFences(blocks[i:i+size], where)...)
		case n.kind == kVariant:
			for i+size < len(blocks) && blocks[i+size].kind == kVariant {
				size++
			}
			out = append(out, j.chooseVariants(blocks[i:i+size], false)...)
		case n.kind == kChooser:
			out = append(out, j.chooseVariants(n.kids, true)...)
		default:
			if !n.holdsInlines() {
				n.kids = j.chooseExamples(n.kids, where)
			}
			out = append(out, n)
		}
		i += size
	}
	return out
}

// enter returns the setting after a marker. Markers are often unbalanced, so they are not paired.
func enter(marker *node, around setting) (where, newAround setting) {
	switch {
	case marker.tag == codeChooser && !marker.closing:
		return inChooser, around
	case marker.tag == codeChooser, marker.tag == "example" && marker.closing:
		return around, around
	case marker.closing:
		return outside, outside
	}
	return inExamples, inExamples
}

// exampleSize returns how many blocks, from a fence on, are one example in several languages.
func exampleSize(blocks []*node, where setting) int {
	var seen []string
	size := 0
	for i, n := range blocks {
		if n.kind == kParagraph && where != outside && i == size && len(seen) == (i+1)/2 {
			continue // each language may have a sentence of its own
		}
		isVersion := isPulumi(n.tag) || n.tag == "hcl" || n.tag == "javascript" || where == inChooser && n.tag != ""
		if n.kind != kFence || !isVersion || slices.Contains(seen, n.tag) || len(seen) == maxDepth ||
			i > size && (isData(n) || i+1 < len(blocks) && blocks[i+1].kind == kFence) {
			break
		}
		seen, size = append(seen, n.tag), i+1
	}
	return max(size, 1)
}

func isData(fence *node) bool { return fence.tag == "yaml" && !yamlProgram.MatchString(fence.text) }

func (j *job) chooseFences(blocks []*node, where setting) []*node {
	var versions []*node
	for _, n := range blocks {
		if n.kind == kFence && isPulumi(n.tag) {
			versions = append(versions, n)
		}
	}
	if len(versions) == 0 || len(versions) == 1 && (where == outside || where == inExamples && isData(versions[0])) {
		return blocks
	}
	for _, n := range versions {
		n.languages = []string{n.tag}
	}
	j.share(versions, true)
	var out, others []*node
	for _, n := range blocks {
		switch {
		case n.kind == kFence && !isPulumi(n.tag):
			others = append(others, &node{kind: kOtherCode, title: label(n.tag), kids: []*node{n}})
		case n.kind != kFence || len(n.languages) > 0:
			out = append(out, n)
		}
	}
	return append(out, others...)
}

// share narrows the languages of an example's versions to those of the site. If complete is set,
// or no version is left, one of them stands in for the languages that have none.
func (j *job) share(versions []*node, complete bool) {
	var missing []string
	var standIn *node
	for _, language := range j.languages {
		i := slices.IndexFunc(versions, func(n *node) bool { return slices.Contains(n.languages, language) })
		if i < 0 {
			missing = append(missing, language)
		} else if standIn == nil {
			standIn = versions[i]
		}
	}
	for _, n := range versions {
		n.languages = slices.DeleteFunc(n.languages, func(language string) bool { return !slices.Contains(j.languages, language) })
	}
	if standIn == nil {
		standIn, complete = versions[0], true
	}
	if complete {
		standIn.languages, standIn.missing = append(standIn.languages, missing...), missing
	}
}

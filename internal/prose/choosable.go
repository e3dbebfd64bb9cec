package prose

import (
	"slices"
	"strings"
)

// choosable returns the block of {{% choosable TYPE VALUES %}}. Only languages follow the reader's
// choice; the blocks of any other chooser are all shown, each under its title.
func choosable(chooserType, values string, kids []*node) *node {
	names := strings.FieldsFunc(strings.ToLower(values), func(r rune) bool { return r == ',' || r == ' ' })
	if chooserType != "language" || len(names) == 0 {
		return &node{kind: kChoice, title: labelAll(names), kids: kids}
	}
	n := &node{kind: kVariant, kids: kids}
	for i, name := range names {
		if names[i] = canonical(name); isPulumi(names[i]) && !slices.Contains(n.languages, names[i]) {
			n.languages = append(n.languages, names[i])
		}
	}
	n.title, n.tag = labelAll(names), names[0]
	if len(n.languages) > 0 {
		n.tag = n.languages[0]
	}
	return n
}

// chooseVariants decides who sees each language's block among blocks. In a chooser, a reader whose
// language has none is shown another; outside of one, they are remarks for some readers only.
func (j *job) chooseVariants(blocks []*node, inChooser bool) []*node {
	hasTypeScript := slices.ContainsFunc(blocks, func(n *node) bool { return slices.Contains(n.languages, "typescript") })
	var versions []*node
	for _, n := range blocks {
		if n.kind != kVariant {
			continue
		}
		n.kids = j.chooseExamples(n.kids, inVariant)
		if n.tag == "javascript" && !hasTypeScript {
			n.languages = []string{"typescript"}
		}
		if len(n.languages) > 0 {
			versions = append(versions, n)
		} else {
			n.kind = kOtherCode
		}
	}
	if len(versions) > 0 {
		j.share(versions, inChooser)
	}
	var out, others []*node
	for _, n := range blocks {
		switch {
		case n.kind == kOtherCode:
			others = append(others, n)
		case n.kind != kVariant:
			out = append(out, j.chooseExamples([]*node{n}, outside)...)
		case len(n.languages) > 0:
			out = append(out, n)
		}
	}
	return append(out, others...)
}

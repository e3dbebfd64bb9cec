// Package guess holds what docgen infers about a text beyond its markup. Providers' descriptions come
// from Go comments, Terraform's pages and API documents, and much of their structure is only implied.
//
// The guesses that change the tree are the list in this file. Two more only read it: [Divide] finds a
// description's sections, and [Summary] its gist. What has to be decided while parsing, such as whether
// an asterisk is a glob, is in package syntax.
package guess

import "github.com/docgen/docgen/internal/prose/tree"

// Context is what a pass may know besides the tree.
type Context struct {
	Guide     bool     // the text was written for this site
	Languages []string // those that the site shows, the default first
}

// pass is one kind of guess. It takes the blocks of a text and returns them changed.
type pass struct {
	name     string
	inGuides bool // whether it applies to guides as well as descriptions
	apply    func(Context, []*tree.Node) []*tree.Node
}

// passes run in this order.
var passes = []pass{
	{name: "callouts", inGuides: true, apply: findCallouts},
	{name: "flattened lists", apply: restoreLists},
	{name: "see also", inGuides: true, apply: findSeeAlso},
	{name: "examples by language", inGuides: true, apply: chooseByLanguage},
}

// Apply makes every guess that suits the text.
func Apply(c Context, blocks []*tree.Node) []*tree.Node {
	for _, p := range passes {
		if p.inGuides || !c.Guide {
			blocks = p.apply(c, blocks)
		}
	}
	return blocks
}

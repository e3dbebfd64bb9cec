// Package prose reads descriptions and guides, and prints them as safe, balanced HTML or as portable
// Markdown.
//
// A [Parser] turns a text into a [Document], which has the text's links, ids, code and problems. Nothing
// is printed until one of its parts is asked to.
//
// On the way, package syntax reads the markup into the nodes of package tree, the passes of package
// guess find what the author only implied, and this package gives ids and resolves links.
package prose

import "github.com/docgen/docgen/internal/prose/tree"

// Root stands for the way to the site's root in printed HTML and Markdown, so that one printing
// serves pages at any depth. Input cannot contain it: control characters are dropped.
const Root = "\x01"

// Document is a text that has been parsed and resolved. It may be shared, and must not be changed.
//
// Lines count from 1, in a guide's file or else in the text itself.
type Document struct {
	Body     Part
	IDs      []string // of the headings and anchors in all of its parts
	Links    []Link   // those that lead somewhere; the others are among Problems
	Code     []Code   // in every language, whether the site shows it or not
	Problems []Problem
}

// Description is the text of a member or an addition, in the parts that a page places apart. Any of
// them may be empty.
type Description struct {
	Document
	SeeAlso Part
	// ExamplesIntro is the heading of the examples, such as "Example Usage", and any text that
	// introduces all of them.
	ExamplesIntro Part
	Examples      []Example
	AfterExamples Part
	Import        Part
	// Signatures are an addition's fences marked like "python signature", by language.
	Signatures map[string]Signature
}

// Example is one written example, in all of its languages.
type Example struct {
	Title, ID string // empty if it stands right under the heading of the examples
	Heading   Part   // prints Title as a heading with that id
	Body      Part
}

// Signature is a member's signature in one language, as the author of an addition wrote it.
type Signature struct {
	Code string
	Part Part // prints Code as a highlighted block
}

// Link is a link or an image.
type Link struct {
	Href    string // starts with Root or #, or is an absolute URL
	Written string // the destination as its author wrote it
	Line    int    // where the destination is, which for a reference link is its definition
}

// Code is a block of code.
type Code struct {
	Language string // under one name: "python" for py, and "" for plain text
	Info     string // all that follows the opening fence
	Text     string
	Line     int    // of the first line of Text
	File     string // set if the block was included from a file, which Line then counts in
}

// Problem is a warning about a text.
type Problem = tree.Problem

// Heading is an entry of a page's outline.
type Heading struct {
	Level    int
	ID, Text string
}

// Summary is the gist of a description, in a sentence or so.
type Summary struct {
	HTML string // inline, without links; names follow the reader's language
	Text string // plain, in the default language
}

package reference

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
)

// Block is a piece of a page: one of the types of this file.
type Block interface{ isBlock() }

// Section nests blocks under a heading, which it lacks if Title is empty. With an ID and a Title, it is
// in the page's outline.
type Section struct {
	ID, Title string
	Blocks    []Block
}

// Folded holds blocks that few readers want, and shows them on request.
type Folded struct {
	Title  string
	Blocks []Block
}

// FoldedExample is a written example of which only the heading shows until a reader asks for it.
type FoldedExample struct{ Heading, Body Prose }

// Paragraph is a paragraph of docgen's own words.
type Paragraph []Span

// Note is a callout.
type Note struct {
	// Kind is the data-note page hook.
	Kind string
	Text []Span
}

// List is a list of short lines.
type List [][]Span

// Outline is a list in which each line has a list of its own.
type Outline []OutlineItem

// OutlineItem is a line of an outline. Below may be empty.
type OutlineItem struct {
	Line  []Span
	Below List
}

// Listing is a list of pages, each with a line about it.
type Listing []Row

// Row is a line of a listing. Its text is Summary and then Detail.
type Row struct {
	Name       Span
	Deprecated bool
	Summary    *prose.Summary
	Detail     []Span
}

// PerLanguage holds other blocks for each of the page's languages.
type PerLanguage [][]Block

// Code is a block of generated code.
type Code struct {
	lang.Block
	Caption string
}

// Facts says how a member is named and imported.
type Facts struct {
	Member *model.Member
	// Version is that of the member's package, as readers know it. It may be empty.
	Version string
	// In is by language.
	In []Naming
	// History has short statements, such as when the member was added.
	History [][]Span
}

// Naming is how one language names and imports a member. Any part may be empty.
type Naming struct {
	Import lang.Code
	// Name is the name to copy into a program, and DictName is the same in the dict form, if there is one.
	Name, DictName string
}

// WrittenSignature is a signature that an addition gives.
type WrittenSignature struct{ Code Prose }

// Entries lists fields or enum values.
type Entries []Entry

// ConfigKeys lists a provider's configuration keys.
type ConfigKeys []Entry

// Entry is a field, a configuration key or an enum value.
type Entry struct {
	Anchor string
	// FormerAnchors are those of the removed fields that this one took the place of.
	FormerAnchors []string
	// Field is nil for an enum value.
	Field *model.Field
	// In is by language.
	In       []Spelling
	Presence Presence
	// OutputOnly marks a field of a type that is never an input.
	OutputOnly bool
	// AlsoOutput marks a field of a type that is both an input and an output. The entry shows it as an input,
	// and has its output types and OutputPresence too.
	AlsoOutput     bool
	OutputPresence Presence
	Marks          []Mark
	// Environment lists the variables of a configuration key.
	Environment []Span
	Description Prose
	// Deprecation is nil unless the entry is deprecated.
	Deprecation *Deprecation
	// Nested lists the types and resources that the field's type names.
	Nested []Nested
}

// Spelling is an entry's name and type in one language. An enum value has its value in place of a type.
type Spelling struct {
	Name string
	// Presence is set only where this language's SDK differs from the entry's.
	Presence Presence
	*lang.FieldTypes
}

// Mark is a short statement about an entry, such as "secret" or "default 3".
type Mark struct {
	Text []Span
	// InputOnly means that it says nothing about the field as an output.
	InputOnly bool
}

// Presence says whether a field must be given, or may be missing.
type Presence string

// The presences. An output that is always there has none.
const (
	Required    Presence = "required"
	Optional    Presence = "optional"
	MayBeAbsent Presence = "may be absent"
)

// Nested is a member that a field's type names, and its address.
type Nested struct {
	Member *model.Member
	Href   string
}

// Prose is a stretch of a description or a guide.
type Prose struct{ prose.Part }

// Deprecation says that a member or a field is deprecated, and why.
type Deprecation struct {
	// Message is the reason as it was written.
	Message string
	Reason  Prose
}

func (Section) isBlock()          {}
func (Folded) isBlock()           {}
func (FoldedExample) isBlock()    {}
func (Paragraph) isBlock()        {}
func (Note) isBlock()             {}
func (List) isBlock()             {}
func (Listing) isBlock()          {}
func (PerLanguage) isBlock()      {}
func (Code) isBlock()             {}
func (WrittenSignature) isBlock() {}
func (Facts) isBlock()            {}
func (Entries) isBlock()          {}
func (ConfigKeys) isBlock()       {}
func (Prose) isBlock()            {}
func (Deprecation) isBlock()      {}
func (Outline) isBlock()          {}

func section(id, title string, blocks ...Block) Section {
	return Section{ID: id, Title: title, Blocks: blocks}
}

func sentence(text string) Paragraph { return Paragraph{Words(text)} }

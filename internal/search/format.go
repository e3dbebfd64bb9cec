package search

// The lists of these types are columns: one row is the values at one position. Columns compress better
// than rows, and are quicker to write and to read.

// head is the first file of an index.
type head struct {
	part
	Package string `json:"package"` // the title; "" for the guides that belong to no package
	Places  places `json:"places,omitzero"`
	// NameStarts has the first key of each part of names, and FieldStarts the first id of each part of fields.
	NameStarts  []string `json:"nameStarts,omitempty"`
	FieldStarts []int    `json:"fieldStarts,omitempty"`
	HasText     bool     `json:"hasText,omitempty"`
}

// part is a file of an index. Files may repeat an entry.
type part struct {
	// Stamp is the same in all files of one index, so that a browser does not mix those of two builds.
	Stamp   string       `json:"stamp"`
	Entries entryColumns `json:"entries,omitzero"`
	// Named has fields and values that a search finds by their own name. Their owners are in Entries.
	Named fieldColumns `json:"named,omitzero"`
	// Fields has all the fields and values of some members, for paths and for nested fields.
	Fields   fieldColumns   `json:"fields,omitzero"`
	Passages passageColumns `json:"passages,omitzero"`
}

// places holds what entries share: each is one sort of entry in one module or on one page.
type places struct {
	Label []string `json:"label"` // such as "Resource"
	Name  []string `json:"name"`  // where it is, for the reader
	Dir   []string `json:"dir"`   // what the addresses of its entries start with
	Words []string `json:"words"` // what a query may say of it, such as a Go package or a C# namespace
}

// entryColumns holds members, modules, guides and the sections of guides.
type entryColumns struct {
	ID         []int    `json:"id"`
	Place      []int    `json:"place"`
	Name       []string `json:"name"`
	OtherNames []string `json:"otherNames"` // with spaces between them
	Slug       []string `json:"slug"`       // the rest of its address, where * stands for the lower-case name
	Deprecated []bool   `json:"deprecated"`
	Summary    []string `json:"summary"` // "" if another file has it
	HTML       []string `json:"html"`    // the summary again, if its words depend on the language
}

// fieldColumns holds fields, and the values of enums.
type fieldColumns struct {
	Owner      []int    `json:"owner"`
	Name       []string `json:"name"`
	OtherNames []string `json:"otherNames"`
	Anchor     []string `json:"anchor"` // * stands for the name
	Deprecated []bool   `json:"deprecated"`
	Object     []int    `json:"object"` // the id of the type whose fields are nested in it, or noObject
}

// passageColumns holds the text of guides, by the entry of its heading.
type passageColumns struct {
	ID   []int    `json:"id"`
	Text []string `json:"text"`
}

const noObject = -1

func (c *entryColumns) add(e *entry, summary, html string) {
	c.ID = append(c.ID, e.id)
	c.Place = append(c.Place, e.place)
	c.Name = append(c.Name, e.name)
	c.OtherNames = append(c.OtherNames, joinNames(e.otherNames))
	c.Slug = append(c.Slug, e.slug)
	c.Deprecated = append(c.Deprecated, e.member != nil && e.member.Deprecated)
	c.Summary = append(c.Summary, summary)
	c.HTML = append(c.HTML, html)
}

func (c *fieldColumns) add(f field) {
	c.Owner = append(c.Owner, f.owner.id)
	c.Name = append(c.Name, f.name)
	c.OtherNames = append(c.OtherNames, joinNames(f.otherNames))
	c.Anchor = append(c.Anchor, abbreviate(f.anchor, f.name))
	c.Deprecated = append(c.Deprecated, f.deprecated)
	c.Object = append(c.Object, f.object)
}

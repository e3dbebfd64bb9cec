package snippet

// Syntax is what sets one language apart for the reader.
type Syntax struct {
	hasHashComments  bool    // from # to the end of the line
	hasSlashComments bool    // from // to the end of the line, and between /* and */
	quotes           []quote // a longer mark comes before one that it starts with
	stringPrefixes   string  // the letters that may stand before a quote
	templatePrefix   string  // those of them that make a Template

	keywordSeparator string // between an argument's name and its value
	entrySeparator   string // between a key and its value in braces
	loopWord         string // makes the brackets around it a comprehension, which is no literal
	constants        map[string]Kind

	prefixes         []string // words and marks before a value that say nothing of it, such as new and &
	hasClassLiterals bool     // braces after a class's name hold its fields, or its elements
	hasBuilders      bool     // Class.builder().field(value).build() makes an object
	linesEndItems    bool     // a line break does what a comma does
	listMakers       []string // functions that make a list of their arguments

	// readImport reads the import that starts at the next token, or reads nothing and reports false.
	readImport func(p *parser) (Import, bool)
}

type quote struct {
	mark          string
	multiline     bool
	isRaw         bool // a backslash in it escapes nothing
	doublesQuotes bool // two quotes in it stand for one
	isTemplate    bool
}

// Read is Parse in this syntax, as a Reader.
func (s *Syntax) Read(code string) *File { return Parse(code, s) }

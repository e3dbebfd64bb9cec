package snippet

// Syntax is what sets one language apart for the reader.
type Syntax struct {
	lineComment    string
	quotes         []quote // a longer mark comes before one that it starts with
	stringPrefixes string  // the letters that may stand before a quote
	templatePrefix string  // those of them that make a Template

	keywordSeparator string // between an argument's name and its value
	entrySeparator   string // between a key and its value in braces
	loopWord         string // makes the brackets around it a comprehension, which is no literal
	constants        map[string]Kind

	// readImport reads the import that starts at the next token, or reads nothing and reports false.
	readImport func(p *parser) (Import, bool)
}

type quote struct {
	mark      string
	multiline bool
}

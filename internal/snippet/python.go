package snippet

// Python is the syntax of Python.
var Python = &Syntax{
	hasHashComments: true,
	quotes: []quote{
		{mark: `"""`, multiline: true}, {mark: `'''`, multiline: true}, {mark: `"`}, {mark: `'`},
	},
	stringPrefixes:   "bBfFrRtTuU",
	templatePrefix:   "fFtT",
	keywordSeparator: "=",
	entrySeparator:   ":",
	loopWord:         "for",
	constants:        map[string]Kind{"True": Scalar, "False": Scalar, "None": Null},
	readImport:       readPythonImport,
}

// readPythonImport reads "import a.b as c, d" or "from a.b import (c as d, e)".
func readPythonImport(p *parser) (Import, bool) {
	start := p.position
	statement := Import{Span: p.peek().Span}
	if p.accept("from") {
		statement.From = p.dottedName()
	}
	if !p.accept("import") {
		p.position = start
		return Import{}, false
	}
	parenthesized := p.accept("(")
	for parenthesized || !p.peek().startsLine {
		name := ImportedName{Span: p.peek().Span, Name: "*"}
		if !p.accept("*") {
			name = p.importedName("as")
		}
		if name.Name == "" {
			break
		}
		statement.Names = append(statement.Names, name)
		if !p.accept(",") {
			break
		}
	}
	if parenthesized {
		p.accept(")")
	}
	statement.End = p.end()
	return statement, true
}

package snippet

// Go is the syntax of Go.
var Go = &Syntax{
	hasSlashComments: true,
	quotes:           []quote{{mark: `"`}, {mark: `'`}, {mark: "`", multiline: true, isRaw: true}},
	entrySeparator:   ":",
	constants:        map[string]Kind{"true": Scalar, "false": Scalar, "nil": Null},
	prefixes:         []string{"&"},
	hasClassLiterals: true,
	readImport:       readGoImport,
}

// readGoImport reads import a "m", or a list of such in parentheses.
func readGoImport(p *parser) (Import, bool) {
	statement := Import{Span: p.peek().Span}
	if !p.accept("import") {
		return Import{}, false
	}
	isList := p.accept("(")
	for isList || len(statement.Names) == 0 {
		alias := p.dottedName()
		if p.peek().kind != stringToken {
			break
		}
		path := p.next()
		statement.Names = append(statement.Names, ImportedName{Span: path.Span, Name: path.text, Alias: alias})
	}
	p.accept(")")
	statement.End = p.end()
	return statement, true
}

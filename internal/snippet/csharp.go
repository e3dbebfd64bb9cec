package snippet

// CSharp is the syntax of C#.
var CSharp = &Syntax{
	hasSlashComments: true,
	quotes: []quote{
		{mark: `"""`, multiline: true, isRaw: true}, {mark: `"`}, {mark: `'`},
		{mark: `@"`, multiline: true, isRaw: true, doublesQuotes: true},
		{mark: `@$"`, multiline: true, isRaw: true, doublesQuotes: true, isTemplate: true},
	},
	stringPrefixes:   "$",
	templatePrefix:   "$",
	keywordSeparator: ":",
	entrySeparator:   "=",
	constants:        map[string]Kind{"true": Scalar, "false": Scalar, "null": Null},
	prefixes:         []string{"new", "await", "var", "@"},
	hasClassLiterals: true,
	readImport:       readCSharpImport,
}

// readCSharpImport reads "using A.B;" or "using C = A.B;".
func readCSharpImport(p *parser) (Import, bool) {
	start := p.position
	statement := Import{Span: p.peek().Span}
	if !p.accept("using") {
		return Import{}, false
	}
	name := ImportedName{Span: p.peek().Span, Name: "*"}
	statement.From = p.dottedName()
	if p.accept("=") {
		name.Alias, name.Name, statement.From = statement.From, p.dottedName(), ""
	}
	name.End = p.end()
	if !p.accept(";") {
		p.position = start
		return Import{}, false
	}
	statement.Names, statement.End = []ImportedName{name}, p.end()
	return statement, true
}

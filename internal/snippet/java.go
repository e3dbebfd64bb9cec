package snippet

import "strings"

// Java is the syntax of Java.
var Java = &Syntax{
	hasSlashComments: true,
	quotes:           []quote{{mark: `"""`, multiline: true}, {mark: `"`}, {mark: `'`}},
	constants:        map[string]Kind{"true": Scalar, "false": Scalar, "null": Null},
	prefixes:         []string{"new", "final", "var"},
	hasBuilders:      true,
	listMakers:       []string{"List.of", "Arrays.asList"},
	readImport:       readJavaImport,
}

// readJavaImport reads "import a.b.C;" or "import a.b.*;", either of which may be static.
func readJavaImport(p *parser) (Import, bool) {
	statement := Import{Span: p.peek().Span}
	if !p.accept("import") {
		return Import{}, false
	}
	p.accept("static")
	name := ImportedName{Span: p.peek().Span, Name: "*"}
	statement.From = p.dottedName()
	if !p.acceptAll(".", "*") {
		dot := strings.LastIndexByte(statement.From, '.')
		statement.From, name.Name = statement.From[:max(dot, 0)], statement.From[dot+1:]
	}
	name.End, statement.End = p.end(), p.end()
	statement.Names = []ImportedName{name}
	return statement, true
}

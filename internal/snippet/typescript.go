package snippet

// TypeScript is the syntax of TypeScript and JavaScript.
var TypeScript = &Syntax{
	hasSlashComments: true,
	quotes:           []quote{{mark: `"`}, {mark: `'`}, {mark: "`", multiline: true, isTemplate: true}},
	entrySeparator:   ":",
	constants:        map[string]Kind{"true": Scalar, "false": Scalar, "null": Null, "undefined": Null},
	prefixes:         []string{"new", "await", "export", "const", "let", "var"},
	readImport:       readTypeScriptImport,
}

// readTypeScriptImport reads import * as a from "m", import { a as b } from "m", or const a = require("m").
func readTypeScriptImport(p *parser) (Import, bool) {
	start := p.position
	statement := Import{Span: p.peek().Span}
	if !p.accept("import") && !p.accept("const") && !p.accept("let") && !p.accept("var") {
		return Import{}, false
	}
	alias := ""
	if p.accept("{") {
		for p.peek().kind == wordToken {
			statement.Names = append(statement.Names, p.importedName("as", ":"))
			p.accept(",")
		}
		p.accept("}")
	} else {
		p.acceptAll("*", "as")
		alias = p.dottedName()
	}
	isImport := p.accept("from") || p.acceptAll("=", "require", "(")
	if !isImport || p.peek().kind != stringToken {
		p.position = start
		return Import{}, false
	}
	module := p.next()
	if alias == "" {
		statement.From = module.text
	} else {
		statement.Names = []ImportedName{{Span: module.Span, Name: module.text, Alias: alias}}
	}
	p.accept(")")
	statement.End = p.end()
	return statement, true
}

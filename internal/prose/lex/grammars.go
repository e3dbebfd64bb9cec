package lex

import (
	"strings"

	"github.com/alecthomas/chroma/v2"
)

// grammar describes one language.
type grammar struct {
	name string
	// scan consumes at least one byte.
	scan  func(*scanner) chroma.TokenType
	words map[string]chroma.TokenType

	hashComments, slashComments bool
	quotes                      string // that open a string
	multiline                   string // the quotes whose strings may span lines
	raw                         string // the quotes whose strings have no escapes
	tripleQuotes                bool
	stringPrefixes              string // letters that may stand before a quote
	heredocs                    bool
	wordSigns                   string // that a name may hold besides letters, digits and _
	// capitalCalls says that Name(…) is a function. Elsewhere it makes an instance of a class.
	capitalCalls bool
	// capitalTypes says that a Name which is not called is a type. Elsewhere it may be a field.
	capitalTypes bool
}

func words(keywords, types string) map[string]chroma.TokenType {
	kinds := map[string]chroma.TokenType{}
	for word := range strings.FieldsSeq(keywords) {
		kinds[word] = chroma.Keyword
	}
	for word := range strings.FieldsSeq(types) {
		kinds[word] = chroma.KeywordType
	}
	return kinds
}

// statements are the keywords that all of the languages with braces have.
const statements = "break case continue default else false for if return switch true "

var script = &grammar{
	name: "TypeScript", scan: (*scanner).program, slashComments: true, quotes: "\"'`", multiline: "`", wordSigns: "$", capitalTypes: true,
	words: words(statements+"as async await catch class const delete do enum export extends finally from function implements import in "+
		"instanceof interface let new null of private public readonly static super this throw try typeof undefined var void while yield",
		"any boolean never number string unknown"),
}

var grammars = map[string]*grammar{
	"typescript": script,
	"javascript": script,
	"python": {
		name: "Python", scan: (*scanner).program, hashComments: true, quotes: `"'`, tripleQuotes: true, stringPrefixes: "fFrRbBu", capitalTypes: true,
		words: words("False None True and as assert async await break class continue def del elif else except finally for from global if "+
			"import in is lambda nonlocal not or pass raise return try while with yield", "bool bytes dict float int list str tuple"),
	},
	"go": {
		name: "Go", scan: (*scanner).program, slashComments: true, quotes: "\"'`", multiline: "`", raw: "`", capitalCalls: true,
		words: words(statements+"chan const defer fallthrough func go goto import interface map nil package range select struct type var",
			"any bool byte error float32 float64 int int32 int64 rune string uint uint32 uint64"),
	},
	"csharp": {
		name: "C#", scan: (*scanner).program, slashComments: true, quotes: `"'`, tripleQuotes: true, stringPrefixes: "@$", wordSigns: "@$", capitalCalls: true,
		words: words(statements+"as async await base catch class const do enum finally foreach in interface internal is namespace new null out "+
			"override private protected public readonly sealed static struct this throw try typeof using var void while",
			"bool byte char decimal double float int long object string"),
	},
	"java": {
		name: "Java", scan: (*scanner).program, slashComments: true, quotes: `"'`, tripleQuotes: true, wordSigns: "$", capitalTypes: true,
		words: words(statements+"abstract catch class do enum extends final finally implements import instanceof interface new null package "+
			"private protected public static super this throw throws try var void while", "boolean byte char double float int long"),
	},
	"hcl": {
		name: "HCL", scan: (*scanner).program, hashComments: true, slashComments: true, quotes: `"`, heredocs: true, wordSigns: "-", capitalCalls: true,
		words: words("data dynamic false for if import in locals module null output provider pulumi resource terraform true variable", ""),
	},
	"json": {
		name: "JSON", scan: (*scanner).program, slashComments: true, quotes: `"`, capitalCalls: true, words: words("false null true", ""),
	},
	"yaml": {
		name: "YAML", scan: (*scanner).yaml, multiline: `"'`, raw: "'", words: words("false null true", ""),
	},
	"shell": {
		name: "Shell", scan: (*scanner).shell, multiline: `"'`, raw: "'",
		words: words("case do done elif else esac export fi for function if then until while", ""),
	},
}

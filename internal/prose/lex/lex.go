// Package lex finds a chroma lexer for a block of code. The languages that fill provider examples
// get a table-driven one, which tells apart only what the site colours and is many times faster
// than chroma's own.
package lex

import (
	"strings"
	"sync"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
)

// maxStock is the most code that one of chroma's lexers is given, since their patterns backtrack.
const maxStock = 16 << 10

// stock indexes chroma's lexers. lexers.Get would try every file pattern on a name that it lacks.
var stock = sync.OnceValue(func() map[string]chroma.Lexer {
	byName := map[string]chroma.Lexer{}
	for _, lexer := range lexers.GlobalLexerRegistry.Lexers {
		byName[strings.ToLower(lexer.Config().Name)] = lexer
		for _, alias := range lexer.Config().Aliases {
			byName[alias] = lexer
		}
	}
	return byName
})

// For returns the lexer for size bytes of a language, named in lower case, or nil.
func For(language string, size int) chroma.Lexer {
	if g, ok := grammars[language]; ok {
		return g
	}
	if language == "" || size > maxStock {
		return nil
	}
	return stock()[language]
}

// Config implements chroma.Lexer.
func (g *grammar) Config() *chroma.Config { return &chroma.Config{Name: g.name} }

// SetRegistry implements chroma.Lexer. A grammar delegates to no other lexer.
func (g *grammar) SetRegistry(*chroma.LexerRegistry) chroma.Lexer { return g }

// SetAnalyser implements chroma.Lexer. A grammar is chosen only by name.
func (g *grammar) SetAnalyser(func(string) float32) chroma.Lexer { return g }

// AnalyseText implements chroma.Lexer.
func (g *grammar) AnalyseText(string) float32 { return 0 }

// Tokenise implements chroma.Lexer. The tokens spell code exactly.
func (g *grammar) Tokenise(_ *chroma.TokeniseOptions, code string) (chroma.Iterator, error) {
	s := &scanner{grammar: g, code: code}
	return func() chroma.Token {
		if s.pos == len(code) {
			return chroma.EOF
		}
		start := s.pos
		kind := g.scan(s)
		return chroma.Token{Type: kind, Value: code[start:s.pos]}
	}, nil
}

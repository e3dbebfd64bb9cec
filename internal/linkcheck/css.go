package linkcheck

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

// scanCSS takes the links of a stylesheet that starts at the given offset in its file.
func (d *document) scanCSS(data []byte, at int) {
	// Without spare room the lexer works on a copy, and leaves the byte after data alone.
	input := parse.NewInputBytes(slices.Clip(data))
	lexer := css.NewLexer(input)
	// rule is the at-rule whose prelude is being read; a string is an address only straight after @import.
	var rule string
	for {
		kind, token := lexer.Next()
		var address []byte
		switch kind {
		case css.ErrorToken:
			return
		case css.WhitespaceToken, css.CommentToken:
			continue
		case css.AtKeywordToken:
			rule = strings.ToLower(string(token))
			continue
		case css.URLToken:
			_, address, _ = bytes.Cut(token, []byte("("))
			address = bytes.TrimSpace(bytes.TrimSuffix(address, []byte(")")))
		case css.StringToken:
			if rule == "@import" {
				address = token
			}
		}
		// url(#x) is about whichever page uses the style, and a namespace is only a name.
		if address = unquote(address); len(address) > 0 && address[0] != '#' && rule != "@namespace" {
			d.links = append(d.links, span{unescapeCSS(address), at + input.Offset() - len(token)})
		}
		if rule != "@namespace" || kind == css.SemicolonToken {
			rule = ""
		}
	}
}

var cssEscape = regexp.MustCompile(`(?s)\\([[:xdigit:]]{1,6}\s?|.)`)

func unescapeCSS(s []byte) []byte {
	return cssEscape.ReplaceAllFunc(s, func(escape []byte) []byte {
		if code, err := strconv.ParseInt(string(bytes.TrimSpace(escape[1:])), 16, 32); err == nil {
			return []byte(string(rune(code)))
		}
		return escape[1:]
	})
}

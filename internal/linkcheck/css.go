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

// StyleLink is an address in a style sheet.
type StyleLink struct {
	URL string
	// Start and End are the offsets of the whole url(), or of the string that follows @import.
	Start, End int
}

// StyleLinks lists the addresses that a style sheet loads.
func StyleLinks(sheet []byte) []StyleLink {
	// Without spare room the lexer works on a copy, and leaves the byte after the sheet alone.
	input := parse.NewInputBytes(slices.Clip(sheet))
	lexer := css.NewLexer(input)
	var links []StyleLink
	// rule is the at-rule whose prelude is being read; a string is an address only straight after @import.
	var rule string
	for {
		kind, token := lexer.Next()
		var address []byte
		switch kind {
		case css.ErrorToken:
			return links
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
		address = unquote(address)
		// url(#x) is about whichever page uses the style, and a namespace is only a name.
		if len(address) > 0 && address[0] != '#' && rule != "@namespace" {
			links = append(links, StyleLink{URL: unescapeCSS(string(address)), Start: input.Offset() - len(token), End: input.Offset()})
		}
		if rule != "@namespace" || kind == css.SemicolonToken {
			rule = ""
		}
	}
}

// scanCSS takes the links of a style sheet that starts at the given offset in its file.
func (d *document) scanCSS(sheet []byte, at int) {
	for _, link := range StyleLinks(sheet) {
		d.links = append(d.links, span{[]byte(link.URL), at + link.Start})
	}
}

var cssEscape = regexp.MustCompile(`(?s)\\([[:xdigit:]]{1,6}\s?|.)`)

func unescapeCSS(s string) string {
	return cssEscape.ReplaceAllStringFunc(s, func(escape string) string {
		if code, err := strconv.ParseInt(strings.TrimSpace(escape[1:]), 16, 32); err == nil {
			return string(rune(code))
		}
		return escape[1:]
	})
}

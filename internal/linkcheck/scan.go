package linkcheck

import (
	"bytes"
	stdhtml "html"
	"regexp"
	"slices"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/html"
)

// span is a value in a file, and the offset at which it was found.
type span struct {
	text []byte
	at   int
}

// document is what a file holds for the checker. Its values point into the file's bytes, and it is
// reused from file to file.
type document struct {
	links []span
	// deadLinks holds the destinations of the links that the build turned into text.
	deadLinks []span
	// ids are the id attributes, and names the anchors that <a name> makes.
	ids, names []span
	// base is the first <base href>, or nil.
	base []byte

	// The tag being read, and how many templates it is inside.
	tag       []byte
	attrs     []attribute
	templates int
}

type attribute struct {
	key []byte
	span
}

func (d *document) reset() {
	*d = document{links: d.links[:0], deadLinks: d.deadLinks[:0], ids: d.ids[:0], names: d.names[:0], attrs: d.attrs[:0]}
}

// scanHTML reads a page, and may change its bytes but not their number.
//
// This lexer is five times as fast as x/net/html's. In the few places where it takes in more than
// a browser would, lexing starts again from the right byte.
func (d *document) scanHTML(data []byte) {
	data = slices.Grow(data, 1) // Without room for the lexer's sentinel, each start would copy the page.
	for rest := data; bytes.IndexByte(rest, 0) >= 0; {
		rest = rest[bytes.IndexByte(rest, 0):]
		rest[0] = '?' // The lexer gives up at a NUL in an <svg>.
	}
	for from := 0; from < len(data); {
		from = d.lex(data, from)
	}
}

// lex reads data from an offset, and returns the offset to go on from.
func (d *document) lex(data []byte, from int) int {
	input := parse.NewInputBytes(data[from:])
	lexer := html.NewLexer(input)
	for {
		kind, token := lexer.Next()
		end := from + input.Offset()
		switch kind {
		case html.ErrorToken:
			return len(data)
		case html.StartTagToken:
			d.tag, d.attrs = lexer.Text(), d.attrs[:0]
		case html.AttributeToken:
			if key := lexer.AttrKey(); string(key) != "class" {
				d.attrs = append(d.attrs, attribute{key, span{lexer.AttrVal(), end - len(lexer.AttrVal())}})
			}
		case html.StartTagCloseToken:
			d.element()
		case html.StartTagVoidToken:
			d.element()
			if string(d.tag) == "title" || string(d.tag) == "style" {
				return end // In SVG these close themselves.
			}
		case html.TextToken:
			if string(d.tag) == "style" && d.templates == 0 {
				d.scanCSS(token, end-len(token))
			}
		case html.EndTagToken:
			d.tag = nil
			if d.templates > 0 && string(lexer.Text()) == "template" {
				d.templates--
			}
		case html.CommentToken:
			if bytes.HasPrefix(token, []byte("<!-->")) || bytes.HasPrefix(token, []byte("<!--->")) {
				return end - len(token) + bytes.IndexByte(token, '>') + 1
			}
		case html.SVGToken, html.MathToken, html.XMLToken:
			// The lexer returns such an element as one token. With its name changed, it is lexed again tag by tag.
			data[end-len(token)+1] = 'z'
			return end - len(token)
		}
	}
}

// element takes the links and ids of the tag that has just been read.
func (d *document) element() {
	// What a template holds is not part of the page.
	if d.templates == 0 {
		d.readAttributes()
	}
	if string(d.tag) == "template" {
		d.templates++
	}
}

func (d *document) readAttributes() {
	for i, a := range d.attrs {
		switch string(a.key) {
		case "data-dead-link":
			d.deadLinks = append(d.deadLinks, span{decode(a.text), a.at})
		case "id":
			d.anchor(&d.ids, i)
		case "name":
			if string(d.tag) == "a" {
				d.anchor(&d.names, i)
			}
		case "href", "xlink:href", "src", "poster", "data", "srcset", "imagesrcset", "style", "content":
			if !d.repeated(i) {
				d.reference(a.key, span{decode(a.text), a.at})
			}
		}
	}
}

// repeated reports whether the tag has had this attribute already. A browser keeps the first.
func (d *document) repeated(i int) bool {
	return slices.ContainsFunc(d.attrs[:i], func(a attribute) bool { return bytes.Equal(a.key, d.attrs[i].key) })
}

func (d *document) anchor(list *[]span, i int) {
	if value := decode(d.attrs[i].text); len(value) > 0 && !d.repeated(i) {
		*list = append(*list, span{value, d.attrs[i].at})
	}
}

func (d *document) attr(key string) []byte {
	for _, a := range d.attrs {
		if string(a.key) == key {
			return decode(a.text)
		}
	}
	return nil
}

var (
	refreshURL = regexp.MustCompile(`(?is)^\s*[\d.]+[\s;,]+(?:url\s*=\s*)?(?:"([^"]*)|'([^']*)|(.+))`)
	// hostOnly matches the kinds of <link> that name a server and fetch nothing from it.
	hostOnly = regexp.MustCompile(`(?i)preconnect|dns-prefetch`)
)

// reference takes the links in an attribute's value, if this tag gives it any.
func (d *document) reference(key []byte, value span) {
	switch string(key) {
	case "style":
		d.scanCSS(value.text, value.at)
		return
	case "srcset", "imagesrcset":
		d.scanSrcset(value)
		return
	case "content":
		if string(d.tag) == "meta" && bytes.EqualFold(d.attr("http-equiv"), []byte("refresh")) {
			if m := refreshURL.FindSubmatch(value.text); m != nil {
				d.links = append(d.links, span{slices.Concat(m[1:]...), value.at})
			}
		}
		return
	case "data":
		if string(d.tag) != "object" {
			return
		}
	}
	switch string(d.tag) {
	case "base":
		if d.base == nil {
			d.base = append([]byte{}, value.text...)
		}
	case "link":
		if !hostOnly.Match(d.attr("rel")) {
			d.links = append(d.links, value)
		}
	case "a", "area", "audio", "embed", "frame", "iframe", "image", "img", "input", "object", "script",
		"source", "track", "use", "video":
		d.links = append(d.links, value)
	}
}

// scanSrcset reads "a.png 1x, b.png 2x". An address may hold commas, so only a space ends it.
func (d *document) scanSrcset(value span) {
	const spaces = " \t\n\f\r"
	for rest := value.text; ; {
		rest = bytes.TrimLeft(rest, spaces+",")
		if len(rest) == 0 {
			return
		}
		address := rest
		if i := bytes.IndexAny(rest, spaces); i >= 0 {
			address = rest[:i]
		}
		d.links = append(d.links, span{bytes.TrimRight(address, ","), value.at + len(value.text) - len(rest)})
		rest = rest[len(address):]
		if !bytes.HasSuffix(address, []byte(",")) {
			_, rest, _ = bytes.Cut(rest, []byte(","))
		}
	}
}

// entity needs the semicolon: in an attribute, "?a=1&copy=2" holds no copyright sign.
var entity = regexp.MustCompile(`&#?\w+;`)

// decode gives the value of an attribute as written.
func decode(value []byte) []byte {
	value = unquote(value)
	if bytes.IndexByte(value, '&') < 0 {
		return value
	}
	return entity.ReplaceAllFunc(value, func(e []byte) []byte { return []byte(stdhtml.UnescapeString(string(e))) })
}

func unquote(s []byte) []byte {
	if len(s) >= 2 && (s[0] == '"' || s[0] == '\'') && s[len(s)-1] == s[0] {
		return s[1 : len(s)-1]
	}
	return s
}

package syntax

import (
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/markdown"
	"github.com/docgen/docgen/internal/prose/ascii"
)

// call is one use of a shortcode, by its offsets in a text.
type call struct {
	shortcode
	start, end int
	// If the shortcode was closed, it encloses the text between these.
	innerStart, innerEnd int
	closed               bool
	calls                []*call // those in the enclosed text
}

// strayFence names the call that stands for a line of backticks that opens nothing.
const strayFence = "```"

// pairer finds the shortcodes of a text that are outside of code and comments, and pairs them
// as Hugo does: by their names alone, before any Markdown is read.
type pairer struct {
	text  string
	pos   int
	calls []*call          // in the order of the text; a closed call has taken those that it encloses
	open  map[string][]int // by name, the indexes in calls of those that may yet be closed

	lastCommentEnd int
}

func findCalls(text string) []*call {
	if !strings.Contains(text, "{{") && !strings.Contains(text, "<pulumi-choos") {
		return nil
	}
	p := pairer{text: text, open: map[string][]int{}, lastCommentEnd: strings.LastIndex(text, "-->")}
	for p.pos < len(text) {
		if !p.skipFence() {
			p.scanLine()
		}
	}
	return p.calls
}

// scanLine moves past the next line break or shortcode.
func (p *pairer) scanLine() {
	for p.pos < len(p.text) {
		switch p.text[p.pos] {
		case '\n':
			p.pos++
			return
		case '`':
			p.pos += codeSpanSize(p.text[p.pos:])
		case '<':
			if code, size := scanChooserElement(p.text[p.pos:]); size > 0 {
				p.add(code, size)
				return
			}
			p.skipComment()
		case '{':
			if code, size := scanShortcode(p.text[p.pos:]); size > 0 {
				p.add(code, size)
				return
			}
			p.pos++
		default:
			p.pos++
		}
	}
}

// skipComment moves past the HTML comment that starts here, or else past one byte.
func (p *pairer) skipComment() {
	if strings.HasPrefix(p.text[p.pos:], "<!--") && p.pos < p.lastCommentEnd {
		p.pos += strings.Index(p.text[p.pos:], "-->")
	}
	p.pos++
}

func (p *pairer) add(code shortcode, size int) {
	c := &call{shortcode: code, start: p.pos, end: p.pos + size}
	p.pos = c.end
	switch {
	case code.marksExample():
		// Published schemas leave these unbalanced, so they are read as separate markers.
	case code.closing && len(p.open[code.name]) > 0:
		p.close(c)
	case code.closing, code.empty:
		p.calls = append(p.calls, c)
	default:
		p.open[code.name] = append(p.open[code.name], len(p.calls))
		p.calls = append(p.calls, c)
	}
}

// close ends the latest open call of a name. Those that were opened since then enclose nothing.
func (p *pairer) close(closer *call) {
	indexes := p.open[closer.name]
	first := indexes[len(indexes)-1]
	for _, c := range p.calls[first:] {
		if !c.closed && !c.closing && !c.empty {
			p.open[c.name] = p.open[c.name][:len(p.open[c.name])-1]
		}
	}
	c := p.calls[first]
	c.closed, c.innerStart, c.innerEnd, c.end = true, c.end, closer.start, closer.end
	c.calls = slices.Clone(p.calls[first+1:])
	p.calls = p.calls[:first+1]
}

// skipFence moves past a fenced block, if one starts here.
func (p *pairer) skipFence() bool {
	line, rest, _ := strings.Cut(p.text[p.pos:min(len(p.text), p.pos+maxShortcode)], "\n")
	opener, ok := markdown.ReadFence(line)
	if !ok || rest == "" {
		return false
	}
	start := p.pos
	p.pos += len(line) + 1
	if opener.Info == "" && isStray(opener, p.text[p.pos:]) {
		p.calls = append(p.calls, &call{shortcode: shortcode{name: strayFence, empty: true}, start: start, end: p.pos - 1})
		return true
	}
	shown := map[string]bool{} // the shortcodes that the code itself opens
	for line := range strings.Lines(p.text[p.pos:]) {
		code, _ := scanShortcode(strings.TrimLeft(line, ascii.Spaces+"`"))
		if code.closing && len(p.open[code.name]) > 0 && !shown[code.name] {
			p.pos += strings.Index(line, "{{") // The fence was left open.
			return true
		}
		shown[code.name] = true
		p.pos += len(line)
		if f, ok := markdown.ReadFence(line); ok && f.Closes(opener) {
			break
		}
	}
	return true
}

// isStray reports whether a fence without a language would run into a chooser, and end in the middle of
// its first example. Generated pages have such lines where a conversion left one behind.
func isStray(opener markdown.Fence, rest string) bool {
	hasChooser := false
	for line := range strings.Lines(rest) {
		if next, ok := markdown.ReadFence(line); ok {
			return hasChooser && next.Info != "" && next.Sign == opener.Sign
		}
		code, _ := scanShortcode(strings.TrimLeft(line, ascii.Spaces))
		hasChooser = hasChooser || code.name == "chooser"
	}
	return false
}

// codeSpanSize returns the size of the code span that starts s, or of its backticks if nothing closes them.
func codeSpanSize(s string) int {
	ticks := backticks(s)
	s = s[:min(len(s), ticks+maxShortcode)]
	for i := ticks; i < len(s); i++ {
		if s[i] == '\n' && ascii.OneOf(ascii.At(strings.TrimLeft(s[i+1:], " \t"), 0), "\n{") {
			break // The paragraph ends here.
		}
		if size := backticks(s[i:]); size == ticks {
			return i + size
		} else if size > 0 {
			i += size - 1
		}
	}
	return ticks
}

func backticks(s string) int { return len(s) - len(strings.TrimLeft(s, "`")) }

package syntax

import (
	"fmt"
	"math"
	"strings"

	"github.com/docgen/docgen/internal/prose/ascii"
	"github.com/docgen/docgen/internal/prose/tree"
)

// stretch is a part of a text, with the calls in it.
type stretch struct {
	text       string // the whole text, in which the offsets of the calls count
	start, end int
	calls      []*call
	lines      lineRange
	depth      int // of the shortcodes around it
}

func wholeText(text string, lines lineRange, depth int) stretch {
	return stretch{text: text, end: len(text), calls: findCalls(text), lines: lines, depth: depth}
}

// expandShortcodes makes the source from a text whose other tokens are marked.
func (j *job) expandShortcodes(text string) {
	lines := lineRange{first: j.FirstLine, highest: math.MaxInt}
	whole := wholeText(text, lines, 0)
	if len(whole.calls) == 0 {
		j.source, j.origins = text, []origin{{lines: lines}}
		return
	}
	j.addPiece(whole, "")
	j.joinPieces()
}

// addPiece makes a piece of a stretch, and returns its index.
func (j *job) addPiece(s stretch, margin string) int {
	p := &piece{margin: margin}
	j.pieces = append(j.pieces, p)
	index := len(j.pieces) - 1
	j.writeStretch(p, s)
	return index
}

func (j *job) writeStretch(p *piece, s stretch) {
	done, lines := s.start, s.lines
	for _, c := range s.calls {
		p.write(s.text[done:c.start], lines)
		lines = lines.after(s.text[done:c.start])
		j.writeCall(p, use{call: c, text: s.text, lines: lines, depth: s.depth})
		done, lines = c.end, lines.after(s.text[c.start:c.end])
	}
	p.write(s.text[done:s.end], lines)
}

// use is a call together with its place.
type use struct {
	*call
	text  string
	lines lineRange // from the start of the call
	depth int
}

func (u use) line() int { return u.lines.line(0) }

func (u use) typed() string { return u.text[u.start:u.end] }

func (u use) inner() stretch {
	lines := u.lines.after(u.text[u.start:max(u.start, u.innerStart)])
	return stretch{text: u.text, start: u.innerStart, end: u.innerEnd, calls: u.calls, lines: lines, depth: u.depth + 1}
}

// margin returns the indentation that the enclosed lines have in common with the call.
func (u use) margin() string {
	before := u.text[max(0, u.start-maxShortcode):u.start]
	before = strings.Map(func(r rune) rune {
		if r == '>' || r == '\t' {
			return r
		}
		return ' '
	}, before[strings.LastIndexByte(before, '\n')+1:])
	_, below, _ := strings.Cut(u.text[u.innerStart:u.innerEnd], "\n")
	for line := range strings.Lines(below) {
		if strings.Trim(line, ascii.Spaces+">") != "" {
			return commonPrefix(line, before)
		}
	}
	return before
}

// enclosedText returns what the call encloses, without its margin.
func (u use) enclosedText() string {
	enclosed := piece{margin: u.margin()}
	enclosed.write(u.text[u.innerStart:u.innerEnd], u.lines)
	return strings.Trim(string(enclosed.text), "\n")
}

// writeCall writes what stands for a call: text, the mark of a block, or nothing.
func (j *job) writeCall(p *piece, u use) {
	_, inTheme := j.Shortcodes[u.name]
	switch {
	case u.depth >= maxDepth && !inTheme:
		p.write(u.typed(), u.lines)
	case u.name == strayFence:
		j.report(tree.Problem{Kind: "stray fence", Message: "this line of backticks opens no code, and is left out", Hint: "remove it", Line: u.line()})
	case u.closing && (j.Guide || builtIn[u.name]):
		j.reportUnpaired(u, "closes nothing")
	case inTheme:
		j.writeThemed(p, u)
	case u.name == "include" && j.Include != nil:
		j.writeBlock(p, u, func() []*tree.Node { return j.include(u) })
		j.writeEnclosed(p, u)
	case builtIn[u.name]:
		j.writeBuiltIn(p, u)
	case j.Guide && hugoShortcodes[u.name] != nil:
		j.writeHugo(p, u)
	case j.Guide:
		j.reportCall(u, "unknown shortcode", "is not one that docgen or the theme has, and is left out", "define it in the theme's shortcodes/"+u.name+".md, or remove it")
		j.writeEnclosed(p, u)
	default:
		// A description may be speaking of some other template language.
		p.write(u.typed(), u.lines)
	}
}

func (j *job) writeBlock(p *piece, u use, blocks func() []*tree.Node) {
	p.write(j.mark(token{typed: u.typed(), blocks: blocks}), u.lines)
}

func (j *job) writeBuiltIn(p *piece, u use) {
	if !u.closed && !u.empty {
		j.reportUnpaired(u, "is never closed")
	}
	if !u.closed && u.name != "chooser" {
		return
	}
	index := j.addPiece(u.inner(), u.margin())
	j.writeBlock(p, u, func() []*tree.Node { return []*tree.Node{j.builtInBlock(u.shortcode, j.pieceBlocks(index))} })
}

func (j *job) writeEnclosed(p *piece, u use) {
	if u.closed {
		j.writeMarkdown(p, u, u.inner(), u.margin())
	}
}

// writeMarkdown puts one line right into the text around a call, and more than one into blocks of their own.
func (j *job) writeMarkdown(p *piece, u use, s stretch, margin string) {
	if !strings.Contains(s.text[s.start:s.end], "\n") {
		j.writeStretch(p, s)
		return
	}
	index := j.addPiece(s, margin)
	j.writeBlock(p, u, func() []*tree.Node { return j.pieceBlocks(index) })
}

func (j *job) reportUnpaired(u use, fault string) {
	j.reportCall(u, "unpaired shortcode", fault, fmt.Sprintf("pair each {{%% %s %%}} with a {{%% /%[1]s %%}}", u.name))
}

func (j *job) reportCall(u use, kind, fault, hint string) {
	j.report(tree.Problem{Kind: kind, Message: "the " + u.name + " shortcode " + fault, Hint: hint, Line: u.line()})
}

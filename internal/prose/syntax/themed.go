package syntax

import (
	"fmt"
	"strings"
)

// templateData is what a theme's shortcode is run with.
type templateData struct {
	code shortcode
	// Inner is the Markdown that the shortcode encloses.
	Inner string
}

// Get returns an argument by its name or, given a number, by its position.
func (d templateData) Get(key any) string {
	if position, ok := key.(int); ok {
		return d.code.argument("", position)
	}
	return d.code.argument(fmt.Sprint(key), -1)
}

// writeThemed runs one of the theme's shortcodes. What it writes may call others.
func (j *job) writeThemed(p *piece, u use) {
	if j.themeStopped {
		return
	}
	if u.depth >= maxDepth || j.themedBytes > maxThemedBytes {
		j.themeStopped = true
		j.reportCall(u, "bad shortcode", "and the theme's others after it are left out, as they nest too deep or write too much", "let no shortcode call itself")
		return
	}
	var out strings.Builder
	if err := j.Shortcodes[u.name].Execute(&out, templateData{code: u.shortcode, Inner: j.unmark(u.enclosedText())}); err != nil {
		j.reportCall(u, "bad shortcode", "failed: "+err.Error(), "a shortcode's template can use .Get and .Inner")
		j.writeEnclosed(p, u)
		return
	}
	j.themedBytes += out.Len() + len(u.name)
	j.writeResult(p, u, out.String())
}

// writeResult puts the Markdown that a shortcode gave in the place of its call.
func (j *job) writeResult(p *piece, u use, result string) {
	written := j.markTokens(Clean(strings.Trim(strings.TrimPrefix(result, byteOrderMark), "\r\n")))
	j.writeMarkdown(p, u, wholeText(written, themedLines(u, result, u.enclosedText()), u.depth+1), "")
}

// themedLines numbers what a shortcode wrote so that the enclosed text keeps its own lines.
func themedLines(u use, written, inner string) lineRange {
	lines := lineRange{first: u.line(), lowest: u.line(), highest: u.lines.after(u.typed()).line(0)}
	firstLine, _, _ := strings.Cut(inner, "\n")
	if before, _, found := strings.Cut(strings.TrimLeft(written, "\r\n"), firstLine); found && inner != "" {
		enclosed := u.text[u.innerStart:u.innerEnd]
		blankLines := len(enclosed) - len(strings.TrimLeft(enclosed, "\n"))
		lines.first = u.inner().lines.line(blankLines) - strings.Count(before, "\n")
	}
	return lines
}

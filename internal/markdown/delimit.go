package markdown

import "strings"

var destinationEscaper = strings.NewReplacer("(", "%28", ")", "%29", " ", "%20", "<", "%3C", ">", "%3E", "\n", "%0A", `\`, "%5C")

// Destination returns an address as it can stand between a link's parentheses.
func Destination(href string) string { return destinationEscaper.Replace(href) }

// CodeSpan returns code as a code span, on one line. It is empty if code is.
func CodeSpan(code string) string { return string(AppendCodeSpan(nil, code)) }

// AppendCodeSpan appends the [CodeSpan] of code.
func AppendCodeSpan(dst []byte, code string) []byte {
	if code == "" {
		return dst
	}
	code = strings.ReplaceAll(printable(code), "\n", " ")
	ticks := "`"
	if longest := longestBackticks(code); longest > 0 {
		ticks, code = strings.Repeat("`", longest+1), " "+code+" "
	}
	return appendAll(dst, ticks, code, ticks)
}

// CodeBlock returns code as a fenced block, without a final line break.
func CodeBlock(language, code string) string { return string(AppendCodeBlock(nil, language, code)) }

// AppendCodeBlock appends the [CodeBlock] of code.
func AppendCodeBlock(dst []byte, language, code string) []byte {
	fence := strings.Repeat("`", max(3, longestBackticks(code)+1))
	return appendAll(dst, fence, language, "\n", printable(code), "\n", fence)
}

func appendAll(dst []byte, parts ...string) []byte {
	for _, part := range parts {
		dst = append(dst, part...)
	}
	return dst
}

// Cell returns one line of Markdown as it can stand in a table.
func Cell(line string) string { return strings.ReplaceAll(line, "|", `\|`) }

// Quote returns blocks of Markdown as a block quote.
func Quote(blocks string) string { return indent(blocks, "> ", "> ") }

// Item returns blocks of Markdown as the item of a list, given its bullet, such as "- " or "1. ".
func Item(bullet, blocks string) string {
	return indent(blocks, bullet, strings.Repeat(" ", len(bullet)))
}

// indent puts first before the first line of text, and rest before the others.
func indent(text, first, rest string) string {
	lines := strings.Split(text, "\n")
	prefix := first
	for i, line := range lines {
		if line == "" {
			lines[i] = strings.TrimRight(prefix, " ")
		} else {
			lines[i] = prefix + line
		}
		prefix = rest
	}
	return strings.Join(lines, "\n")
}

func longestBackticks(s string) (longest int) {
	for {
		i := strings.IndexByte(s, '`')
		if i < 0 {
			return longest
		}
		rest := strings.TrimLeft(s[i:], "`")
		longest, s = max(longest, len(s)-i-len(rest)), rest
	}
}

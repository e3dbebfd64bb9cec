package prose

import "strings"

var destinationEscaper = strings.NewReplacer("(", "%28", ")", "%29", " ", "%20", "<", "%3C", ">", "%3E")

// Destination returns an address as it can stand between a Markdown link's parentheses.
func Destination(href string) string { return destinationEscaper.Replace(href) }

// CodeSpan returns code as a Markdown code span, on one line.
func CodeSpan(code string) string {
	if code = strings.ReplaceAll(code, "\n", " "); code == "" {
		return ""
	}
	ticks := strings.Repeat("`", longestBackticks(code)+1)
	if len(ticks) > 1 {
		code = " " + code + " "
	}
	return ticks + code + ticks
}

// CodeBlock returns code as a fenced Markdown block.
func CodeBlock(language, code string) string {
	fence := strings.Repeat("`", max(3, longestBackticks(code)+1))
	return fence + language + "\n" + code + "\n" + fence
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

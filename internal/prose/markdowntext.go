package prose

import "strings"

var markdownStyles = map[string]string{"em": "*", "strong": "**", "del": "~~"}

// markdownText prints inline nodes on one line, but for hard breaks.
func markdownText(inlines []*node, hardBreak string) string {
	var b strings.Builder
	for i, n := range inlines {
		switch n.kind {
		case kText, kName:
			text := n.text
			if i > 0 && inlines[i-1].kind == kBreak {
				text = strings.TrimLeft(text, spaces)
				b.WriteString(guardStart(escapeMarkdown(text)))
			} else {
				b.WriteString(escapeMarkdown(text))
			}
		case kCode:
			b.WriteString(CodeSpan(plain(n.kids)))
		case kStyle:
			inner := markdownText(n.kids, hardBreak)
			if core := strings.TrimSpace(inner); core != "" {
				sign := markdownStyles[n.tag]
				inner = strings.Replace(inner, core, sign+core+sign, 1)
			}
			b.WriteString(inner)
		case kLink:
			if plain(n.kids) == n.href && strings.Contains(n.href, "://") {
				b.WriteString("<" + n.href + ">")
			} else {
				b.WriteString("[" + markdownText(n.kids, " ") + "](" + Destination(n.href) + ")")
			}
		case kImage:
			b.WriteString("![" + escapeMarkdown(n.text) + "](" + Destination(n.href) + ")")
		case kBreak:
			b.WriteString(hardBreak)
		}
	}
	return b.String()
}

// escapeMarkdown adds a backslash only where a character could be taken for syntax.
func escapeMarkdown(text string) string {
	if !strings.ContainsAny(text, "\n\\`*_[]<&~") {
		return text
	}
	var b strings.Builder
	mayLink := strings.Count(text, "[") != strings.Count(text, "]") || strings.Contains(text, "](") || strings.Contains(text, "]:")
	for i := range len(text) {
		c, before, after := text[i], at(text, i-1), at(text, i+1)
		isLast, escape := i == len(text)-1, false
		switch c {
		case '\n':
			c = ' '
		case '`':
			escape = true
		case '\\':
			escape = !isAlnum(after)
		case '*':
			escape = i == 0 || isLast || !isSpace(before) || !isSpace(after)
		case '_':
			escape = !isAlnum(before) || !isAlnum(after)
		case '[', ']':
			escape = mayLink
		case '<':
			escape = isLast || !isSpace(after) && after != '='
		case '&':
			escape = entity.MatchString(text[i:min(i+36, len(text))])
		case '~':
			escape = before == '~' || after == '~'
		}
		if escape {
			b.WriteByte('\\')
		}
		b.WriteByte(c)
	}
	return b.String()
}

// guardStart keeps a line of text from opening a heading, quote, list or rule.
func guardStart(line string) string {
	digits := 0
	for isDigit(at(line, digits)) {
		digits++
	}
	if digits == 0 && (oneOf(at(line, 0), "#>=") || oneOf(at(line, 0), "-+") && oneOf(at(line, 1), " -")) ||
		digits > 0 && oneOf(at(line, digits), ".)") && at(line, digits+1) == ' ' {
		return line[:digits] + `\` + line[digits:]
	}
	return line
}

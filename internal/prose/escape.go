package prose

import (
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/util"
)

var (
	entity = regexp.MustCompile(`^&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,31});`)
	// patternSign matches what gives away a word as a regular expression or a network path.
	patternSign = regexp.MustCompile(`^["'(]*(?:\^|\\\\)|[^\\][\])][*+{$]|\(\?|\\[dwsp][^a-z]|\.[*+]`)
)

// unescape resolves entities and backslashes. Unless strict, a backslash goes only where it guards
// Markdown syntax, so that regular expressions and Windows paths read as typed.
func unescape(raw string, strict bool) string {
	if !strings.ContainsAny(raw, `\&`) {
		return raw
	}
	var b strings.Builder
	wordEnd, isPattern := 0, false
	for i := 0; i < len(raw); i++ {
		c := raw[i]
		if c == '&' {
			if match := entity.FindString(raw[i:min(i+36, len(raw))]); match != "" {
				b.WriteString(resolveEntity(match))
				i += len(match) - 1
				continue
			}
		}
		if next := at(raw, i+1); c == '\\' && util.IsPunct(next) {
			if !strict && i >= wordEnd {
				start := strings.LastIndexAny(raw[:i], spaces) + 1
				for wordEnd = i; !isSpace(at(raw, wordEnd)); {
					wordEnd++
				}
				isPattern = patternSign.MatchString(raw[start:wordEnd])
			}
			if !strict && (isPattern || !oneOf(next, "\\_*`[]<>#|~\"'&!")) {
				b.WriteByte(c)
			}
			c = next
			i++
		}
		b.WriteByte(c)
	}
	return b.String()
}

func resolveEntity(match string) string {
	if match[1] == '#' {
		return clean(html.UnescapeString(match))
	}
	if known, ok := util.LookUpHTML5EntityByName(match[1 : len(match)-1]); ok {
		return string(known.Characters)
	}
	return match
}

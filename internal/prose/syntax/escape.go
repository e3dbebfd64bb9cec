package syntax

import (
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/util"

	"github.com/docgen/docgen/internal/prose/ascii"
)

var (
	entity = regexp.MustCompile(`^&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,31});`)
	// patternSign matches what shows a word to be a regular expression or a network path.
	patternSign = regexp.MustCompile(`^["'(]*(?:\^|\\\\)|[^\\][\])][*+{$]|\(\?|\\[dwsp][^a-z]|\.[*+]`)
)

const (
	punctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
	// markupSigns are the characters that a description's writer has a reason to escape.
	markupSigns = "\\_*`[]<>#|~\"'&!"
	maxEntity   = 36
)

// unescape resolves entities and backslashes as CommonMark does.
func unescape(raw string) string { return resolveEscapes(raw, punctuation) }

// unescapeText resolves them in running text. In a description a backslash goes only where it guards
// markup, so that regular expressions and Windows paths read as typed.
func (j *job) unescapeText(raw string) string {
	if j.Guide || !strings.Contains(raw, `\`) {
		return unescape(raw)
	}
	var b strings.Builder
	for raw != "" {
		size := strings.IndexAny(raw, ascii.Spaces)
		if size < 0 {
			size = len(raw)
		}
		escapable := markupSigns
		if word := raw[:size]; strings.Contains(word, `\`) && patternSign.MatchString(word) {
			escapable = ""
		}
		size = min(size+1, len(raw))
		b.WriteString(resolveEscapes(raw[:size], escapable))
		raw = raw[size:]
	}
	return b.String()
}

// resolveEscapes resolves entities, and drops each backslash that guards one of escapable.
func resolveEscapes(raw, escapable string) string {
	if !strings.ContainsAny(raw, `\&`) {
		return raw
	}
	var b strings.Builder
	for raw != "" {
		piece, size := raw[:1], 1
		if next := ascii.At(raw, 1); raw[0] == '\\' && ascii.OneOf(next, escapable) {
			piece, size = raw[1:2], 2
		} else if raw[0] == '&' {
			if match := entity.FindString(raw[:min(maxEntity, len(raw))]); match != "" {
				piece, size = resolveEntity(match), len(match)
			}
		}
		b.WriteString(piece)
		raw = raw[size:]
	}
	return b.String()
}

func resolveEntity(match string) string {
	if match[1] == '#' {
		return Clean(html.UnescapeString(match))
	}
	if known, ok := util.LookUpHTML5EntityByName(match[1 : len(match)-1]); ok {
		return string(known.Characters)
	}
	return match
}

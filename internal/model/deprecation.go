package model

import (
	"regexp"
	"strings"
)

var (
	// notice matches words that deprecate the thing described, if they open a sentence. It wants a
	// capital, which sets it apart from a sentence about a field named "deprecated".
	notice = regexp.MustCompile(`(?:\*\*|\b)(?:Deprecated|DEPRECATED)(?:\*\*|[:.]|, use| -| \d| field|\s(?:in|since|as of)\s|\s*$)` +
		`|\bThis (?:field|property|argument|attribute|parameter|option|setting|API|resource|data source|function|type) ` +
		`(?:is|has been) (?:now )?deprecated\b(?: for\b)?`)
	// opens matches the text of a line that comes before a sentence. Kubernetes often leaves out the
	// stop, as in "a collection of Roles Deprecated in v1.17", so a name will do too.
	opens = regexp.MustCompile(`(?:^|[.!?][)"*]*\s+|\w [A-Z]\w+ |://\S+ )$`)
	// leadIn matches what stands before a notice that fills a callout.
	leadIn = regexp.MustCompile(`^(?:[~!-]?>\s*)?(?:\*\*\w+:?\*\*:?\s*)?$`)
	// remark matches a deprecation that is too much a part of its sentence to move.
	remark = regexp.MustCompile(`\bis (?:the|a) deprecated (?:field|alias)|\band now is deprecated|^\((?:\w+, )*Deprecated[,)]`)
	// bareMark matches a label that gives no reason.
	bareMark = regexp.MustCompile(`^(?i:(?:\*\*)?deprecated(?:\*\*)?\.(?:\*\*)?|\[deprecated\]:?)\s*`)
	listItem = regexp.MustCompile(`^\s*(?:[-*+|]|\d+\.)\s`)
	// advice matches a sentence that carries a notice on.
	advice       = regexp.MustCompile(`(?i)\b(?:use|instead|remov|deprecat|see|migrat|replac|favou?r|prefer|no longer|support|will)`)
	nextSentence = regexp.MustCompile(`\.\s+[A-Z]`)
)

// newDoc separates a deprecation from the description, so that a page says it once.
func newDoc(description, message string) Doc {
	if message = strings.TrimSpace(message); message != "" {
		if before, after, found := strings.Cut(description, message); found && standsAlone(before, after) {
			description = before + after
		}
		return Doc{Description: description, Deprecated: true, Deprecation: message}
	}
	// Examples and later sections speak of other things.
	intro, _, _ := strings.Cut(description, "```")
	intro, _, _ = strings.Cut(intro, "\n#")
	if !strings.Contains(intro, "eprecated") && !strings.Contains(intro, "DEPRECATED") {
		return Doc{Description: description}
	}
	if mark := bareMark.FindString(intro); mark != "" {
		return Doc{Description: description[len(mark):], Deprecated: true}
	}
	for _, match := range notice.FindAllStringIndex(intro, 20) {
		start := match[0]
		line := intro[strings.LastIndex(intro[:start], "\n")+1 : start]
		fillsLine := leadIn.MatchString(line)
		if !fillsLine && !opens.MatchString(line) || listItem.MatchString(line) ||
			strings.Count(line, "`")%2 == 1 || strings.HasSuffix(intro[:match[1]], " for") {
			continue
		}
		if strings.Count(line, "**")%2 == 1 || strings.Count(line, "(") > strings.Count(line, ")") {
			return Doc{Description: description, Deprecated: true} // moving it would split some markup
		}
		text, _, _ := strings.Cut(intro[start:], "\n\n")
		text, _, _ = strings.Cut(text, "\n{{")
		if start == 0 {
			text = withoutDescription(text)
		}
		before, after := description[:start], description[start+len(text):]
		if fillsLine {
			before = strings.TrimSuffix(before, line)
		}
		return Doc{Description: before + after, Deprecated: true, Deprecation: strings.TrimSpace(text)}
	}
	return Doc{Description: description, Deprecated: remark.MatchString(intro)}
}

// withoutDescription cuts a paragraph that opens with a notice where the description itself begins.
func withoutDescription(text string) string {
	breaks := nextSentence.FindAllStringIndex(text, -1)
	for i, at := range breaks {
		start, end := at[1]-1, len(text)
		if i+1 < len(breaks) {
			end = breaks[i+1][0]
		}
		if !advice.MatchString(text[start:end]) && strings.Count(text[:start], "**")%2 == 0 {
			return text[:start]
		}
	}
	return text
}

// standsAlone reports whether the text between before and after is whole sentences at a line's end.
func standsAlone(before, after string) bool {
	before = strings.TrimRight(before, " ")
	return (before == "" || strings.HasSuffix(before, "\n") || strings.HasSuffix(before, ".")) &&
		(after == "" || after[0] == '\n')
}

package model

import (
	"regexp"
	"strings"
)

var (
	// notice matches the start of a sentence that deprecates the thing described. It wants a capital,
	// which sets it apart from a sentence about a field named "deprecated".
	notice = regexp.MustCompile(`(?:\*\*|\b)(?:Deprecated|DEPRECATED)(?:\*\*|[:.]|, use| -| \d| field|\s(?:in|since|as of)\s|\s*$)` +
		`|\bThis (?:field|property|argument|attribute|parameter|option|API|resource|data source|function|type) ` +
		`(?:is|has been) (?:now )?deprecated\b(?: for\b)?`)
	// remark matches a deprecation that is too much a part of its sentence to move.
	remark = regexp.MustCompile(`\b(?:is (?:the|a) deprecated (?:field|alias)|and now is deprecated|^\(Deprecated\))`)
	// leadIn matches what stands before a notice that fills a callout.
	leadIn   = regexp.MustCompile(`^[~!-]?>\s*(?:\*\*\w+:?\*\*:?\s*)?$`)
	bareMark = regexp.MustCompile(`^(?:\*\*)?(?i:deprecated)(?:\*\*)?\.(?:\*\*)?\s*`)
	listItem = regexp.MustCompile(`^\s*(?:[-*+|]|\d+\.)\s`)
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
	for _, match := range notice.FindAllStringIndex(intro, -1) {
		start := match[0]
		line := intro[strings.LastIndex(intro[:start], "\n")+1 : start]
		if listItem.MatchString(line) || strings.Count(line, "`")%2 == 1 || strings.HasSuffix(intro[:match[1]], " for") {
			continue
		}
		text, _, _ := strings.Cut(intro[start:], "\n\n")
		text, _, _ = strings.Cut(text, "\n{{")
		before, after := description[:start], description[start+len(text):]
		if leadIn.MatchString(line) {
			before = strings.TrimSuffix(before, line)
		} else if strings.ContainsAny(line, "*(>") && !strings.HasSuffix(line, ". ") {
			return Doc{Description: description, Deprecated: true} // moving it would split some markup
		}
		return Doc{Description: before + after, Deprecated: true, Deprecation: strings.TrimSpace(text)}
	}
	return Doc{Description: description, Deprecated: remark.MatchString(intro)}
}

// standsAlone reports whether the text between before and after is whole sentences at a line's end.
func standsAlone(before, after string) bool {
	before = strings.TrimRight(before, " ")
	return (before == "" || strings.HasSuffix(before, "\n") || strings.HasSuffix(before, ".")) &&
		(after == "" || after[0] == '\n')
}

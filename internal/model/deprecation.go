package model

import (
	"regexp"
	"slices"
	"strings"
)

// Many schemas deprecate a thing only in its description. The patterns here find the usual ways to say
// so. They would rather miss a deprecation than strike out something that is in use.
var (
	// notice matches words that deprecate the thing described, if they open a sentence. It wants a
	// capital, which sets it apart from a sentence about a field named "deprecated". Its group is the
	// noun by which the sentence calls the thing.
	notice = regexp.MustCompile(`(?:\*\*|\b)(?:Deprecated|DEPRECATED)` +
		`(?:\*\*(?:[:.]|\s+[^a-z\s]|\s*$)|[:.]|, use| (?:[\d.]+ )?- |\s(?:in|since|as of)\s(?:v?\d|version|favou?r)|\s*$)` +
		`|\bThis (data source|\w+) (?:is|has been) (?:now )?deprecated\b`)
	// condition matches the words after a notice that limit it to some cases.
	condition = regexp.MustCompile(`^,?\s+(?:for|if|when|whenever|unless|only|on|once|after|with|except|where|while)\b`)
	// sentenceEnd matches text after which a new sentence starts.
	sentenceEnd = regexp.MustCompile(`(?:^\s*|[.!?][)"*]*\s+|\n\s*\n\s*|://\S+\s+)$`)
	// abbreviation matches a full stop that ends no sentence.
	abbreviation = regexp.MustCompile(`(?i)\b(?:e\.g|i\.e|vs)\.\s+$`)
	// These notices are clear even where the sentence before lacks its stop: the first anywhere, as in
	// Kubernetes' "a collection of Roles Deprecated in v1.17 in favor of", and the second on a new line.
	datedNotice    = regexp.MustCompile(`^Deprecated in v\d[\d.]* in favor`)
	advisingNotice = regexp.MustCompile(`^\W*(?:Deprecated|DEPRECATED)\W*: (?:[Pp]lease )?[Uu]se\b`)
	// calloutStart matches what stands before a notice that fills a callout.
	calloutStart = regexp.MustCompile(`^(?:[~!-]?>\s*)?(?:\*\*\w+:?\*\*:?\s*)?$`)
	// listStart matches the start of a list of values, of which "Deprecated" may be one or describe one.
	listStart = regexp.MustCompile(`(?m)^\s*(?:[-*+|]|\d+\.)\s|:\n|(?i:\b(?:values|states|statuses|options|one of)\b)[^.]*:\s+\W*\w+\W*(?::| -)`)
	// bareLabel matches a label that gives no reason.
	bareLabel = regexp.MustCompile(`^(?i:(?:\*\*)?deprecated(?:\*\*)?\.(?:\*\*)?|\[deprecated\]:?)\s*`)
	// remark matches a deprecation that is too much a part of its sentence to move.
	remark = regexp.MustCompile(`^\((?:\w+, )*Deprecated[,)]|\bThe field is [\w ]+, and now is deprecated`)
	// namedRemark is like remark, but counts only if the name that it captures is the subject's.
	namedRemark = regexp.MustCompile(`^(\w+) is (?:the|a) deprecated (?:field|alias)\b`)
	// advice matches a sentence that carries a notice on.
	advice       = regexp.MustCompile(`(?i)\b(?:use|instead|remov|deprecat|see|migrat|replac|favou?r|prefer|no longer|support|will)`)
	nextSentence = regexp.MustCompile(`\.\s+[A-Z]`)
	// aboutDeprecation matches the name of a field or a value that reports on other things' deprecation.
	aboutDeprecation = regexp.MustCompile(`^(?i:(?:is_?)?deprecated|deprecation.*)$`)
)

// maxNotices bounds the work on a description that says "Deprecated" again and again.
const maxNotices = 20

// subject is the thing that a description is about.
type subject struct {
	name  string
	nouns []string // by which its description may call it, as in "This field is deprecated"
}

var (
	memberNouns = []string{"API", "resource", "data source", "function", "method", "component", "type"}
	fieldNouns  = []string{"field", "property", "argument", "attribute", "parameter", "option", "setting"}
)

func memberSubject(m *Member) subject { return subject{m.Name, memberNouns} }

func fieldSubject(f *Field) subject { return subject{f.Name, fieldNouns} }

// newDoc separates a deprecation from the description, so that a page says it once.
func newDoc(about subject, description, message string) Doc {
	message = strings.TrimSpace(message)
	if message != "" {
		if before, after, found := strings.Cut(description, message); found && standsAlone(before, after) {
			description = before + after
		}
		return Doc{Description: description, Deprecated: true, Deprecation: message}
	}
	// Examples and later sections speak of other things.
	intro, _, _ := strings.Cut(description, "```")
	intro, _, _ = strings.Cut(intro, "\n#")
	saysDeprecated := strings.Contains(intro, "precated") || strings.Contains(intro, "DEPRECATED")
	if !saysDeprecated || aboutDeprecation.MatchString(about.name) {
		return Doc{Description: description}
	}
	if label := bareLabel.FindString(intro); label != "" {
		return Doc{Description: description[len(label):], Deprecated: true}
	}
	for _, match := range notice.FindAllStringSubmatchIndex(intro, maxNotices) {
		start, end := match[0], match[1]
		if hasNoun := match[2] >= 0; hasNoun {
			if !slices.Contains(about.nouns, intro[match[2]:match[3]]) || condition.MatchString(intro[end:]) {
				continue
			}
		}
		if opensSentence(intro, start) {
			return withNoticeMoved(description, intro, start)
		}
	}
	named := namedRemark.FindStringSubmatch(intro)
	isRemarked := remark.MatchString(intro) || named != nil && strings.EqualFold(named[1], about.name)
	return Doc{Description: description, Deprecated: isRemarked}
}

// opensSentence reports whether a sentence of the description's own starts at that offset: one that is
// not in a code span or a list.
func opensSentence(intro string, start int) bool {
	before, line := intro[:start], lastPart(intro[:start], "\n")
	if listStart.MatchString(lastPart(before, "\n\n")) || strings.Count(line, "`")%2 == 1 {
		return false
	}
	switch {
	case line != "" && calloutStart.MatchString(line),
		line == "" && advisingNotice.MatchString(intro[start:]),
		datedNotice.MatchString(intro[start:]):
		return true
	}
	return sentenceEnd.MatchString(before) && !abbreviation.MatchString(before)
}

// lastPart returns what follows the last separator, or the whole text if it has none.
func lastPart(text, separator string) string {
	if at := strings.LastIndex(text, separator); at >= 0 {
		return text[at+len(separator):]
	}
	return text
}

// withNoticeMoved makes the notice at that offset, to the end of its paragraph, the reason for deprecation.
func withNoticeMoved(description, intro string, start int) Doc {
	line := lastPart(intro[:start], "\n")
	insideMarkup := strings.Count(line, "**")%2 == 1 || strings.Count(line, "(") > strings.Count(line, ")")
	if insideMarkup {
		return Doc{Description: description, Deprecated: true}
	}
	reason, _, _ := strings.Cut(intro[start:], "\n\n")
	reason, _, _ = strings.Cut(reason, "\n{{")
	if start == 0 {
		reason = withoutDescription(reason)
	}
	before, after := description[:start], description[start+len(reason):]
	if calloutStart.MatchString(line) {
		before = strings.TrimSuffix(before, line)
	}
	return Doc{Description: before + after, Deprecated: true, Deprecation: strings.TrimSpace(reason)}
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

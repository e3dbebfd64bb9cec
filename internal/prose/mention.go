package prose

import (
	"regexp"
	"strings"
)

// mention links a code span or a name to what it names, if the site has that.
func (j *job) mention(n *node) *node {
	name := n
	if len(n.kids) == 1 {
		name = n.kids[0]
	}
	for _, candidate := range spellingsOf(name) {
		if candidate == "" || strings.ContainsAny(candidate, spaces) {
			continue
		}
		if field, ok := j.siblingField(candidate); ok {
			return j.fieldLink(field, n)
		}
		if href, ok := j.ask().Mention(candidate); ok {
			return j.mentionLink(href, n)
		}
	}
	return n
}

// spellingsOf returns the ways to look a name up. Only some languages put the package in a name.
func spellingsOf(name *node) []string {
	if name.kind != kName {
		return []string{name.text}
	}
	return []string{name.spelling.in(""), name.spelling.in("typescript")}
}

func (j *job) mentionLink(href string, text *node) *node {
	j.links = append(j.links, Link{Href: href, Written: plain([]*node{text}), Line: text.line})
	return &node{kind: kLink, href: href, kids: []*node{text}}
}

func (j *job) siblingField(name string) (Target, bool) {
	if j.sibling == nil {
		return Target{}, false
	}
	return j.sibling(name)
}

// fieldLink links the name of a field, in the reader's spelling in place of the written one.
func (j *job) fieldLink(field Target, written *node) *node {
	name := j.nameNode(&spelling{names: field.Names})
	if written.kind == kCode {
		name = wrap(kCode, name)
	}
	name.line = written.line
	return j.mentionLink(field.Href, name)
}

const wordSigns = "./:_-"

var (
	// apiVersion matches the first word of a kind as Kubernetes writes it: "batch/v1 CronJob".
	apiVersion = regexp.MustCompile(`(?:^|/)v[0-9]+(?:(?:alpha|beta)[0-9]+)?$`)
	// replacementBefore and replacementAfter match what stands around a word that names a replacement.
	replacementBefore = regexp.MustCompile(`(?i)\b(?:use|using|set|see|favou?r of|replaced (?:by|with)|superseded by|(?:renamed|moved|migrate|switch) to)(?: the)?(?: new)? ["']?$`)
	replacementAfter  = regexp.MustCompile(`^["']?(?:\s+(?:field|property|attribute|argument|parameter|input|output|block|instead)\b|[.,;]?\s*$|[.,;]\s)`)
)

// appendWords adds the text of a deprecation note, with links on the words that name something.
func (j *job) appendWords(out []*node, n *node) []*node {
	done := 0
	for start := 0; start < len(n.text); start++ {
		if !isAlnum(n.text[start]) {
			continue
		}
		link, end := j.wordLink(n, start)
		if link != nil {
			out = append(out, textNode(n.text[done:start]), link)
			done = end
		}
		start = end
	}
	return append(out, textNode(n.text[done:]))
}

// wordLink returns the link for the word at start, or nil, and where the word ends.
func (j *job) wordLink(n *node, start int) (link *node, end int) {
	word := wordAt(n.text, start)
	end = start + len(word)
	if isSpace(at(n.text, end)) && isUpper(at(n.text, end+1)) && apiVersion.MatchString(word) {
		kind := wordAt(n.text, end+1)
		if href, ok := j.ask().Mention(word + "/" + kind); ok {
			end += 1 + len(kind)
			return j.mentionLink(href, &node{text: n.text[start:end], line: n.line}), end
		}
	}
	written := &node{text: word, line: n.line}
	if field, ok := j.siblingField(word); ok && namesField(n.text[:start], word, n.text[end:]) {
		return j.fieldLink(field, written), end
	}
	if href, ok := j.ask().Mention(word); ok {
		return j.mentionLink(href, written), end
	}
	return nil, end
}

func wordAt(text string, start int) string {
	end := start
	for isAlnum(at(text, end)) || oneOf(at(text, end), wordSigns) {
		end++
	}
	return strings.TrimRight(text[start:end], wordSigns)
}

// namesField tells the name of a field from an ordinary word that is spelled the same, such as
// "version" in "removed in the next version".
func namesField(before, word, after string) bool {
	if strings.Contains(word, "_") || word[1:] != strings.ToLower(word[1:]) && word != strings.ToUpper(word) {
		return true
	}
	const reach = 32
	return replacementBefore.MatchString(before[max(0, len(before)-reach):]) && replacementAfter.MatchString(after[:min(len(after), reach)])
}

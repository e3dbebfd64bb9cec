package prose

import (
	"fmt"
	"net/url"
	"strings"
)

// markRefs swaps each ref and relref shortcode for a mark.
func (j *job) markRefs(text string) string {
	if !strings.Contains(text, "ref") || !strings.Contains(text, "{{") {
		return text
	}
	var b strings.Builder
	for {
		i := strings.Index(text, "{{")
		if i < 0 {
			return b.String() + text
		}
		b.WriteString(text[:i])
		code, size := scanShortcode(text[i:])
		if argument := code.argument("path", 0); (code.name == "ref" || code.name == "relref") && argument != "" {
			b.WriteString(j.mark(token{typed: text[i : i+size], argument: argument}))
		} else {
			size = 1
			b.WriteByte('{')
		}
		text = text[i+size:]
	}
}

// inSchema tells Pulumi's ref, which names a part of a schema, from Hugo's, which names a page.
func (t *token) inSchema() bool { return strings.Contains(t.argument, "#/") }

// refNode returns the link that a ref in running text stands for.
func (j *job) refNode(t *token, line int) *node {
	if !t.inSchema() {
		return &node{kind: kLink, href: j.mark(*t), line: line, kids: []*node{textNode(t.argument)}}
	}
	s, href := j.refTarget(t, line)
	name := wrap(kCode, j.nameNode(s))
	if href == "" {
		return name
	}
	return &node{kind: kLink, href: href, resolved: true, line: line, kids: []*node{name}}
}

// refTarget looks a ref up. One that leads nowhere still reads as the name that it ends with.
func (j *job) refTarget(t *token, line int) (s *spelling, href string) {
	name := t.argument
	if decoded, err := url.PathUnescape(name); err == nil {
		name = clean(decoded)
	}
	s = &spelling{names: map[string]string{"": name[strings.LastIndexAny(name, "/:")+1:]}}
	target, ok := j.ask().Ref(t.argument)
	if !ok {
		j.report(Problem{
			Kind:    "unknown ref",
			Message: fmt.Sprintf("ref %s names nothing in this site", t.argument),
			Hint:    "write it as #/resources/TOKEN, #/functions/TOKEN or #/types/TOKEN",
			Link:    t.argument,
			Line:    line,
		})
	}
	for language, name := range target.Names {
		s.names[language] = name
	}
	return s, target.Href
}

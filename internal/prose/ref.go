package prose

import (
	"maps"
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

// namesSchemaPart tells the argument of Pulumi's ref from that of Hugo's, which names a page.
func namesSchemaPart(argument string) bool { return strings.Contains(argument, "#/") }

// refNode returns the link that a ref in running text stands for.
func (j *job) refNode(t *token, line int) *node {
	text := textNode(t.argument)
	if namesSchemaPart(t.argument) {
		text = wrap(kCode, j.refName(t.argument))
	}
	return &node{kind: kLink, href: t.argument, isRef: true, line: line, kids: []*node{text}}
}

// refName returns the name of what a ref leads to. One that leads nowhere reads as the name that it ends with.
func (j *job) refName(ref string) *node {
	name := ref
	if decoded, err := url.PathUnescape(name); err == nil {
		name = clean(decoded)
	}
	s := &spelling{names: map[string]string{"": name[strings.LastIndexAny(name, "/:")+1:]}}
	target, _ := j.ask().Ref(ref)
	maps.Copy(s.names, target.Names)
	return j.nameNode(s)
}

// setDestination gives a link or an image its destination as written, with each ref as its argument.
func (j *job) setDestination(n *node, marked string) {
	before, t, _ := j.cutToken(marked)
	n.isRef = before == "" && t != nil && t.spelling == nil
	n.href = plain(j.expand(nil, marked, 0, func(t *token, _ int) *node {
		if t.spelling != nil {
			return textNode(t.spelling.in(""))
		}
		return textNode(t.argument)
	}))
}

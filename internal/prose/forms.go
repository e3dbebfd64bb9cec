package prose

import (
	"slices"
	"strings"
)

const (
	classSpan = `<span data-form="class">`
	dictSpan  = `<span data-form="dict">`
	spanEnd   = "</span>"
	// spanCost is what a difference costs besides its code. Anything shorter is cheaper to print twice
	// than to share between two differences.
	spanCost = len(classSpan) + len(dictSpan) + 2*len(spanEnd)
)

// mergeForms returns highlighted code in both forms, with what they have in common printed once.
func mergeForms(class, dict string) string {
	var m formMerger
	classLines, dictLines := atomsByLine(class), atomsByLine(dict)
	// A form may need an import that the other does not. So the lines are paired from the top for as
	// long as they are equal, and from the bottom after that.
	for len(classLines) > 0 && len(dictLines) > 0 && slices.Equal(classLines[0], dictLines[0]) {
		m.same(classLines[0])
		classLines, dictLines = classLines[1:], dictLines[1:]
	}
	paired := min(len(classLines), len(dictLines))
	classRest, dictRest := len(classLines)-paired, len(dictLines)-paired
	m.differ(slices.Concat(classLines[:classRest]...), slices.Concat(dictLines[:dictRest]...))
	for i := range paired {
		m.line(classLines[classRest+i], dictLines[dictRest+i])
	}
	m.flush()
	return m.out.String()
}

// atomsByLine cuts highlighted code into what a span may not cut: elements, words and runs of spaces.
func atomsByLine(html string) (lines [][]string) {
	var line []string
	for html != "" {
		size := 1
		switch html[0] {
		case '\n':
		case '<':
			size = strings.Index(html, "</i>") + len("</i>")
		case ' ':
			size = len(html) - len(strings.TrimLeft(html, " "))
		default:
			size = strings.IndexAny(html, " \n<")
			if size < 0 {
				size = len(html)
			}
		}
		line = append(line, html[:size])
		if html[0] == '\n' || size == len(html) {
			lines, line = append(lines, line), nil
		}
		html = html[size:]
	}
	return lines
}

// formMerger gathers one difference at a time, and the common code that has followed it.
type formMerger struct {
	out                 strings.Builder
	class, dict, common []byte
}

func (m *formMerger) line(class, dict []string) {
	shortest := min(len(class), len(dict))
	head, tail := 0, 0
	for head < shortest && class[head] == dict[head] {
		head++
	}
	for head+tail < shortest && class[len(class)-1-tail] == dict[len(dict)-1-tail] {
		tail++
	}
	m.same(class[:head])
	m.differ(class[head:len(class)-tail], dict[head:len(dict)-tail])
	m.same(class[len(class)-tail:])
}

func (m *formMerger) same(atoms []string) { m.common = appendAll(m.common, atoms) }

func (m *formMerger) differ(class, dict []string) {
	if len(class)+len(dict) == 0 {
		return
	}
	if len(m.class)+len(m.dict) == 0 || len(m.common) > spanCost {
		m.flush()
	}
	m.class = appendAll(append(m.class, m.common...), class)
	m.dict = appendAll(append(m.dict, m.common...), dict)
	m.common = m.common[:0]
}

func (m *formMerger) flush() {
	if len(m.class) > 0 {
		m.out.WriteString(classSpan + string(m.class) + spanEnd)
	}
	if len(m.dict) > 0 {
		m.out.WriteString(dictSpan + string(m.dict) + spanEnd)
	}
	m.out.Write(m.common)
	m.class, m.dict, m.common = m.class[:0], m.dict[:0], m.common[:0]
}

func appendAll(out []byte, atoms []string) []byte {
	for _, atom := range atoms {
		out = append(out, atom...)
	}
	return out
}

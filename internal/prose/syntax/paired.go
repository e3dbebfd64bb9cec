package syntax

import (
	"regexp"
	"strings"

	"github.com/docgen/docgen/internal/markdown"
)

// pairedTags holds the elements of a guide that have both their tags outside of code. A tag without its
// other half is a placeholder, as "<your-org>" is, or is only being spoken of.
type pairedTags struct {
	names map[string]bool
	// ends leads from the offset of an opening tag to the offset after its closing tag.
	ends map[int]int
}

var anyTag = regexp.MustCompile(`^<(/?)([a-zA-Z][a-zA-Z0-9-]*)(?:\s[^<>]*?)?(/?)>`)

// paired reads the tags of the source, on its first call.
func (j *job) paired() *pairedTags {
	if j.pairedTags == nil {
		j.pairedTags = pairTags(j.source)
	}
	return j.pairedTags
}

func pairTags(source string) *pairedTags {
	paired := &pairedTags{names: map[string]bool{}, ends: map[int]int{}}
	open := map[string][]int{}
	var fences markdown.Fences
	for at := 0; at < len(source); {
		rest, size := source[at:], 1
		if at == 0 || source[at-1] == '\n' {
			if line, _, _ := strings.Cut(rest, "\n"); fences.InCode(line) {
				at += len(line) + 1
				continue
			}
		}
		switch rest[0] {
		case '`':
			size = codeSpanSize(rest)
		case '<':
			tag := anyTag.FindStringSubmatch(rest)
			if tag == nil {
				break
			}
			name, isClosing, isEmpty := strings.ToLower(tag[2]), tag[1] != "", tag[3] != ""
			size = len(tag[0])
			if last := len(open[name]) - 1; isClosing && last >= 0 {
				paired.names[name], paired.ends[open[name][last]] = true, at+size
				open[name] = open[name][:last]
			} else if !isClosing && !isEmpty {
				open[name] = append(open[name], at)
			}
		}
		at += size
	}
	return paired
}

// closes reports whether the text closes an element of a name. Descriptions are too loosely written for
// their code to be told apart beforehand.
func (j *job) closes(name string) bool {
	if j.Guide {
		return j.paired().names[name]
	}
	return j.has("</" + name + ">")
}

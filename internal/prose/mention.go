package prose

import (
	"regexp"
	"strings"

	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/prose/ascii"
	"github.com/docgen/docgen/internal/prose/tree"
)

// mention links a code span or a name to what it names, if the site has that.
func (j *job) mention(n *tree.Node) *tree.Node {
	name := n
	if len(n.Children) == 1 {
		name = n.Children[0]
	}
	for _, candidate := range spellingsOf(name) {
		if candidate == "" || strings.ContainsAny(candidate, ascii.Spaces) {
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

// spellingsOf returns the ways to look a name up: as written, and in the spelling with the most
// dots, since only some languages put the package in a name.
func spellingsOf(name *tree.Node) []string {
	if name.Kind != tree.Name {
		return []string{name.Text}
	}
	qualified := ""
	for _, id := range languages.All {
		if spelled := name.Spelling.In(string(id)); strings.Count(spelled, ".") > strings.Count(qualified, ".") {
			qualified = spelled
		}
	}
	return []string{name.Spelling.In(""), qualified}
}

func (j *job) mentionLink(href string, text *tree.Node) *tree.Node {
	j.links = append(j.links, Link{Href: href, Written: tree.Plain([]*tree.Node{text}), Line: text.Line})
	return &tree.Node{Kind: tree.Link, Href: href, Children: []*tree.Node{text}}
}

func (j *job) siblingField(name string) (Target, bool) {
	if j.sibling == nil {
		return Target{}, false
	}
	return j.sibling(name)
}

// fieldLink links the name of a field, in the reader's spelling in place of the written one.
func (j *job) fieldLink(field Target, written *tree.Node) *tree.Node {
	name := tree.NewName(&tree.Spelling{Names: field.Names}, j.languages[0])
	if written.Kind == tree.Code {
		name = tree.Wrap(tree.Code, name)
	}
	name.Line = written.Line
	return j.mentionLink(field.Href, name)
}

const wordSigns = "./:_-"

var (
	// apiVersion matches the first word of a kind as Kubernetes writes it: "batch/v1 CronJob".
	apiVersion = regexp.MustCompile(`(?:^|/)v[0-9]+(?:(?:alpha|beta)[0-9]+)?$`)
	// replacementBefore and replacementAfter match what stands around a word that names a replacement.
	replacementBefore = regexp.MustCompile(`(?i)\b(?:use|using|set|see|favou?r of|replaced (?:by|with)|superseded by|(?:renamed|moved|migrate|switch) to)(?: the)?(?: new)? ["']?$`)
	replacementAfter  = regexp.MustCompile(`^["']?(?:\s+(?:field|property|attribute|argument|parameter|input|output|block|instead|which)\b|[.,;]?\s*$|[.,;]\s)`)
)

// appendWords adds the text of a deprecation note, with links on the words that name something.
func (j *job) appendWords(out []*tree.Node, n *tree.Node) []*tree.Node {
	done := 0
	for start := 0; start < len(n.Text); start++ {
		if !ascii.IsAlnum(n.Text[start]) {
			continue
		}
		link, end := j.wordLink(n, start)
		if link != nil {
			out = append(out, tree.NewText(n.Text[done:start]), link)
			done = end
		}
		start = end
	}
	return append(out, tree.NewText(n.Text[done:]))
}

// wordLink returns the link for the word at start, or nil, and where the word ends.
func (j *job) wordLink(n *tree.Node, start int) (link *tree.Node, end int) {
	word := wordAt(n.Text, start)
	end = start + len(word)
	if ascii.IsSpace(ascii.At(n.Text, end)) && ascii.IsUpper(ascii.At(n.Text, end+1)) && apiVersion.MatchString(word) {
		kind := wordAt(n.Text, end+1)
		// The note on a list names its items in the plural.
		for _, name := range []string{kind, strings.TrimSuffix(kind, "s")} {
			if href, ok := j.ask().Mention(word + "/" + name); ok {
				end += 1 + len(kind)
				return j.mentionLink(href, &tree.Node{Text: n.Text[start:end], Line: n.Line}), end
			}
		}
	}
	written := &tree.Node{Text: word, Line: n.Line}
	if field, ok := j.siblingField(word); ok && namesField(n.Text[:start], word, n.Text[end:]) {
		return j.fieldLink(field, written), end
	}
	if href, ok := j.ask().Mention(word); ok {
		return j.mentionLink(href, written), end
	}
	return nil, end
}

func wordAt(text string, start int) string {
	end := start
	for ascii.IsAlnum(ascii.At(text, end)) || ascii.OneOf(ascii.At(text, end), wordSigns) {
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

package prose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/prose/guess"
	"github.com/docgen/docgen/internal/prose/syntax"
	"github.com/docgen/docgen/internal/prose/tree"
)

// job is the reading of one text.
type job struct {
	*Parser
	page   Page
	guide  bool   // written for this site, and so read as standard Markdown
	source Source // of a guide

	// These are set for a deprecation note.
	mentionWords bool
	sibling      func(name string) (Target, bool)

	asked     bool // the result depends on the Site
	needsPage bool // the result depends on the Page

	ids        map[string]string // from a fragment as an author would write it to the id
	idList     []string
	links      []Link
	code       []Code
	signatures map[string]*tree.Node // not nil for an addition
	problems   []Problem
}

// parse returns the blocks of a text, with all but their ids and links in final form.
func (j *job) parse(text string) []*tree.Node {
	blocks, problems := syntax.Parse(text, syntax.Options{
		Guide:      j.guide,
		FirstLine:  max(j.source.Line, 1),
		Language:   j.languages[0],
		RefNames:   j.refNames,
		Include:    j.source.Include,
		Shortcodes: j.source.Shortcodes,
	})
	j.problems = problems
	if j.signatures != nil {
		blocks = tree.Rewrite(blocks, j.cutSignatures)
	}
	j.listCode(blocks)
	return guess.Apply(guess.Context{Guide: j.guide, Languages: j.languages}, blocks)
}

func (j *job) refNames(ref string) map[string]string {
	target, _ := j.ask().Ref(ref)
	return target.Names
}

func (j *job) listCode(blocks []*tree.Node) {
	tree.Walk(blocks, func(n *tree.Node) bool {
		if n.Kind == tree.Fence && !isMarked(n, "signature") {
			j.code = append(j.code, Code{Language: n.Tag, Info: n.Info, Text: n.Text, Line: n.Line, File: n.Href})
			// The forms of code depend on the package that it is printed for.
			j.asked = j.asked || j.hasForms(n)
		}
		return !n.HoldsInlines()
	})
}

func (j *job) summary(blocks []*tree.Node) Summary {
	inlines := guess.Summary(blocks)
	return Summary{HTML: j.print(inlines, format{}), Text: tree.Plain(inlines)}
}

func (j *job) report(p Problem) { j.problems = append(j.problems, p) }

func sortByLine(problems []Problem) {
	slices.SortStableFunc(problems, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
}

func (j *job) field(text string) *Document { return j.document(j.part(j.fieldBlocks(text))) }

func (j *job) fieldBlocks(text string) []*tree.Node {
	blocks := j.parse(text)
	levelHeadings(blocks)
	j.link(blocks)
	return blocks
}

func (j *job) document(body Part) *Document {
	sortByLine(j.problems)
	return &Document{Body: body, IDs: j.idList, Links: j.links, Code: j.code, Problems: j.problems}
}

func (j *job) description(blocks []*tree.Node) *Description {
	s := guess.Divide(blocks)
	j.identify(s.Body, s.Examples, s.Imports)
	for _, section := range [][]*tree.Node{s.SeeAlso, s.Body, s.Examples, s.Imports} {
		j.link(section)
	}
	intro, examples, after := guess.SplitExamples(s.Examples)
	d := &Description{
		Document:      *j.document(j.part(s.Body)),
		SeeAlso:       j.part(s.SeeAlso),
		ExamplesIntro: j.part(intro),
		AfterExamples: j.part(after),
		Import:        j.part(s.Imports),
	}
	for _, blocks := range examples {
		d.Examples = append(d.Examples, j.example(blocks))
	}
	if len(j.signatures) > 0 {
		d.Signatures = map[string]Signature{}
	}
	for language, fence := range j.signatures {
		d.Signatures[language] = Signature{Code: fence.Text, Part: j.part([]*tree.Node{fence})}
	}
	return d
}

func (j *job) example(blocks []*tree.Node) Example {
	heading := blocks[0]
	if heading.Kind != tree.Heading {
		return Example{Body: j.part(blocks)}
	}
	return Example{Title: tree.OneLine(heading.Children), ID: heading.ID, Heading: j.part(blocks[:1]), Body: j.part(blocks[1:])}
}

// cutSignatures moves the fences that are marked as signatures from blocks to the job.
func (j *job) cutSignatures(blocks []*tree.Node) (rest []*tree.Node) {
	for _, n := range blocks {
		if n.Kind == tree.Fence && isMarked(n, "signature") {
			j.signatures[n.Tag] = n
		} else {
			rest = append(rest, n)
		}
	}
	return rest
}

// isMarked reports whether a word follows the language of a fence.
func isMarked(fence *tree.Node, word string) bool {
	return strings.Contains(fence.Info, word) && slices.Contains(strings.Fields(fence.Info)[1:], word)
}

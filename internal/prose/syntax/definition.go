package syntax

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/util"

	"github.com/docgen/docgen/internal/prose/tree"
)

// parseContext notes which link definitions are used.
type parseContext struct {
	parser.Context
	job *job
}

func jobOf(pc parser.Context) *job { return pc.(parseContext).job }

func (c parseContext) Reference(label string) (parser.Reference, bool) {
	reference, ok := c.Context.Reference(label)
	if ok {
		c.job.usedLabels[label] = true
	}
	return reference, ok
}

// findDefinitions notes where each link label is first defined.
func (j *job) findDefinitions(parent ast.Node) {
	for child := parent.FirstChild(); child != nil && child.Type() == ast.TypeBlock; child = child.NextSibling() {
		definition, ok := child.(*ast.LinkReferenceDefinition)
		if !ok {
			j.findDefinitions(child)
			continue
		}
		label := util.ToLinkReference(definition.Label)
		if _, seen := j.definitions[label]; !seen {
			j.definitions[label] = definition.Pos()
		}
	}
}

// linkOffset returns where the destination of a link is written, which may be in a definition.
func (j *job) linkOffset(link ast.Node, reference *ast.ReferenceLink) int {
	if reference == nil {
		return link.Pos()
	}
	return j.definitions[util.ToLinkReference(reference.Value)]
}

var addressLike = regexp.MustCompile(`/|^[#\x02]|^mailto:|\.(?:md|html|png|svg)\b`)

// appendDefinition shows a definition that no link uses, since "[default]: none" was meant as text.
// In a guide, one that gives an address is only left over, and "[//]: # (words)" is a comment anywhere.
func (j *job) appendDefinition(out []*tree.Node, d *ast.LinkReferenceDefinition) []*tree.Node {
	isComment := len(d.Destination) == 0 || bytes.Equal(d.Destination, []byte("#"))
	if j.usedLabels[util.ToLinkReference(d.Label)] || isComment || j.Guide && addressLike.Match(d.Destination) {
		return out
	}
	return appendInlines(out, j.appendTokens(nil, j.unescapeText(j.lines(d)), j.lineAt(d.Pos())))
}

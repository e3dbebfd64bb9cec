package syntax

import (
	"cmp"
	"path"
	"strings"

	"github.com/docgen/docgen/internal/credential"
	"github.com/docgen/docgen/internal/prose/tree"
)

const byteOrderMark = "\uFEFF"

// include returns the block of code for {{< include "PATH" >}}.
func (j *job) include(u use) []*tree.Node {
	name := j.unmark(cmp.Or(u.argument("path", 0), u.argument("file", 0), u.argument("src", 0)))
	if name == "" {
		j.reportCall(u, "bad include", "names no file", `write {{< include "../examples/main.py" >}}`)
		return nil
	}
	file, code, err := j.Include(name)
	if err != nil {
		missing := &tree.Node{Kind: tree.DeadLink, Href: name, Title: err.Error(), Line: u.line()}
		missing.Children = []*tree.Node{tree.Wrap(tree.Code, tree.NewText(name))}
		return []*tree.Node{tree.Wrap(tree.Paragraph, missing)}
	}
	info := cmp.Or(j.unmark(u.argument("lang", 1)), tree.LanguageOfExtension(path.Ext(name)))
	blocks := j.appendFence(nil, info, credential.Mask(Clean(strings.TrimPrefix(code, byteOrderMark))), 1)
	for _, fence := range blocks {
		fence.Href = file
	}
	return blocks
}

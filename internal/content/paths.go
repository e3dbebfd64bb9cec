package content

import (
	"path"
	"strings"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/docgen/docgen/internal/model"
)

func isMarkdown(name string) bool { return strings.EqualFold(path.Ext(name), ".md") }

func isIndex(name string) bool { return name == "index" || name == "_index" }

// pageDir is the folder of the page that a Markdown file, or a folder's index, becomes.
func (f *Folder) pageDir(name string) string {
	if isMarkdown(name) {
		name = name[:len(name)-len(".md")]
	}
	dir := f.Mount
	parts := strings.Split(name, "/")
	for i, part := range parts {
		if part != "." && (!isIndex(part) || i < len(parts)-1) {
			plain, _, _ := transform.String(transform.Chain(norm.NFD, runes.Remove(runes.In(unicode.Mn))), part) // é becomes e
			dir += model.Slug(strings.Join(strings.Fields(plain), "-")) + "/"
		}
	}
	return dir
}

// filePath is where any other file goes: beside the pages of its folder, under its own name.
func (f *Folder) filePath(name string) string {
	dir, base := path.Split(name)
	if strings.HasPrefix(dir, ".well-known/") {
		return f.Mount + name
	}
	return f.pageDir(dir+"index") + base
}

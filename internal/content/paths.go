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

// IsMarkdown reports whether a file of this name is a guide.
func IsMarkdown(name string) bool {
	return strings.EqualFold(path.Ext(name), ".md") || strings.EqualFold(path.Ext(name), ".markdown")
}

// stem is a file's own name without its extension.
func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

func isIndex(name string) bool {
	return IsMarkdown(name) && strings.EqualFold(strings.TrimPrefix(stem(name), "_"), "index")
}

func isReadme(name string) bool { return IsMarkdown(name) && strings.EqualFold(stem(name), "README") }

// folderPath is where a folder of the tree appears in the site.
func (t *tree) folderPath(dir string) string {
	sitePath := t.Mount
	for part := range strings.SplitSeq(dir, "/") {
		if part != "." {
			sitePath += model.Slug(strings.Join(strings.Fields(withoutAccents(part)), "-")) + "/"
		}
	}
	return sitePath
}

func withoutAccents(text string) string {
	plain, _, _ := transform.String(transform.Chain(norm.NFD, runes.Remove(runes.In(unicode.Mn))), text)
	return plain
}

// pagePath is the folder of the page that a Markdown file becomes.
func (t *tree) pagePath(name string) string {
	if isIndex(name) {
		return t.folderPath(path.Dir(name))
	}
	return t.folderPath(strings.TrimSuffix(name, path.Ext(name)))
}

// filePath is where any other file goes: beside the pages of its folder, under its own name.
func (t *tree) filePath(name string) string {
	if strings.HasPrefix(name, wellKnown+"/") {
		return t.Mount + name
	}
	return t.folderPath(path.Dir(name)) + path.Base(name)
}

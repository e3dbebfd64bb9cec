package source

import (
	"bytes"
	"context"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/docgen/docgen/internal/textfile"
)

var includeShortcode = regexp.MustCompile(`\{\{[<%]\s*include\b`)

// workingTreeEquals reports whether the schema and docs on disk would give the same pages as a tag's. Line
// ends do not count. Whatever cannot be read counts as a difference.
func (r *repository) workingTreeEquals(ctx context.Context, tagged Entry, spec Spec) bool {
	onDisk, err := os.ReadFile(spec.Schema)
	if err != nil {
		return false
	}
	committed, err := r.objects.read(tagged.ID)
	if err != nil || !bytes.Equal(onDisk, committed.data) && !bytes.Equal(textfile.Decode(onDisk), textfile.Decode(committed.data)) {
		return false
	}
	if spec.Docs == "" || r.pathOf(spec.Docs) == "" {
		return true
	}
	absolute := filepath.Join(existingParent(spec.Docs))
	docs, err := textsIn(os.DirFS(filepath.Dir(absolute)), filepath.Base(absolute))
	if err != nil {
		return false
	}
	if tagged.Docs.FS == nil {
		return len(docs) == 0
	}
	taggedDocs, err := textsIn(tagged.Docs.FS, tagged.Docs.Path)
	if err != nil || !maps.EqualFunc(docs, taggedDocs, bytes.Equal) {
		return false
	}
	for _, text := range docs {
		if includeShortcode.Match(text) { // Any file of the repository may be part of a guide.
			_, err := r.git(ctx, "", "diff", "--quiet", "--no-ext-diff", "refs/tags/"+tagged.Tag, "--")
			return err == nil
		}
	}
	return true
}

// textsIn returns the content of a file, or of the files in a folder that are not hidden, by path from root.
func textsIn(files fs.FS, root string) (map[string][]byte, error) {
	texts := map[string][]byte{}
	err := fs.WalkDir(files, root, func(name string, entry fs.DirEntry, err error) error {
		isLeftOut := name != root && (strings.HasPrefix(path.Base(name), ".") || path.Base(name) == "node_modules")
		switch {
		case err != nil:
			return err
		case entry.IsDir() && isLeftOut:
			return fs.SkipDir
		case entry.IsDir() || isLeftOut:
			return nil
		}
		data, err := fs.ReadFile(files, name)
		texts[strings.TrimPrefix(name, root+"/")] = textfile.Decode(data)
		return err
	})
	return texts, err
}

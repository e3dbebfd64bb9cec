package render

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/diag"
)

// folder is a folder of guides and other files, and the place in the site where it appears.
type folder struct {
	site        *Site
	root, mount string
}

// walk adds the folder's files.
func (f *folder) walk() {
	output, _ := os.Stat(f.site.cfg.Output) // it need not exist
	_ = fs.WalkDir(os.DirFS(f.root), ".", func(name string, entry fs.DirEntry, err error) error {
		file := filepath.Join(f.root, filepath.FromSlash(name))
		hidden := name != "." && strings.HasPrefix(path.Base(name), ".") && name != ".well-known"
		switch {
		case err != nil:
		case entry.IsDir():
			if info, _ := entry.Info(); hidden || info != nil && output != nil && os.SameFile(info, output) {
				return fs.SkipDir
			}
		case hidden || strings.HasSuffix(name, "~"):
		case !entry.Type().IsRegular() && !f.leadsToFile(name):
			err = errors.New("this is neither a file nor a symbolic link to one in the same folder; copy it in")
		default:
			err = f.add(name, file)
		}
		if err != nil {
			f.site.report(asDiagnostics(err, diag.Place{File: file})...)
		}
		return nil
	})
}

func (f *folder) leadsToFile(name string) bool {
	root, err := os.OpenRoot(f.root)
	if err != nil {
		return false
	}
	defer func() { _ = root.Close() }()
	info, err := root.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

// read refuses a symbolic link that leads out of the folder, which could publish any file.
func (f *folder) read(name string) ([]byte, error) {
	file, err := os.OpenInRoot(f.root, filepath.FromSlash(name))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(file)
}

func isMarkdown(name string) bool { return strings.EqualFold(path.Ext(name), ".md") }

func isIndex(name string) bool { return name == "index" || name == "_index" }

// pageDir is the folder of the page that a Markdown file, or a folder's index, becomes.
func (f *folder) pageDir(name string) string {
	if isMarkdown(name) {
		name = name[:len(name)-len(".md")]
	}
	dir := f.mount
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
func (f *folder) filePath(name string) string {
	dir, base := path.Split(name)
	if strings.HasPrefix(dir, ".well-known/") {
		return f.mount + name
	}
	return f.pageDir(dir+"index") + base
}

func (f *folder) add(name, file string) error {
	if !isMarkdown(name) {
		target := f.filePath(name)
		if err := f.site.claim(target, file); err != nil {
			return err
		}
		f.site.files[target] = func(dst []byte) ([]byte, error) {
			content, err := f.read(name)
			if err != nil {
				return dst, diag.Errorf(diag.Place{File: file}, "%v", err)
			}
			return append(dst, content...), nil
		}
		return nil
	}
	text, err := f.read(name)
	if err != nil {
		return err
	}
	text = source.Text(text)
	if err := source.CheckUTF8(file, text); err != nil {
		return err
	}
	parsed, problems := prose.ParseGuide(string(text))
	if f.site.reportProse(diag.Place{File: file}, problems); parsed.Draft {
		return nil
	}
	g := &guide{Guide: parsed, folder: f, name: name, file: file, dir: f.pageDir(name)}
	if err := f.site.claim(g.dir+htmlFile, file); err != nil {
		return err
	}
	f.site.addGuide(g)
	return nil
}

// claim reserves a path, and the folders above it, for a file of the content or the theme. Case is ignored, as some
// disks do.
func (s *Site) claim(target, file string) error {
	key, owners := strings.ToLower(target), s.owners
	p, base := s.pageAt(key)
	takesText := isMarkdown(file) && p != nil && (p.dir == "" || p.kind == "package")
	owner := cmp.Or(owners[key], owners[key+"/"])
	for dir := path.Dir(key); dir != "."; dir = path.Dir(dir) {
		owner, owners[dir+"/"] = cmp.Or(owner, owners[dir]), file
	}
	switch {
	case owner != "":
		return fmt.Errorf("it would be published at %s, which clashes with %s; rename one of them", target, owner)
	case s.files[key] != nil || s.pages[key+"/"] != nil || p != nil && base == htmlFile && !takesText,
		strings.HasPrefix(key, dataDir), strings.HasPrefix(key, assetDir):
		return fmt.Errorf("it would be published at %s, which docgen generates; rename it", target)
	}
	owners[key] = file
	return nil
}

package theme

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/docgen/docgen/render/diag"
	"github.com/docgen/docgen/themes"
)

// extensions gives the folders of a theme, and the one sort of file that each is for. Static takes any.
var extensions = map[string]string{"templates": ".html", "css": ".css", "js": ".js", "shortcodes": ".md", "static": ""}

// readFiles reads the default theme, and then the site's own files over it.
func (l *loader) readFiles() {
	l.readLayer(themes.Default(), func(string) string { return "" })
	if l.cfg.Theme == "" {
		return
	}
	own, err := l.boundary.Sub(l.cfg.Theme)
	if err != nil {
		l.fail(l.cfg.Place("theme"), err)
		return
	}
	l.readLayer(own, l.ownFile)
	l.warnOfStrayFiles(own)
}

// ownFile names a file of the site's own theme as problems do.
func (l *loader) ownFile(name string) string { return filepath.Join(l.cfg.Theme, name) }

func (l *loader) readLayer(layer fs.FS, fileOf func(name string) string) {
	visit := func(name string, entry fs.DirEntry, err error) error {
		_, isThemeFolder := extensions[name]
		switch {
		case isThemeFolder && errors.Is(err, fs.ErrNotExist):
			return nil // A theme needs none of its folders.
		case err == nil && isHidden(name) && entry.IsDir():
			return fs.SkipDir
		case err == nil && (isHidden(name) || entry.IsDir()):
			return nil
		}
		var data []byte
		if err == nil {
			data, err = fs.ReadFile(layer, name)
		}
		if err != nil {
			l.fail(diag.Place{File: fileOf(name)}, err)
			return nil
		}
		isOwn := fileOf(name) != ""
		if !isOwn || !isEarlierDefault(name, data) {
			l.files[name] = Source{File: fileOf(name), Text: data}
		}
		return nil
	}
	for folder := range extensions {
		_ = fs.WalkDir(layer, folder, visit) // visit keeps every error as a problem.
	}
}

func isHidden(name string) bool {
	return strings.HasPrefix(path.Base(name), ".") && name != "static/.well-known"
}

// warnOfStrayFiles looks outside the theme's folders, for files that were meant to be in one.
func (l *loader) warnOfStrayFiles(own fs.FS) {
	folders := slices.Sorted(maps.Keys(extensions))
	entries, _ := fs.ReadDir(own, ".") // If this fails, so has reading the folders.
	for _, entry := range entries {
		name := entry.Name()
		if slices.Contains(folders, name) || isHidden(name) {
			continue
		}
		if !entry.IsDir() {
			l.warnIfMisplaced(name)
			continue
		}
		if hint := diag.DidYouMean(name, folders); hint != "" {
			l.warn(l.cfg.Theme, fmt.Sprintf("the folder %q is not used", name), hint)
			continue
		}
		// Another folder may hold what the theme is made from, so only a default file's name counts there.
		inside, _ := fs.ReadDir(own, name)
		for _, file := range inside {
			if defaultNamed(file.Name()) != "" {
				l.warnIfMisplaced(name + "/" + file.Name())
			}
		}
	}
}

// defaultNamed returns the path of the default theme's file that has this name, or "".
func defaultNamed(base string) string {
	for folder := range extensions {
		if _, err := fs.Stat(themes.Default(), folder+"/"+base); err == nil {
			return folder + "/" + base
		}
	}
	return ""
}

// warnIfMisplaced warns of an unused file whose name says that it belongs in one of the theme's folders.
func (l *loader) warnIfMisplaced(name string) {
	base := path.Base(name)
	target := defaultNamed(base)
	for _, folder := range []string{"templates", "css", "js"} {
		if path.Ext(base) == extensions[folder] {
			target = folder + "/" + base
		}
	}
	if target != "" {
		l.warn(l.ownFile(name), "this file is not used where it is", "move it to "+l.ownFile(target))
	}
}

// warnOfUnusedFiles looks in the theme's folders, for files of another sort than the folder is for.
func (l *loader) warnOfUnusedFiles() {
	for name, file := range l.files {
		folder, _, _ := strings.Cut(name, "/")
		want := extensions[folder]
		if want == "" || want == path.Ext(name) || slices.Contains(l.Inputs, file.File) {
			continue
		}
		hint := "move it to " + l.ownFile("static") + " to publish it"
		for _, other := range []string{"templates", "css", "js"} {
			if path.Ext(name) == extensions[other] && folder != "shortcodes" {
				hint = "move it to " + l.ownFile(other)
			}
		}
		if folder == "shortcodes" {
			hint = "a shortcode is Markdown, in a file named NAME.md"
		}
		l.warn(file.File, fmt.Sprintf("this file is not used, as %s/ is for %s files", folder, want), hint)
	}
}

func (l *loader) warn(file, message, hint string) {
	l.problems = append(l.problems, diag.Diagnostic{Kind: "unused theme file", Place: diag.Place{File: file}, Message: message, Hint: hint})
}

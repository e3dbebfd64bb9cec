package content

import (
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/diskpath"
)

// This file finds what guides link to beyond the listings of their folders.

// projectImages is the folder, beside a tree's pages, for the images that it takes from elsewhere in the project.
const projectImages = "project-images"

var (
	imageExtension = regexp.MustCompile(`(?i)\.(?:png|jpe?g|gif|webp|avif|svg|bmp|ico)\b`)
	// leavesFolder matches the start of a link that goes up a folder, or starts at the project's root.
	leavesFolder = regexp.MustCompile(`\.\./|(?:[\s(<"'=]|\]:)/\S`)
)

func isImage(name string) bool {
	extension := path.Ext(name)
	return extension != "" && imageExtension.FindString(extension) == extension
}

// MayAskForFiles reports whether reading the guide could open a file that no listing has.
func (g *Guide) MayAskForFiles() bool {
	mayIncludeFiles := strings.Contains(g.Text, "include") || len(g.tree.reader.Shortcodes) > 0
	return g.tree.IsOneFile() || mayIncludeFiles || imageExtension.MatchString(g.Text) && leavesFolder.MatchString(g.Text)
}

// UnlistedFile finds the file that a link names, if the site may publish it although no listing has it.
// The result is nil if there is no such file, or if it is known already.
func (g *Guide) UnlistedFile(target string) *File {
	t, name := g.tree, g.nameOf(target)
	_, isKnown := t.sitePaths[name]
	isHiddenOrAbove := strings.Contains("/"+name, "/.")
	switch {
	case isKnown, IsMarkdown(name):
		return nil
	case t.IsOneFile() && !isHiddenOrAbove:
		return t.fileBeside(name)
	case isImage(name):
		return t.projectImage(name)
	}
	return nil
}

// fileBeside serves a guide that stands alone: its folder is a whole project, and is not listed.
func (t *tree) fileBeside(name string) *File {
	info, err := fs.Stat(t.files, name)
	if err == nil && info.IsDir() {
		return nil
	}
	t.reader.noteAskedFor(t, name)
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	return t.newFile(name, t.filePath(name))
}

// projectImage copies an image into the site, because a repository's page about it cannot be shown as one.
func (t *tree) projectImage(name string) *File {
	info, exists := t.statBeyondGuides(name)
	fromRoot := t.pathFromRoot(name)
	if !exists || !info.Mode().IsRegular() || !isImage(fromRoot) {
		return nil
	}
	t.reader.noteAskedFor(t, name)
	sitePath := t.filePath(path.Join(projectImages, fromRoot))
	if t.reader.projectImages[sitePath] {
		t.place(name, sitePath) // This is another way to an image that the site has already.
		return nil
	}
	t.reader.projectImages[sitePath] = true
	return t.newFile(name, sitePath)
}

// statBeyondGuides describes a file or a folder of the project that lies in no folder of guides. What
// such a folder has and the site lacks, such as a draft, is meant to stay out of sight.
func (t *tree) statBeyondGuides(name string) (info fs.FileInfo, exists bool) {
	abs := t.absolute(name)
	if slices.ContainsFunc(t.reader.guideFolders, func(folder string) bool { return isWithin(folder, abs) }) {
		return nil, false
	}
	files, name, err := t.projectFile(name)
	if err != nil {
		return nil, false
	}
	info, err = fs.Stat(files, name)
	return info, err == nil
}

// pathFromRoot is the path in the project of something that exists, or "" if that lies outside.
func (t *tree) pathFromRoot(name string) string {
	if t.FS != nil {
		return path.Join(filepath.ToSlash(t.dir), name)
	}
	target, err := diskpath.Real(t.fileName(name))
	if err != nil || !t.reader.boundary.holds(target) {
		return ""
	}
	fromRoot, _ := filepath.Rel(t.reader.boundary.root, target) // Both are absolute.
	return filepath.ToSlash(fromRoot)
}

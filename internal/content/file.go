package content

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/docgen/docgen/internal/linkcheck"
)

const wellKnown = ".well-known"

// hostFiles matches what hosts, browsers and crawlers look for at a site's root, with no link to it.
var hostFiles = []string{
	wellKnown + "/**", "CNAME", "_redirects", "_headers", "_routes.json", "vercel.json", "staticwebapp.config.json",
	"404.html", "{robots,humans,ads,app-ads,security,llms}.txt", "sitemap*.xml",
	"favicon*.{ico,png,svg}", "apple-touch-icon*.png", "*.webmanifest", "browserconfig.xml",
	"google[0-9a-f][0-9a-f][0-9a-f][0-9a-f]*.html", "BingSiteAuth.xml",
}

// File is a file beside the guides, which is copied as it is if it is published.
type File struct {
	// Path is where it would be published, from the site's root.
	Path string
	// Source is the file as problems name it.
	Source string

	tree *tree
	name string
}

func (t *tree) newFile(name, sitePath string) *File {
	f := &File{Path: sitePath, Source: t.fileName(name), tree: t, name: name}
	t.place(name, f.Path)
	return f
}

// Read returns the file's bytes.
func (f *File) Read() ([]byte, error) {
	files, name, err := f.tree.projectFile(f.name)
	if err != nil {
		return nil, problemWith(f.Source, err)
	}
	content, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, problemWith(f.Source, err)
	}
	return content, nil
}

// Links lists the links of a page or a style sheet. A file that cannot be read has none, and is reported
// when it is published.
func (f *File) Links() []linkcheck.Written {
	if !linkcheck.HasLinks(f.name) {
		return nil
	}
	text, _ := f.Read()
	return linkcheck.LinksIn(f.name, text)
}

// IsWanted reports whether the file is published even if nothing links to it, as a host's own file or
// because the config's publish list names it.
func (f *File) IsWanted() bool {
	isHostFile := slices.ContainsFunc(hostFiles, func(pattern string) bool { return doublestar.MatchUnvalidated(pattern, f.Path) })
	return isHostFile || slices.ContainsFunc(f.tree.reader.publish, func(pattern string) bool {
		return matches(pattern, f.name) || matches(pattern, f.Path)
	})
}

// IsOnDisk is false for a file of a repository's history.
func (f *File) IsOnDisk() bool { return f.tree.FS == nil }

// matches reports whether a pattern of the publish list names a file, or is the plain name of a folder above it.
func matches(pattern, name string) bool {
	pattern = cleanPattern(pattern)
	return doublestar.MatchUnvalidated(pattern, name) || strings.HasPrefix(name, pattern+"/")
}

func cleanPattern(pattern string) string { return strings.TrimPrefix(path.Clean("/"+pattern), "/") }

// publishNamesHidden reports whether the publish list spells out a name that starts with a dot. A
// wildcard does not match one, so that "downloads/*" leaves downloads/.env at home.
func (t *tree) publishNamesHidden(name string) bool {
	for _, pattern := range t.reader.publish {
		parts := strings.Split(cleanPattern(pattern), "/")
		for i, part := range parts {
			upToName := strings.Join(parts[:i+1], "/")
			if part == path.Base(name) && (doublestar.MatchUnvalidated(upToName, name) || doublestar.MatchUnvalidated(upToName, t.filePath(name))) {
				return true
			}
		}
	}
	return false
}

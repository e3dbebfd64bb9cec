package render

import (
	"bytes"
	"maps"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/linkcheck"
	"github.com/docgen/docgen/internal/reference"
	sitetheme "github.com/docgen/docgen/internal/theme"
)

// addUsedFiles adds the files beside the guides that the site uses. The theme must have been loaded.
func (s *Site) addUsedFiles() {
	frame := reference.Frame{Shortcodes: s.theme.Shortcodes, Links: s.frameLinks(), Inputs: s.Inputs()}
	s.report(s.pages.AddUsedFiles(frame)...)
	for path, file := range s.pages.Files {
		s.addFile(path, func(dst []byte) ([]byte, error) {
			content, err := file.Read()
			if !file.IsOnDisk() {
				content = linkcheck.MarkArchived(path, content)
			}
			return append(dst, content...), err
		})
	}
}

// frameLinks lists the links of the header and the theme.
func (s *Site) frameLinks() []reference.FrameLink {
	var links []reference.FrameLink
	add := func(from string, written []linkcheck.Written) {
		for _, link := range written {
			links = append(links, reference.FrameLink{From: from, Href: link.Href})
		}
	}
	for _, link := range s.cfg.Links {
		// As in a guide, a path may start from the site's root as well as from the host's.
		add("", []linkcheck.Written{{Href: link.URL}, {Href: strings.TrimPrefix(link.URL, "/")}})
	}
	for _, file := range s.theme.Sources {
		if isStyleSheet(file) {
			add(reference.AssetDir, linkcheck.LinksIn(file.File, file.Text))
		} else {
			add("", linkcheck.LinksIn(file.File, withoutActions(file.Text)))
		}
	}
	for _, path := range slices.Sorted(maps.Keys(s.theme.Static)) {
		// A file of the content takes the place of the theme's, and so is used.
		add("", []linkcheck.Written{{Href: (&url.URL{Path: path}).String()}})
		add(path, linkcheck.LinksIn(path, s.theme.Static[path].Text))
	}
	return links
}

func isStyleSheet(file sitetheme.Source) bool {
	return !strings.EqualFold(filepath.Ext(file.File), ".html")
}

var templateAction = regexp.MustCompile(`(?s)\{\{.*?\}\}`)

// withoutActions leaves the HTML of a template on its lines, so that "{{.Root}}a/" reads as "a/".
func withoutActions(text []byte) []byte {
	return templateAction.ReplaceAllFunc(text, func(action []byte) []byte {
		return bytes.Repeat([]byte("\n"), bytes.Count(action, []byte("\n")))
	})
}

package render

import (
	"fmt"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/reference"
)

// addRedirects adds the pages at the old addresses of renamed resources.
func (s *Site) addRedirects() {
	for dir, redirect := range s.pages.Redirects {
		s.addFile(dir+reference.HTMLFile, func(dst []byte) ([]byte, error) {
			here := location{dir: dir}
			return s.theme.Execute(dst, "redirect.html", Redirect{
				Link:       Link{Text: redirect.Name, URL: here.relative(redirect.Href)},
				Site:       s.siteInfo(here.linkTo("")),
				HeadScript: s.theme.InlineScripts["slash"] + s.theme.InlineScripts["redirect"],
			})
		})
	}
}

// pinnedDir is the folder that a package's newest version will have once it is old, or "" if it has no version.
func pinnedDir(series *catalog.Series) string {
	if series.Newest.Version == "" {
		return ""
	}
	return model.VersionDir(series.Newest.Name, series.Newest.Version) + "/"
}

// addPinnedRedirects leads from NAME@NEWEST/ to NAME/ on hosts that read _redirects. On others, the 404
// page does it. The site's own rules come first, and so win.
func (s *Site) addPinnedRedirects() {
	const name = "_redirects"
	var rules []byte
	for _, series := range s.pages.Catalog.Series {
		if pinned := pinnedDir(series); pinned != "" {
			rules = fmt.Appendf(rules, "%s* %s:splat 302\n", s.pages.BasePath+pinned, s.pages.BasePath+series.Newest.Dir)
		}
	}
	if rules == nil {
		return
	}
	own := s.files[name]
	if own == nil {
		s.addFile(name, fixed(rules))
		return
	}
	s.addFile(name, func(dst []byte) ([]byte, error) {
		dst, err := own(dst)
		return append(append(dst, '\n'), rules...), err
	})
}

func (s *Site) appendNotFound(dst []byte) ([]byte, error) {
	return s.appendHTML(dst, reference.NotFound(), location{root: s.pages.BasePath})
}

package reference

import (
	"github.com/docgen/docgen/internal/content"
	"github.com/docgen/docgen/render/config"
)

// findRepository looks for the project's repository among the addresses that the site shows.
func (s *Site) findRepository(cfg *config.Config) content.Repository {
	var shown []string
	for _, link := range cfg.Links {
		shown = append(shown, link.URL)
	}
	for _, series := range s.Catalog.Series {
		shown = append(shown, series.Newest.Info.Repository)
	}
	return content.FindRepository(cfg, shown)
}

// repositoryLink is the address in the repository of a file that a guide links to, such as ../LICENSE, or "".
func (s *Site) repositoryLink(g *content.Guide, target string) string {
	if g.IsOnDisk() {
		return s.Repository().ViewURL(g, target, "")
	}
	// A source's tags may be those of another repository than the config's.
	v := s.versionAt(g.Dir)
	if v == nil || !s.reader.IsInRepository(v.Source.Docs) {
		return ""
	}
	return s.Repository().ViewURL(g, target, v.Tag)
}

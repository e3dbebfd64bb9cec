package render

import (
	"path"

	"github.com/docgen/docgen/render/diag"
)

// Locate names the place to mend a link, given the file that has it and its destination as written
// there. The place is zero if the link comes from neither a guide nor a description.
func (s *Site) Locate(name, href string) diag.Place {
	dir, _ := path.Split(name)
	t := s.pages.Topic(dir)
	if t == nil {
		return diag.Place{}
	}
	for _, text := range s.pages.Page(t, s.pages.Catalog.Languages).Texts {
		for _, link := range text.Doc.Links {
			if (location{dir: dir}).relative(link.Href) != href {
				continue
			}
			return text.PlaceOf(link.Line)
		}
	}
	return diag.Place{}
}

package render

import (
	"github.com/docgen/docgen/internal/content"
	"github.com/docgen/docgen/internal/reference"
)

// editing says where the project's files can be edited.
type editing = content.Repository

func (s *Site) findEditing() editing { return s.pages.Repository() }

// editURL is the address at which the guide on a page can be edited, or "".
func (s *Site) editURL(t *reference.Topic) string {
	guide := s.pages.GuideShownOn(t)
	if guide == nil || !guide.IsOnDisk() {
		return ""
	}
	return s.theme.editing().EditURL(guide.File)
}

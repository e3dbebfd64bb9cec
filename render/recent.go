package render

import (
	"sync/atomic"

	"github.com/docgen/docgen/internal/reference"
)

// recentPages keeps the last few pages that were made for HTML. A build asks for a page's Markdown
// next, and making the page again would take an eighth of its time.
type recentPages struct {
	pages [16]atomic.Pointer[reference.Page]
	added atomic.Uint64
}

func (r *recentPages) add(page *reference.Page) {
	r.pages[r.added.Add(1)%uint64(len(r.pages))].Store(page)
}

// find returns the page of a topic, or nil if it is not among the last few.
func (r *recentPages) find(t *reference.Topic) *reference.Page {
	for i := range r.pages {
		if page := r.pages[i].Load(); page != nil && page.Topic == t {
			return page
		}
	}
	return nil
}

package reference

import (
	"net/url"
	"strings"

	"github.com/docgen/docgen/internal/prose"
)

// HeaderHref says where a link in the site's header leads. A relative address is from the site's root.
// One that starts with a slash is read as in a guide, and stays as it is unless it means a part of this site.
func (s *Site) HeaderHref(written string) string {
	address, err := url.Parse(written)
	if err != nil || address.IsAbs() || address.Host != "" {
		return written
	}
	if !strings.HasPrefix(written, "/") {
		return prose.Root + written
	}
	href, ok := resolver{Site: s}.Page(address.Path)
	if !ok {
		return written
	}
	queryAndFragment := url.URL{RawQuery: address.RawQuery, Fragment: address.Fragment}
	return href + queryAndFragment.String()
}

package source

import (
	"context"
	"regexp"
	"strings"

	"github.com/docgen/docgen/render/diag"
)

// urlSource is a schema at an http or https address.
type urlSource struct{ ref Ref }

func (urlSource) inputs() []string { return nil }

func (s urlSource) list(_ context.Context, l *Loader) ([]Entry, diag.List) {
	if l.Mirror != "" {
		return l.listFromMirror(s.ref)
	}
	read := func(ctx context.Context) ([]byte, error) {
		return cached(l.cachePath(s.ref.Location, s.ref.pinned()), func() ([]byte, error) {
			return l.downloadSchema(ctx, s.ref.Location, s.ref.Name())
		})
	}
	return []Entry{{Name: s.ref.Name(), Version: s.ref.pinned(), ID: hashOf(s.ref.String()), read: read}}, nil
}

var userInfo = regexp.MustCompile(`://[^/?#]*@`)

// redact returns a URL without its user, password and query. It works on text, because a URL that does
// not parse may still hold a secret.
func redact(address string) string {
	if at := strings.LastIndex(address, "@"); at >= 0 && httpURL(address) == nil {
		address = urlScheme.FindString(address) + address[at+1:] // A password may hold an unescaped / or ?.
	}
	address = userInfo.ReplaceAllString(address, "://")
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		return address[:end]
	}
	return address
}

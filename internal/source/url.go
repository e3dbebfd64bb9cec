package source

import (
	"context"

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

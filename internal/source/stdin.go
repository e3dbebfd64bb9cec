package source

import (
	"cmp"
	"context"
	"io"
	"os"
	"sync"

	"github.com/docgen/docgen/render/diag"
)

// stdinSource is the schema on standard input.
type stdinSource struct{ ref Ref }

func (stdinSource) inputs() []string { return nil }

func (s stdinSource) list(_ context.Context, l *Loader) ([]Entry, diag.List) {
	return []Entry{{
		Name: s.ref.Name(), Version: s.ref.pinned(), ID: stdin,
		read: func(ctx context.Context) ([]byte, error) {
			return l.stdin.read(ctx, cmp.Or[io.Reader](l.Stdin, os.Stdin))
		},
	}}, nil
}

// stdinReader reads its input once, and gives every caller the same result.
type stdinReader struct {
	once sync.Once
	done chan struct{}
	data []byte
	err  error
}

func (s *stdinReader) read(ctx context.Context, in io.Reader) ([]byte, error) {
	s.once.Do(func() {
		s.done = make(chan struct{})
		go func() { // A read from a terminal cannot be cancelled, only left behind.
			defer close(s.done)
			s.data, s.err = readAll(in, -1)
			if s.err == nil {
				s.data, s.err = toJSON("", s.data)
			}
		}()
	})
	select {
	case <-s.done:
		return s.data, s.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

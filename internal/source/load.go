// Package source turns a SOURCE (a file, "-", a URL or a Pulumi Registry name) into a schema's JSON.
package source

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/docgen/docgen/render/diag"
)

// Schema is a loaded source.
type Schema struct {
	// Name is for diagnostics. It never holds credentials or a signed query.
	Name string
	// Version comes from @VERSION or the Registry, without a leading v. It is "" if neither gave one.
	Version string
	// JSON is well-formed and within the limits. Callers must not change it.
	JSON []byte
}

// Loader loads sources. Its zero value is ready, and it is safe for concurrent use.
type Loader struct {
	// Stdin is what "-" reads, once. It defaults to os.Stdin.
	Stdin io.Reader
	// Registry is the address of the Registry's API. It defaults to PULUMI_BACKEND_URL, then Pulumi's own.
	Registry string
	// Mirror is a folder of NAME-VERSION.json files that stands in for the network.
	Mirror string
	// CacheDir defaults to DOCGEN_CACHE_DIR, then docgen in the user's cache folder.
	CacheDir string
	// Progress, if set, hears of a download's bytes. The total is -1 while unknown, and equals done at the end.
	Progress func(name string, done, total int64)

	stdinOnce sync.Once
	stdinRead chan struct{}
	stdinData []byte
	stdinErr  error

	stall, pause time.Duration // tests shorten stallTimeout and firstPause
}

// Load returns the schema that source names. An error is a diag.List.
func (l *Loader) Load(ctx context.Context, source string) (*Schema, error) {
	ref := Parse(source)
	s := &Schema{Name: ref.Name(), Version: ref.pinned()}
	var err error
	switch {
	case source == "":
		err = fault("the source is empty", "name a file, a URL, a Pulumi Registry package or -")
	case ref.Location == stdin:
		s.JSON, err = l.loadStdin(ctx)
	case ref.IsFile():
		s.JSON, err = loadFile(ref.Location)
	case l.Mirror != "":
		err = l.loadMirror(ref, s)
	case ref.isURL():
		s.JSON, err = l.loadURL(ctx, ref)
	default:
		err = l.loadRegistry(ctx, ref, s)
	}
	if err != nil {
		return nil, inFile(s.Name, err)
	}
	return s, nil
}

func (l *Loader) loadStdin(ctx context.Context) ([]byte, error) {
	l.stdinOnce.Do(func() {
		in := l.Stdin
		if in == nil {
			in = os.Stdin
		}
		l.stdinRead = make(chan struct{})
		go func() { // a read from a terminal cannot be cancelled, only left behind
			defer close(l.stdinRead)
			if l.stdinData, l.stdinErr = readAll(in, -1); l.stdinErr == nil {
				l.stdinData, l.stdinErr = toJSON("", l.stdinData)
			}
		}()
	})
	select {
	case <-l.stdinRead:
		return l.stdinData, l.stdinErr
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// fault is an error that does not yet know its file.
func fault(message, hint string) diag.List {
	return diag.List{{Severity: diag.Error, Message: message, Hint: hint}}
}

func faultAt(line int, format string, args ...any) diag.List {
	return diag.Errorf(diag.Place{Line: line}, format, args...)
}

// inFile returns err as diagnostics about one file.
func inFile(name string, err error) diag.List {
	list, ok := errors.AsType[diag.List](err)
	if !ok {
		list = fault(fmt.Sprint(err), "")
	}
	list = append(diag.List(nil), list...)
	for i := range list {
		list[i].Place.File = name
	}
	return list
}

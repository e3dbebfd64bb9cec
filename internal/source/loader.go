package source

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/docgen/docgen/render/diag"
)

// Loader loads sources. Its zero value is ready, and it is safe for concurrent use. It remembers what
// it has learned from the network and from git, so that listing a source again is quick.
type Loader struct {
	// Stdin is what "-" reads, once. It defaults to os.Stdin.
	Stdin io.Reader
	// Registry is the address of the Registry's API, as a config names it. It is sent a token only if the
	// user has named it too.
	Registry string
	// UserRegistry is that address as the user names it with a flag. It overrides Registry.
	UserRegistry string
	// Mirror is a folder of NAME-VERSION.json files that stands in for the network.
	Mirror string
	// CacheDir defaults to DOCGEN_CACHE_DIR, then docgen in the user's cache folder.
	CacheDir string
	// Preview lists the working tree as Unreleased even where it equals the newest tag.
	Preview bool
	// Progress, if set, hears of a download's bytes. The total is -1 while unknown, and equals done at the end.
	Progress func(name string, done, total int64)
	// Running, if set, hears when the Pulumi CLI is asked for a package, and how many such runs have ended.
	Running func(name string, done, total int)

	stdin      stdinReader
	runs       runQueue
	releases   remembered[*release] // by server and name
	tags       remembered[[]Entry]  // by the source and the state of its tags
	inRegistry remembered[Entry]    // the packages of projects that the Registry has given
	answers    remembered[[]byte]   // those of the Pulumi CLI that are not in the cache

	// Tests set these.
	transport    http.RoundTripper
	stall, pause time.Duration
}

// List returns the versions and packages that a source gives, with warnings and errors. Where it gives
// several versions, the newest is first. Only a project or plugin source runs code.
func (l *Loader) List(ctx context.Context, spec Spec) ([]Entry, diag.List) {
	if spec.Schema == "" && spec.Project == "" && spec.Plugin == "" {
		return nil, fault("the source is empty", "name a file, a URL, a Pulumi Registry package or -")
	}
	entries, problems := kindOf(spec).list(ctx, l)
	for i := range entries {
		if spec.Docs != "" && entries[i].Tag == "" {
			entries[i].Docs = Docs{Path: spec.Docs}
		}
	}
	return entries, problems
}

// Schema is an entry that has been read.
type Schema struct {
	Entry
	JSON []byte
}

// PackageName is the name that the schema gives its package, or "".
func (s *Schema) PackageName() string { return packageNameOf(s.JSON) }

// Load lists and reads a SOURCE that gives one schema. An error is a diag.List.
func (l *Loader) Load(ctx context.Context, source string) (*Schema, error) {
	entries, problems := l.List(ctx, Spec{Schema: source})
	if err := problems.Err(); err != nil {
		return nil, err
	}
	if len(entries) != 1 {
		return nil, inFile(Parse(source).Name(), fmt.Errorf("this has %d packages, where one is needed", len(entries)))
	}
	data, err := entries[0].Read(ctx)
	if err != nil {
		return nil, err
	}
	return &Schema{entries[0], data}, nil
}

// remembered holds results by key. It keeps no failure, so that the next attempt may succeed.
type remembered[T any] struct{ results sync.Map }

func (r *remembered[T]) get(key string, find func() (T, error)) (T, error) {
	if known, ok := r.results.Load(key); ok {
		return known.(T), nil
	}
	result, err := find()
	if err == nil {
		r.results.Store(key, result)
	}
	return result, err
}

func (r *remembered[T]) forget(key string) { r.results.Delete(key) }

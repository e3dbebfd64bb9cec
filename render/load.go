// Package render turns Pulumi package schemas into a documentation site: a list of files, each
// rendered on request. It writes nothing to disk.
package render

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

type (
	// Config describes a site, as docgen.yaml does.
	Config = config.Config
	// Source is one schema of a site.
	Source = config.Source
	// HeaderLink is a link in a site's header.
	HeaderLink = config.Link
	// Diagnostics is a list of problems. Load's error is one, and holds every fault that it found.
	Diagnostics = diag.List
)

// Loader makes sites. Its zero value is ready to use. It keeps the schemas that it has read, so
// loading again after a change to a guide or the theme is quick. It is not safe for concurrent use.
type Loader struct {
	// Stdin is what the source "-" reads.
	Stdin io.Reader
	// Mirror is a folder of NAME-VERSION.json files to use in place of downloads.
	Mirror string
	// Progress, if set, is told how downloads are going. Calls may overlap.
	Progress func(name string, done, total int64)

	sources *source.Loader
	schemas map[string]loaded
}

type loaded struct {
	pkg      *model.Package
	problems diag.List
	stamp    stamp
	reusable bool
}

// stamp tells whether a file has changed. It is zero for a source that is not a file.
type stamp struct {
	size     int64
	modified time.Time
}

// Load reads the schemas, guides and theme that cfg names.
func (l *Loader) Load(ctx context.Context, cfg *Config) (*Site, error) {
	if err := cfg.Validate(); err != nil {
		return nil, err
	}
	if l.sources == nil || l.sources.Registry != cfg.Registry {
		l.sources = &source.Loader{Stdin: l.Stdin, Registry: cfg.Registry, Mirror: l.Mirror, Progress: l.Progress}
		l.schemas = map[string]loaded{}
	}
	s := newSite(cfg)
	schemas := make([]loaded, len(cfg.Sources))
	var group errgroup.Group
	group.SetLimit(2) // each is parallel in part already, and holds its whole file while it loads
	for i, src := range cfg.Sources {
		group.Go(func() error {
			schemas[i] = l.schema(ctx, src.Schema)
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	var editions []*edition
	for i, src := range cfg.Sources {
		schema := schemas[i]
		if schema.reusable {
			l.schemas[src.Schema] = schema
		}
		s.report(schema.problems...)
		if schema.pkg != nil {
			editions = append(editions, &edition{Package: schema.pkg, site: s, source: src})
		}
	}
	s.addEditions(editions)
	s.add(&page{kind: "guide", name: s.title(), print: s.printHome})
	s.addGuides()
	s.addTheme()
	s.addSiteFiles()
	if err := s.Diagnostics().Err(); err != nil {
		return nil, err
	}
	return s, nil
}

func (l *Loader) schema(ctx context.Context, src string) loaded {
	var now stamp
	if ref := source.Parse(src); ref.IsFile() {
		now.size = -1
		if info, err := os.Stat(ref.Location); err == nil {
			now = stamp{info.Size(), info.ModTime()}
		}
	}
	if known, ok := l.schemas[src]; ok && known.stamp == now {
		return known
	}
	// A file written a moment ago may be written again within the same tick of its clock.
	settled := time.Since(now.modified).Abs() > 20*time.Millisecond
	schema, err := l.sources.Load(ctx, src)
	if err != nil {
		return loaded{problems: asDiagnostics(err, diag.Place{})}
	}
	pkg, problems := model.Load(schema.Name, schema.JSON, schema.Version)
	return loaded{pkg, problems, now, settled}
}

func asDiagnostics(err error, place diag.Place) diag.List {
	if list, ok := errors.AsType[diag.List](err); ok {
		return list
	}
	return diag.Errorf(place, "%v", err)
}

// Inputs lists the local files and folders that a site is made from, for a watcher.
func Inputs(cfg *Config) []string {
	paths := append([]string{cfg.File, cfg.Content, cfg.Theme, cfg.Logo}, cfg.CSS...)
	for _, src := range cfg.Sources {
		paths = append(paths, src.Docs)
		if ref := source.Parse(src.Schema); ref.IsFile() {
			paths = append(paths, ref.Location)
		}
	}
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}

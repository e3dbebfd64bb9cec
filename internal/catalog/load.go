package catalog

import (
	"context"
	"io"
	"os"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

// Loader is how every command reads its sources. Its zero value is ready to use. It keeps the schemas
// that it has read, and reads again only those that have changed. It is not safe for concurrent use.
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

// Load reads the sources of a config. A source that has an error is left out, and the list says why.
func (l *Loader) Load(ctx context.Context, cfg *config.Config) (*Catalog, diag.List) {
	if l.sources == nil || l.sources.Registry != cfg.Registry {
		l.sources = &source.Loader{Stdin: l.Stdin, Registry: cfg.Registry, Mirror: l.Mirror, Progress: l.Progress}
		l.schemas = map[string]loaded{}
	}
	schemas := make([]loaded, len(cfg.Sources))
	var group errgroup.Group
	group.SetLimit(2) // Each load is parallel in part already, and holds its whole file in memory.
	for i, src := range cfg.Sources {
		group.Go(func() error {
			schemas[i] = l.schema(ctx, src.Schema)
			return nil
		})
	}
	_ = group.Wait() // Each schema holds its own problems.

	var versions []*Version
	var problems diag.List
	for i, src := range cfg.Sources {
		schema := schemas[i]
		if schema.reusable {
			l.schemas[src.Schema] = schema
		}
		problems = append(problems, schema.problems...)
		if schema.pkg != nil {
			versions = append(versions, &Version{Package: schema.pkg, Source: src})
		}
	}
	c, clashes := newCatalog(cfg, versions)
	return c, append(problems, clashes...)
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
		return loaded{problems: diag.From(err, diag.Place{})}
	}
	pkg, problems := model.Load(schema.Name, schema.JSON, schema.Version)
	return loaded{pkg, problems, now, settled}
}

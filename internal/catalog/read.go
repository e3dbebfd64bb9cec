package catalog

import (
	"context"
	"fmt"
	"iter"

	"github.com/cespare/xxhash/v2"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/python"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

// schema is what a loader remembers of a schema that it has read.
type schema struct {
	name, version string
	modules       []string
	committed     lang.Committed
	// hash is of the schema's text.
	hash     uint64
	problems diag.List
	// unreadable means that the problem lies with the source, so another attempt may succeed.
	unreadable bool
	// pkg is kept only while the version has pages.
	pkg *model.Package
}

// schemaKey holds all that a schema's model and its steps depend on.
type schemaKey struct{ id, file, version, settings string }

func keyOf(v *Version, cfg *config.Config) schemaKey {
	settings := fmt.Sprint(v.baseVersion, v.part(), v.Source.InputTypes, cfg.Languages)
	return schemaKey{v.entry.ID, v.entry.Name, v.entry.Version, settings}
}

// reading is a schema, and its model if that is at hand.
type reading struct {
	*schema
	model *model.Package
}

// failure returns the problems of a schema that could not be read.
func (r reading) failure() diag.List {
	if r.model != nil {
		return nil
	}
	return r.problems
}

func read(ctx context.Context, v *Version) reading {
	data, err := v.entry.Read(ctx)
	if err != nil {
		return reading{schema: &schema{problems: diag.From(err, diag.Place{}), unreadable: true}}
	}
	number := v.entry.Version
	if number == source.Unreleased {
		number = v.baseVersion
	}
	pkg, problems := model.LoadPart(v.entry.Name, data, number, v.part())
	if pkg == nil {
		return reading{schema: &schema{problems: problems}}
	}
	s := &schema{name: pkg.Name, version: pkg.Version, modules: pkg.ModuleNames(), hash: xxhash.Sum64(data), problems: problems}
	if v.entry.Repository != nil {
		s.committed = python.ReadCommitted(v.entry.Repository, pkg)
	}
	return reading{s, pkg}
}

// reread returns the model of a version that has been read before.
func reread(ctx context.Context, v *Version) reading {
	if v.HasPages() {
		return reading{v.schema, v.Package}
	}
	return read(ctx, v)
}

// adopt takes what is known of a version once its schema has been read.
func (v *Version) adopt(s *schema) {
	v.schema, v.Name, v.committed = s, s.name, s.committed
	if !v.IsUnreleased() {
		v.Version = s.version
	}
}

// readAhead is how many schemas may wait for their turn. Each read is parallel in part already, and holds
// its whole file in memory.
const readAhead = 2

// readInOrder yields each version with its reading, and reads the next few meanwhile.
func readInOrder(versions []*Version, read func(*Version) reading) iter.Seq2[*Version, reading] {
	return func(yield func(*Version, reading) bool) {
		var started []chan reading
		for i, v := range versions {
			for len(started) < min(i+readAhead, len(versions)) {
				next, result := versions[len(started)], make(chan reading, 1)
				started = append(started, result)
				go func() { result <- read(next) }()
			}
			if !yield(v, <-started[i]) {
				return
			}
		}
	}
}

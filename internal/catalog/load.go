package catalog

import (
	"context"
	"io"
	"slices"
	"sync"

	"github.com/docgen/docgen/internal/history"
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

// Loader is how every command reads its sources. Its zero value is ready to use. It keeps what it has
// read and compared, and reads again only the schemas that have changed. It is not safe for concurrent use.
type Loader struct {
	// Stdin is what the source "-" reads.
	Stdin io.Reader
	// Mirror is a folder of NAME-VERSION.json files to use in place of downloads.
	Mirror string
	// UserRegistry is the address of the Registry's API, as the user names it with a flag.
	UserRegistry string
	// Preview makes the working tree a version even where it equals the newest tag.
	Preview bool
	// Progress, if set, is told how downloads are going. Calls may overlap.
	Progress func(name string, done, total int64)
	// Running, if set, is told how runs of the Pulumi CLI are going. Calls may overlap.
	Running func(name string, done, total int)

	sources *source.Loader
	// These hold what the last Load used.
	schemas map[schemaKey]*schema
	steps   map[schemaPair]*history.Step
}

// Load reads the sources of a config. A source that has an error is left out, and the list says why.
func (l *Loader) Load(ctx context.Context, cfg *config.Config) (*Catalog, diag.List) {
	listed, problems := l.list(ctx, cfg)
	steps := newStepMaker(l.steps, languagesOf(cfg))
	versions, unread := l.readAll(ctx, cfg, listed, steps)
	c, clashes := newCatalog(cfg, versions)
	problems = slices.Concat(problems, unread, clashes, unknownModules(cfg, versions))

	l.steps = map[schemaPair]*history.Step{}
	for _, series := range c.Series {
		problems = append(problems, l.addHistory(ctx, series, steps)...)
		problems = append(problems, series.hideLaterSecrets(ctx)...)
	}
	for _, v := range c.WithPages() {
		problems = append(problems, c.open(v)...)
	}
	return c, problems
}

// list asks each source for its versions and packages, which have yet to be read.
func (l *Loader) list(ctx context.Context, cfg *config.Config) ([]*Version, diag.List) {
	if l.sources == nil || l.sources.Registry != cfg.Registry {
		l.sources = &source.Loader{
			Stdin: l.Stdin, Registry: cfg.Registry, UserRegistry: l.UserRegistry, Mirror: l.Mirror,
			Preview: l.Preview, Progress: l.Progress, Running: l.Running,
		}
		l.schemas, l.steps = nil, nil
	}
	entries, problems := make([][]source.Entry, len(cfg.Sources)), make([]diag.List, len(cfg.Sources))
	var group sync.WaitGroup
	for i, src := range cfg.Sources {
		group.Go(func() { entries[i], problems[i] = l.sources.List(ctx, specOf(src)) })
	}
	group.Wait()

	var versions []*Version
	for i, src := range cfg.Sources {
		for j, entry := range entries[i] {
			v := &Version{
				Version: entry.Version, File: entry.Name, Date: entry.Date, Tag: entry.Tag, Docs: entry.Docs,
				Source: src.ForPackage(entry.Package), entry: entry, sourceIndex: i, entryIndex: j,
			}
			if v.IsUnreleased() && j+1 < len(entries[i]) {
				v.baseVersion = entries[i][j+1].Version
			}
			versions = append(versions, v)
		}
	}
	return versions, slices.Concat(problems...)
}

func specOf(src config.Source) source.Spec {
	spec := source.Spec{
		Schema: src.Schema, Project: src.Project, Plugin: src.Plugin, Tags: src.Tags, TagPages: string(src.TagPages),
		Docs: src.Docs, PackageDocs: map[string]string{},
	}
	for name, pkg := range src.Packages {
		spec.PackageDocs[name] = pkg.Docs
	}
	return spec
}

// Inputs lists the files and folders on disk that a config's sources are made from. It runs no program.
func Inputs(cfg *config.Config) []string {
	var paths []string
	for _, src := range cfg.Sources {
		paths = append(paths, source.Inputs(specOf(src))...)
	}
	return paths
}

// readAll returns the versions that load. It compares each with the last of its package as they go by,
// so that one that has no pages can be dropped from memory at once.
func (l *Loader) readAll(ctx context.Context, cfg *config.Config, listed []*Version, steps *stepMaker) (loaded []*Version, problems diag.List) {
	known := l.schemas
	l.schemas = map[schemaKey]*schema{}
	choosers := make([]source.PageChooser, len(cfg.Sources))
	names := make([]string, len(cfg.Sources))         // of the first package of each source
	later := make([]lang.Committed, len(cfg.Sources)) // what the last version of each source showed
	readOrRecall := func(v *Version) reading {
		if s := known[keyOf(v, cfg)]; s != nil {
			return reading{s, s.pkg}
		}
		return read(ctx, v)
	}
	for v, r := range readInOrder(listed, readOrRecall) {
		if v.entry.ID != "" && !r.unreadable {
			l.schemas[keyOf(v, cfg)] = r.schema
		}
		found := r.problems
		if name := names[v.sourceIndex]; v.Tag != "" && found.Err() == nil && name != "" && r.name != name {
			found = diag.Errorf(diag.Place{File: v.File}, "its package is %q, not %q", r.name, name)
		}
		problems = append(problems, v.reported(found)...)
		if found.Err() != nil {
			continue
		}
		if names[v.sourceIndex] == "" {
			names[v.sourceIndex] = r.name
		}
		v.adopt(r.schema)
		// A source gives its newest version first.
		v.committed = v.committed.Before(later[v.sourceIndex])
		later[v.sourceIndex] = v.committed
		if choosers[v.sourceIndex].HasPages(v.entry) && (v.Source.Pages == nil || *v.Source.Pages) {
			if r.model == nil {
				r = read(ctx, v) // It had no pages last time.
				problems = append(problems, r.failure()...)
			}
			v.Package = r.model
		}
		steps.add(v, r.model)
		loaded = append(loaded, v)
	}
	steps.wait()
	for _, v := range loaded {
		v.schema.pkg = v.Package
	}
	return loaded, problems
}

// addHistory gives each version of a series its step. It reads the schemas again for any that are not yet
// made, which is so where the config does not list the versions in order.
func (l *Loader) addHistory(ctx context.Context, series *Series, steps *stepMaker) (problems diag.List) {
	var needed []*Version
	for _, v := range series.Versions {
		if steps.isMissing(v.Previous(), v) || steps.isMissing(v, v.Next()) {
			needed = append(needed, v)
		}
	}
	for v, r := range readInOrder(needed, func(v *Version) reading { return reread(ctx, v) }) {
		problems = append(problems, r.failure()...)
		if !steps.isMissing(v.Previous(), v) {
			steps.forget(v.Name)
		}
		steps.add(v, r.model)
	}
	steps.wait()

	var all []*history.Step
	for _, v := range series.Versions[1:] {
		pair := schemaPair{v.Previous().schema, v.schema}
		v.step = steps.made[pair]
		if v.step == nil {
			v.step = &history.Step{} // A schema could not be read again, which is an error.
		} else {
			l.steps[pair] = v.step
		}
		all = append(all, v.step)
	}
	series.timeline = history.NewTimeline(all)
	return problems
}

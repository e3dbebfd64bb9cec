package source

import (
	"context"
	"fmt"
	"os"
	"slices"
	"sync"

	"github.com/docgen/docgen/render/diag"
)

// tagsSource is a schema file in the working tree, and at each git tag that matches a pattern.
type tagsSource struct{ spec Spec }

func (s tagsSource) inputs() []string { return []string{s.spec.Schema} }

func (s tagsSource) list(ctx context.Context, l *Loader) ([]Entry, diag.List) {
	file := s.spec.Schema
	repo, err := repositoryAround(ctx, file)
	if err != nil {
		problems := inFile(file, err)
		if problems[0].Hint == "" {
			problems[0].Hint = "tags needs the schema to be in a git clone"
		}
		return nil, problems
	}
	listing, err := repo.listTags(ctx)
	if err != nil {
		return nil, inFile(file, err)
	}
	key := hashOf(repo.top, listing, file, s.spec.Docs, s.spec.Tags, s.spec.TagPages)
	released, err := l.tags.get(key, func() ([]Entry, error) { return s.released(ctx, repo, listing) })
	if err != nil {
		return nil, inFile(file, err)
	}
	problems := s.missingTags(repo, listing, len(released), l.Preview)

	working := fileEntry(file, "")
	working.Repository = os.DirFS(repo.top)
	if len(released) == 0 {
		return []Entry{working}, problems
	}
	newest := released[0]
	if !l.Preview && repo.workingTreeEquals(ctx, newest, s.spec) {
		// The files on disk stand in for the tag's, so that problems name files that can be mended.
		working.Version, working.Date, working.pageGroup = newest.Version, newest.Date, newest.pageGroup
		working.Repository = newest.Repository
		return slices.Concat([]Entry{working}, released[1:]), problems
	}
	working.Version = Unreleased
	return slices.Concat([]Entry{working}, released), problems
}

// missingTags explains why there are no versions, or why there may be too few. A shallow clone is an error,
// because its site would lose the releases that it lacks. A preview replaces no site, so some tags are enough there.
func (s tagsSource) missingTags(repo *repository, listing string, versions int, isPreview bool) diag.List {
	problem := diag.Diagnostic{Kind: "missing tags", Place: diag.Place{File: s.spec.Schema}, Hint: shallowHint}
	switch {
	case repo.shallow && versions == 0:
		problem.Severity = diag.Error
		problem.Message = fmt.Sprintf("this clone is shallow, and has no tag that matches %q", s.spec.Tags)
	case repo.shallow && isPreview:
		problem.Message = shallowWarning
	case repo.shallow:
		problem.Severity, problem.Message = diag.Error, shallowWarning
	case versions == 0 && listing != "":
		problem.Message = fmt.Sprintf("no tag that matches %q names a version and has this schema", s.spec.Tags)
		problem.Hint = "* does not match a slash, so a tag such as sdk/v1.2.3 needs sdk/v*"
	default:
		return nil
	}
	return diag.List{problem}
}

// released returns an entry for each tag that has the schema.
func (s tagsSource) released(ctx context.Context, repo *repository, listing string) ([]Entry, error) {
	tags, err := repo.releaseTags(ctx, listing, s.spec.Tags)
	if err != nil {
		return nil, err
	}
	finder := &schemaFinder{repo: repo, path: repo.pathOf(s.spec.Schema), packageName: sync.OnceValue(s.packageName)}
	schemas, err := finder.find(ctx, tags)
	if err != nil {
		return nil, err
	}
	var entries []Entry
	afterRelease := false
	for i, t := range tags {
		schema := schemas[i]
		if schema.blob == "" {
			continue
		}
		label := gitPrefix + t.name + ":"
		entries = append(entries, Entry{
			Name: label + schema.path, Version: t.version.String(), Date: t.date, Tag: t.name, ID: schema.blob,
			Repository: commitFS{repo.objects, t.commit},
			Docs:       s.docsAt(repo, t, label),
			pageGroup:  pageGroupOf(t.version, s.spec.TagPages, afterRelease),
			read:       func(context.Context) ([]byte, error) { return repo.readSchema(schema.blob, schema.path) },
		})
		afterRelease = afterRelease || len(t.version.Pre) == 0
	}
	return entries, nil
}

// packageName returns the name in the working tree's schema, or "" if that is broken.
func (s tagsSource) packageName() string {
	data, _ := loadFile(s.spec.Schema)
	return packageNameOf(data)
}

func (s tagsSource) docsAt(repo *repository, t tag, label string) Docs {
	if s.spec.Docs == "" {
		return Docs{}
	}
	docs := Docs{Path: repo.pathOf(s.spec.Docs), FS: commitFS{repo.objects, t.commit}, Label: label}
	file, err := docs.FS.Open(docs.Path)
	if err != nil {
		return Docs{} // The docs came later than this tag.
	}
	_ = file.Close()
	return docs
}

package source

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/docgen/docgen/render/diag"
)

const (
	gitPrefix      = "git:"
	shallowWarning = "this clone is shallow, so it may lack the tags of some versions"
	shallowHint    = "run `git fetch --unshallow --tags`, or in GitHub Actions set `fetch-depth: 0` on actions/checkout"
)

// gitSource is a file at one commit, written git:REF:PATH.
type gitSource struct{ ref Ref }

func (gitSource) inputs() []string { return nil }

func (s gitSource) list(ctx context.Context, _ *Loader) ([]Entry, diag.List) {
	entry, err := s.entry(ctx)
	if err != nil {
		return nil, inFile(s.ref.Name(), err)
	}
	return []Entry{entry}, nil
}

func (s gitSource) entry(ctx context.Context) (Entry, error) {
	revision, file := s.ref.gitParts()
	if revision == "" || file == "" {
		return Entry{}, fault("a source in git needs a ref and a path", "write one like git:main:schema.json")
	}
	repo, err := repositoryAround(ctx, file)
	if err != nil {
		return Entry{}, err
	}
	commit, err := repo.commitOf(ctx, revision)
	if err != nil {
		return Entry{}, err
	}
	// A path is from the working folder like any other, or else from the top, as `git show` reads it.
	places := []string{repo.pathOf(file), path.Clean(filepath.ToSlash(file))}
	if strings.HasPrefix(file, ".") {
		places = places[:1]
	}
	for _, place := range places {
		blobs, err := repo.blobsAt(ctx, []string{commit}, place)
		if err != nil {
			return Entry{}, err
		}
		if blobs[0] == "" {
			continue
		}
		entry := Entry{Name: s.ref.Name(), Version: s.ref.pinned(), ID: blobs[0], Date: repo.dateOf(ctx, commit)}
		entry.Repository = commitFS{repo.objects, commit}
		if entry.Version == "" && repo.hasTag(ctx, revision) {
			entry.Version = versionOfTag(revision)
		}
		entry.read = func(context.Context) ([]byte, error) { return repo.readSchema(blobs[0], place) }
		return entry, nil
	}
	return Entry{}, fmt.Errorf("%s has no file %s", revision, file)
}

// commitOf asks on standard input, where no revision can be read as an option.
func (r *repository) commitOf(ctx context.Context, revision string) (string, error) {
	commits, err := r.resolve(ctx, "commit", []string{revision + "^{commit}"})
	switch {
	case err != nil:
		return "", err
	case commits[0] != "":
		return commits[0], nil
	case r.shallow:
		return "", fault(fmt.Sprintf("this shallow clone has no branch, tag or commit %q", revision), shallowHint)
	}
	return "", fault(fmt.Sprintf("the repository has no branch, tag or commit %q", revision), "a branch that is only on the remote is written like origin/main")
}

func (r *repository) hasTag(ctx context.Context, name string) bool {
	_, err := r.commitOf(ctx, "refs/tags/"+strings.TrimPrefix(name, "refs/tags/"))
	return err == nil
}

// dateOf returns the zero time if git gives no date, as a version need not have one.
func (r *repository) dateOf(ctx context.Context, commit string) time.Time {
	out, _ := r.git(ctx, "", "log", "-1", "--no-show-signature", "--format=%cI", commit, "--")
	date, _ := time.Parse(time.RFC3339, strings.TrimSpace(out))
	return date
}

// readSchema returns a blob as JSON.
func (r *repository) readSchema(blob, file string) ([]byte, error) {
	object, err := r.objects.read(blob)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("the repository lacks this file's content")
	} else if err != nil {
		return nil, err
	}
	text, err := unpack(object.data)
	if err != nil {
		return nil, err
	}
	return toJSON(file, text)
}

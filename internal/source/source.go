// Package source turns a site's sources into schemas, as well-formed JSON within stated limits.
//
// Each kind of source is a type in a file of its own that implements [kind]: a file, standard input, a
// URL, a Registry name, a file in git, git tags, a plugin and a project. [kindOf] chooses among them.
// Listing a source is separate from reading its schemas, so that a caller can skip the schemas that it
// knows and need not hold them all at once.
package source

import (
	"context"
	"io/fs"
	"slices"
	"time"

	"github.com/docgen/docgen/render/diag"
)

// Unreleased is the version of the working tree, in a source with tags.
const Unreleased = "unreleased"

// Spec names a source. Its fields mean what those of config.Source do.
type Spec struct {
	Schema, Project, Plugin string
	Tags, TagPages          string
	Docs                    string
	// PackageDocs holds Docs for single packages of a project, by their names in Pulumi.yaml.
	PackageDocs map[string]string
}

// Entry is one version of one package, whose schema has yet to be read.
type Entry struct {
	// Name is the file that problems name. It never holds credentials or a signed query.
	Name string
	// Version overrides the schema's own, unless it is "". It has no leading v.
	Version string
	// Date is when the version was tagged or committed, or zero.
	Date time.Time
	// Tag is set if the schema and docs are read from a git tag. Nobody can mend them there, so their
	// problems must not stop a build.
	Tag string
	// Docs says where the package's guides are.
	Docs Docs
	// Repository has the files of the git repository as they are in this version. It is nil for a source outside git.
	Repository fs.FS
	// Package is the package's name under packages in Pulumi.yaml, if it comes from a project.
	Package string
	// AddArguments are the words after `pulumi package add` with which the project adds the package,
	// unquoted and without credentials.
	AddArguments []string
	// InPublicRegistry says that the package is named as one of the public Registry's, whose website has its docs.
	InPublicRegistry bool
	// ID stands for the schema's bytes: two entries of one Loader with the same ID have the same schema.
	// It is "" if that cannot be told.
	ID string

	pageGroup pageGroup
	read      func(context.Context) ([]byte, error)
}

// Read returns the schema as JSON, which callers must not change. An error is a diag.List.
func (e Entry) Read(ctx context.Context) ([]byte, error) {
	data, err := e.read(ctx)
	if err != nil {
		return nil, inFile(e.Name, err)
	}
	return data, nil
}

// Docs is a folder of a package's guides, or one Markdown file that is its overview.
type Docs struct {
	// Path is "" if there are no docs.
	Path string
	// FS is nil if Path is on disk. Otherwise it is the whole repository at a tag, and Path is a path in it.
	FS fs.FS
	// Label goes before a path of FS in a problem's place, as in "git:v1.2.0:".
	Label string
}

// kind is one kind of source.
type kind interface {
	// list returns the entries and any problems. Where it gives several versions, the newest is first.
	list(ctx context.Context, l *Loader) ([]Entry, diag.List)
	// inputs returns the files and folders on disk that the schemas are made from. It runs no program.
	inputs() []string
}

func kindOf(spec Spec) kind {
	ref := Parse(spec.Schema)
	switch {
	case spec.Project != "":
		return newProjectSource(spec.Project, spec.PackageDocs)
	case spec.Plugin != "":
		return pluginSource{Ref{Location: spec.Plugin}}
	case spec.Tags != "":
		return tagsSource{spec}
	case ref.Location == stdin:
		return stdinSource{ref}
	case ref.isURL():
		return urlSource{ref}
	case ref.isGit():
		return gitSource{ref}
	case !ref.IsFile():
		return registrySource{ref}
	case IsPlugin(ref.Location):
		return pluginSource{ref}
	case isProject(ref.Location):
		return newProjectSource(ref.Location, spec.PackageDocs)
	}
	return fileSource{ref}
}

// IsProject reports whether the source is a Pulumi project, under whichever key it is named.
func (spec Spec) IsProject() bool {
	_, isProject := kindOf(spec).(projectSource)
	return isProject
}

// Inputs returns the files and folders on disk that a source is made from, whether or not they exist.
// It runs no program. A plugin's folder is among them, of which only some parts count; see [SkipsFolder].
func Inputs(spec Spec) []string {
	paths := append(kindOf(spec).inputs(), spec.Docs)
	for _, docs := range spec.PackageDocs {
		paths = append(paths, docs)
	}
	slices.Sort(paths)
	return slices.DeleteFunc(slices.Compact(paths), func(path string) bool { return path == "" })
}

package output

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/docgen/docgen/render/diag"
)

// errRefused stops a build that would lose somebody's work. The build's refusal has the details.
var errRefused = errors.New("a file that is not docgen's to replace is in the way")

// namesShown keeps a message short when a tool has changed every file.
const namesShown = 10

// refusal lists the files that stop a build, by their paths in the output folder.
type refusal struct {
	// foreign files are somebody else's, and have a name that the site needs.
	foreign []string
	// edited files were generated, and somebody has changed them since.
	edited []string
}

func (r *refusal) err() error {
	if len(r.foreign)+len(r.edited) > 0 {
		return errRefused
	}
	return nil
}

// inTheWay refuses the build because of one foreign file.
func (r *refusal) inTheWay(name string) error {
	r.foreign = append(r.foreign, name)
	return errRefused
}

func (r *refusal) problems(dir string) diag.List {
	var problems diag.List
	add := func(file, message, hint string) {
		problems = append(problems, diag.Diagnostic{Severity: diag.Error, Place: diag.Place{File: file}, Message: message, Hint: hint})
	}
	if len(r.foreign) > 0 {
		add(dir, "files that docgen did not write are in the way: "+firstNames(r.foreign),
			"nothing was changed; move them, or build into another folder")
	}
	slices.Sort(r.edited)
	for _, name := range r.edited[:min(len(r.edited), namesShown)] {
		add(filepath.Join(dir, name), "this generated file was edited, and the build would lose the edit",
			whereEditBelongs(name)+", then build with --force")
	}
	if more := len(r.edited) - namesShown; more > 0 {
		add(dir, fmt.Sprintf("%d more generated files were edited", more), "--force replaces them all")
	}
	return problems
}

// whereEditBelongs says how to make a change to a generated file last.
func whereEditBelongs(name string) string {
	switch path.Ext(name) {
	case ".html", ".md":
		return "make the edit in the page's guide or schema, in an addition or in the theme's templates"
	case ".css":
		return "make the edit in a style sheet that docgen.yaml lists under css"
	case ".js":
		return "make the edit in the theme's js folder"
	}
	return "keep your version as " + name + " in the content folder or the theme's static folder"
}

func firstNames(paths []string) string {
	slices.Sort(paths)
	names := strings.Join(paths[:min(len(paths), namesShown)], ", ")
	if len(paths) > namesShown {
		names += fmt.Sprintf(" and %d more", len(paths)-namesShown)
	}
	return names
}

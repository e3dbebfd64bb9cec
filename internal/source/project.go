package source

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	"go.yaml.in/yaml/v3"

	"github.com/docgen/docgen/internal/textfile"
	"github.com/docgen/docgen/render/diag"
)

var projectFiles = []string{"Pulumi.yaml", "Pulumi.yml", "Pulumi.json"}

// projectSource is the packages of a Pulumi.yaml.
type projectSource struct {
	file string
	docs map[string]string // by the package's name in file
}

func isProject(path string) bool {
	return slices.Contains(projectFiles, filepath.Base(path)) || fileIn(path, projectFiles...) != ""
}

func newProjectSource(path string, docs map[string]string) projectSource {
	if file := fileIn(path, projectFiles...); file != "" {
		return projectSource{file, docs}
	}
	if folderExists(path) {
		path = filepath.Join(path, projectFiles[0])
	}
	return projectSource{path, docs}
}

// ProjectIn returns the name of a folder's Pulumi.yaml, or "", and whether it lists packages.
func ProjectIn(folder string) (file string, hasPackages bool) {
	path := fileIn(folder, projectFiles...)
	if path == "" {
		return "", false
	}
	dependencies, _ := projectSource{file: path}.dependencies() // A broken file lists none.
	return filepath.Base(path), len(dependencies) > 0
}

func (s projectSource) inputs() []string {
	paths := []string{s.file}
	dependencies, _ := s.dependencies() // list reports the error, and the file is watched until it is mended.
	for _, d := range dependencies {
		paths = append(paths, d.inputs()...)
	}
	return paths
}

func (s projectSource) list(ctx context.Context, l *Loader) ([]Entry, diag.List) {
	dependencies, err := s.dependencies()
	if err != nil {
		return nil, inFile(s.file, err)
	}
	if len(dependencies) == 0 {
		return nil, inFile(s.file, fault("this project lists no packages", "add one with `pulumi package add`"))
	}
	if problems := s.check(dependencies); len(problems) > 0 {
		return nil, problems
	}
	entries, failures := make([]Entry, len(dependencies)), make([]diag.List, len(dependencies))
	var group sync.WaitGroup
	for i, d := range dependencies {
		d.runsApart = misleadsCLI(d, dependencies)
		group.Go(func() {
			entry, err := l.dependencyEntry(ctx, d)
			if err != nil {
				failures[i] = s.failure(d, err)
			}
			entry.Package = d.name
			if docs := s.docs[d.name]; docs != "" {
				entry.Docs = Docs{Path: docs}
			}
			entries[i] = entry
		})
	}
	group.Wait()
	if problems := slices.Concat(failures...); len(problems) > 0 {
		return nil, problems
	}
	return entries, nil
}

// check comes before any run of the CLI, which refuses every package of a project that lacks one's folder.
func (s projectSource) check(dependencies []dependency) diag.List {
	var names []string
	var problems diag.List
	for _, d := range dependencies {
		names = append(names, d.name)
		if err := d.check(); err != nil {
			problems = append(problems, s.failure(d, err)...)
		}
	}
	for name := range s.docs {
		if !slices.Contains(names, name) {
			message := fmt.Sprintf("the config has settings for %q, which is not a package of this project", name)
			problems = append(problems, inFile(s.file, fault(message, diag.DidYouMean(name, names)))...)
		}
	}
	return problems.Sorted()
}

// failure names the package in each problem, and places it at the package's line.
func (s projectSource) failure(d dependency, err error) diag.List {
	problems := inFile(s.file, err)
	for i := range problems {
		problems[i].Place.Line = d.line
		problems[i].Message = "package " + d.name + ": " + problems[i].Message
	}
	return problems
}

// dependencies decodes only the parts of the project that it needs, so a project that uses a newer Pulumi's
// features still has docs. Nodes keep the packages' order and lines, and the digits of a version such as 1.10.
func (s projectSource) dependencies() ([]dependency, error) {
	text, err := readFile(s.file)
	if err != nil {
		return nil, err
	}
	root, err := ParseYAML(s.file, textfile.Decode(text))
	if err != nil || root == nil {
		return nil, err
	}
	var project struct {
		Packages yaml.Node
		Plugins  workspace.Plugins
	}
	if err := root.Decode(&project); err != nil {
		return nil, errors.New("this is not a Pulumi project: " + strings.Join(strings.Fields(err.Error()), " "))
	}
	if project.Packages.Kind == yaml.SequenceNode {
		return nil, faultAt(project.Packages.Line, "packages must be a mapping of names to sources")
	}
	var dependencies []dependency
	for pair := range slices.Chunk(project.Packages.Content, 2) {
		d := dependency{name: pair[0].Value, line: pair[0].Line, folder: filepath.Dir(s.file)}
		if err := pair[1].Decode(&d.PackageSpec); err != nil {
			return nil, faultAt(d.line, "package %s: %v", d.name, err)
		}
		if d.Source == "" {
			return nil, faultAt(d.line, "package %s has no source", d.name)
		}
		d.path = localPath(d, project.Plugins.Providers)
		dependencies = append(dependencies, d)
	}
	return dependencies, nil
}

// localPath returns where a package's plugin or schema is on disk, or "" if it is downloaded.
func localPath(d dependency, providers []workspace.PluginOptions) string {
	for _, provider := range providers {
		if provider.Name == d.Source {
			return d.onDisk(provider.Path)
		}
	}
	path := d.onDisk(d.Source)
	isSchemaFile := extension.MatchString(d.Source) && !urlScheme.MatchString(d.Source)
	if strings.HasPrefix(d.Source, ".") || filepath.IsAbs(d.Source) || isSchemaFile || strings.Contains(d.Source, "/") && IsPlugin(path) {
		return path
	}
	return ""
}

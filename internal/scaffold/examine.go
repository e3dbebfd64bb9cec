package scaffold

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/config"
)

// besidePlugins is the one place in which every schema is sure to be that of a package to publish.
const besidePlugins = "provider/cmd/pulumi-resource-*/schema.*"

// otherPlaces are where else providers keep their schemas, the likeliest first.
var otherPlaces = []string{"schema.*", "provider/schema.*", "sdk/schema/schema.*", "*/schema.*"}

// project is what there is to document in a folder.
type project struct {
	Schemas []schemaFile
	// TagPatterns lists the distinct patterns of all sources, with those that Schemas leaves out.
	TagPatterns []string
	// These are the config's keys of the same names.
	Project, Plugin, Docs, Content string
	// NeedsPulumi says that a host must install the Pulumi CLI.
	NeedsPulumi bool
}

// schemaFile is a package's schema, with the pattern of its release tags or "".
type schemaFile struct{ Path, Tags string }

func (p *project) isEmpty() bool { return len(p.Schemas) == 0 && p.Project == "" && p.Plugin == "" }

// addTags notes a source's pattern of release tags, which may be "".
func (p *project) addTags(pattern string) {
	if pattern != "" && !slices.Contains(p.TagPatterns, pattern) {
		p.TagPatterns = append(p.TagPatterns, pattern)
	}
}

// examine runs none of the folder's code. It returns the zero project if it finds nothing to document.
func examine(ctx context.Context, dir string) (project, error) {
	if exists(dir, configFile) {
		return configured(dir)
	}
	projectFile, hasPackages := source.ProjectIn(dir)
	if hasPackages {
		return project{Project: projectFile, NeedsPulumi: true}, nil
	}
	schemas, err := findSchemas(ctx, dir)
	switch {
	case err != nil:
		return project{}, err
	case len(schemas) > 0:
		return providerIn(dir, schemas), nil
	case source.IsPlugin(dir):
		return project{Plugin: ".", Docs: findDocs(dir), NeedsPulumi: true}, nil
	}
	return project{Project: projectFile, NeedsPulumi: projectFile != ""}, nil
}

func providerIn(dir string, schemas []schemaFile) project {
	p := project{Schemas: schemas}
	for _, schema := range schemas {
		p.addTags(schema.Tags)
	}
	if len(schemas) == 1 {
		p.Docs = findDocs(dir)
	} else if hasProviderDocs(dir) {
		p.Content = docsFolder // The docs speak of all the packages, so they are the site's.
	}
	return p
}

// configured describes a folder by the config that it has, so that a host's set-up fits that config.
func configured(dir string) (project, error) {
	cfg, err := config.LoadSettings(filepath.Join(dir, configFile))
	if err != nil {
		return project{}, err
	}
	var p project
	for _, src := range cfg.Sources {
		p.addTags(src.Tags)
		ref := source.Parse(src.Schema)
		isPath := src.Schema != "" && ref.IsFile()
		if src.Project != "" || src.Plugin != "" || isPath && source.RunsCode(ref.Location) {
			p.NeedsPulumi = true
		} else if inside, err := filepath.Rel(dir, ref.Location); isPath && err == nil && filepath.IsLocal(inside) {
			if ref.Version != "" && len(p.Schemas) > 0 {
				continue // This is an earlier release, or another's package, which no pull request changes.
			}
			p.Schemas = append(p.Schemas, schemaFile{filepath.ToSlash(inside), src.Tags})
		}
	}
	return p, nil
}

// findSchemas returns the schema of each plugin, or else the first in the other places.
func findSchemas(ctx context.Context, dir string) ([]schemaFile, error) {
	paths, err := pluginSchemas(ctx, dir)
	if err == nil && len(paths) == 0 {
		paths, err = firstOtherSchema(ctx, dir)
	}
	var schemas []schemaFile
	for _, path := range paths {
		schemas = append(schemas, schemaFile{path, source.TagPattern(ctx, filepath.Join(dir, path))})
	}
	return schemas, err
}

// pluginSchemas returns one path for each package. A broken file is an error, as its package would go missing.
func pluginSchemas(ctx context.Context, dir string) ([]string, error) {
	var paths []string
	packages := map[string]bool{}
	for _, path := range candidatesIn(dir, besidePlugins) {
		schema, err := new(source.Loader).Load(ctx, filepath.Join(dir, path))
		if source.IsOtherKind(err) {
			continue
		}
		if err != nil {
			return nil, err
		}
		if name := schema.PackageName(); !packages[name] {
			packages[name] = true
			paths = append(paths, path)
		}
	}
	return paths, nil
}

// firstOtherSchema returns one path at most. If there is none, the error is that of a file that is too broken to tell.
func firstOtherSchema(ctx context.Context, dir string) (_ []string, broken error) {
	for _, path := range candidatesIn(dir, otherPlaces...) {
		_, err := new(source.Loader).Load(ctx, filepath.Join(dir, path))
		if err == nil {
			return []string{path}, nil
		}
		if broken == nil && !source.IsOtherKind(err) {
			broken = err
		}
	}
	return nil, broken
}

// candidatesIn lists the JSON and YAML files in some places of a folder.
func candidatesIn(dir string, places ...string) []string {
	var paths []string
	for _, pattern := range places {
		matches, _ := fs.Glob(os.DirFS(dir), pattern) // The patterns are valid.
		paths = append(paths, matches...)
	}
	return slices.DeleteFunc(paths, func(path string) bool {
		return !slices.Contains([]string{".json", ".yaml", ".yml"}, filepath.Ext(path))
	})
}

const docsFolder = "docs"

func hasProviderDocs(dir string) bool {
	return exists(dir, docsFolder+"/_index.md") || exists(dir, docsFolder+"/installation-configuration.md")
}

func findDocs(dir string) string {
	switch {
	case hasProviderDocs(dir):
		return docsFolder
	case source.IsPlugin(dir) && exists(dir, "README.md"):
		return "README.md"
	}
	return ""
}

func exists(dir, name string) bool {
	_, err := os.Stat(filepath.Join(dir, name))
	return err == nil
}

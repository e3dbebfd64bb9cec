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

// schemaPlaces are where providers keep their schemas, the likeliest first.
var schemaPlaces = []string{
	"provider/cmd/pulumi-resource-*/schema.*", "schema.*", "provider/schema.*", "sdk/schema/schema.*", "*/schema.*",
}

// project is what there is to document in a folder.
type project struct {
	// These are the config's keys of the same names.
	Schema, Project, Plugin, Docs, Tags string
	// NeedsPulumi says that a host must install the Pulumi CLI.
	NeedsPulumi bool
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
	schema, err := findSchema(ctx, dir)
	switch {
	case err != nil:
		return project{}, err
	case schema != "":
		return project{Schema: schema, Docs: findDocs(dir), Tags: source.TagPattern(ctx, filepath.Join(dir, schema))}, nil
	case source.IsPlugin(dir):
		return project{Plugin: ".", Docs: findDocs(dir), NeedsPulumi: true}, nil
	}
	return project{Project: projectFile, NeedsPulumi: projectFile != ""}, nil
}

// configured describes a folder by the config that it has, so that a host's set-up fits that config.
func configured(dir string) (project, error) {
	cfg, err := config.LoadSettings(filepath.Join(dir, configFile))
	if err != nil {
		return project{}, err
	}
	var p project
	for _, src := range cfg.Sources {
		ref := source.Parse(src.Schema)
		isPath := src.Schema != "" && ref.IsFile()
		if src.Project != "" || src.Plugin != "" || isPath && source.RunsCode(ref.Location) {
			p.NeedsPulumi = true
		} else if inside, err := filepath.Rel(dir, ref.Location); isPath && err == nil && p.Schema == "" {
			p.Schema = filepath.ToSlash(inside)
		}
		if src.Tags != "" {
			p.Tags = src.Tags
		}
	}
	return p, nil
}

// findSchema returns the path in dir of the first file that is a Pulumi schema. If there is none, the
// error is that of a file that is too broken to tell.
func findSchema(ctx context.Context, dir string) (_ string, broken error) {
	var loader source.Loader
	for _, pattern := range schemaPlaces {
		matches, _ := fs.Glob(os.DirFS(dir), pattern) // The patterns are valid.
		for _, match := range matches {
			if !slices.Contains([]string{".json", ".yaml", ".yml"}, filepath.Ext(match)) {
				continue
			}
			_, err := loader.Load(ctx, filepath.Join(dir, match))
			if err == nil {
				return match, nil
			}
			if broken == nil && !source.IsOtherKind(err) {
				broken = err
			}
		}
	}
	return "", broken
}

func findDocs(dir string) string {
	switch {
	case exists(dir, "docs/_index.md"), exists(dir, "docs/installation-configuration.md"):
		return "docs"
	case source.IsPlugin(dir) && exists(dir, "README.md"):
		return "README.md"
	}
	return ""
}

func exists(dir, name string) bool {
	_, err := os.Stat(filepath.Join(dir, name))
	return err == nil
}

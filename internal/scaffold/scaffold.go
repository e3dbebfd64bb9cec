// Package scaffold writes the files that start a docgen project.
package scaffold

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"text/template"

	"github.com/docgen/docgen/internal/sample"
	"github.com/docgen/docgen/internal/source"
)

// Hosts lists the hosts that Write can set up.
var Hosts = []string{"netlify", "github-pages"}

// GoVersion is the Go that builds docgen on a host. A test holds it against go.mod.
const GoVersion = "1.26.8"

//go:embed templates
var templateFiles embed.FS

// schemaPlaces are where providers keep their schemas, the likeliest first.
var schemaPlaces = []string{
	"provider/cmd/pulumi-resource-*/schema.*", "schema.*", "provider/schema.*", "sdk/schema/schema.*", "*/schema.*",
}

type project struct {
	Schema, Docs, GoVersion string
}

type file struct {
	path    string
	content []byte
}

// Write starts a project in dir, and returns the files that it wrote and those that it left alone.
func Write(dir, host string) (written, kept []string, err error) {
	files, err := plan(dir, host)
	if err != nil {
		return nil, nil, err
	}
	for _, f := range files {
		path := filepath.Join(dir, filepath.FromSlash(f.path))
		switch err := create(path, f.content); {
		case errors.Is(err, fs.ErrExist):
			kept = append(kept, path)
		case err != nil:
			return written, kept, err
		default:
			written = append(written, path)
		}
	}
	return written, kept, nil
}

func plan(dir, host string) ([]file, error) {
	schema, err := findSchema(dir)
	if err != nil {
		return nil, err
	}
	p, repo := project{Schema: schema, GoVersion: GoVersion}, os.DirFS(dir)
	for _, name := range []string{"docs/_index.md", "docs/installation-configuration.md"} {
		if _, err := fs.Stat(repo, name); err == nil {
			p.Docs = "docs"
		}
	}
	var files []file
	if _, err := fs.Stat(repo, "docgen.yaml"); p.Schema == "" && err != nil {
		p.Schema = "sample-schema.yaml"
		files = append(files, file{p.Schema, sample.Schema})
	}
	// GitHub's expressions use the usual delimiters.
	templates := template.Must(template.New("").Delims("<%", "%>").ParseFS(templateFiles, "templates/*"))
	hostFiles := map[string]string{"netlify": "netlify.toml", "github-pages": ".github/workflows/docs.yml"}
	for _, path := range []string{"docgen.yaml", hostFiles[host]} {
		if path == "" {
			continue
		}
		var content bytes.Buffer
		if err := templates.ExecuteTemplate(&content, filepath.Base(path), p); err != nil {
			return nil, err
		}
		files = append(files, file{path, content.Bytes()})
	}
	return files, nil
}

// findSchema returns the path in dir of the first file that is a Pulumi schema. If there is none, the
// error is that of a file that is too broken to tell.
func findSchema(dir string) (_ string, broken error) {
	var loader source.Loader
	for _, pattern := range schemaPlaces {
		matches, _ := fs.Glob(os.DirFS(dir), pattern) // the patterns are valid
		for _, match := range matches {
			if !slices.Contains([]string{".json", ".yaml", ".yml"}, filepath.Ext(match)) {
				continue
			}
			switch _, err := loader.Load(context.Background(), filepath.Join(dir, match)); {
			case err == nil:
				return match, nil
			case broken == nil && !source.IsOtherKind(err):
				broken = err
			}
		}
	}
	return "", broken
}

func create(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	out, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = out.Write(content)
	return errors.Join(err, out.Close())
}

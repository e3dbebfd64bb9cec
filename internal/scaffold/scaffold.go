// Package scaffold writes the files that start a docgen project.
package scaffold

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"text/template"

	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/sample"
)

// GoVersion is the Go that builds docgen on a host. A test holds it against go.mod.
const GoVersion = "1.26.8"

const (
	configFile = "docgen.yaml"
	sampleFile = "sample-schema.yaml"
)

// Hosts lists the hosts that Write can set up.
var Hosts = []string{"netlify", "github-pages"}

// hostFiles lists the files of each host's set-up, starting with the one that publishes. Each is made from
// the template of the same name.
var hostFiles = map[string][]string{
	"netlify":      {"netlify.toml"},
	"github-pages": {".github/workflows/docs.yml", ".github/workflows/docs-check.yml"},
}

//go:embed templates
var templateFiles embed.FS

// Options says what to write.
type Options struct {
	// Host is one of Hosts, or "" for none.
	Host string
	// Version is the docgen that the host installs, as `go install` takes it after the @.
	Version string
}

// templateData is what the templates are given.
type templateData struct {
	project
	Options
	GoVersion, Languages string
}

type file struct {
	path    string
	content []byte
}

// Write starts a project in dir, and returns the files that it wrote and those that it left alone.
func Write(ctx context.Context, dir string, opts Options) (written, kept []string, err error) {
	files, err := plan(ctx, dir, opts)
	if err != nil {
		return nil, nil, err
	}
	for _, f := range files {
		path := filepath.Join(dir, filepath.FromSlash(f.path))
		err := create(path, f.content)
		switch {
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

// HostsIn returns the hosts that a set-up in dir publishes a docgen site to.
func HostsIn(dir string) []string {
	var hosts []string
	for _, host := range Hosts {
		content, err := os.ReadFile(filepath.Join(dir, hostFiles[host][0]))
		if err == nil && bytes.Contains(content, []byte("docgen")) {
			hosts = append(hosts, host)
		}
	}
	return hosts
}

func plan(ctx context.Context, dir string, opts Options) ([]file, error) {
	p, err := examine(ctx, dir)
	if err != nil {
		return nil, err
	}
	var files []file
	if p.isEmpty() && !exists(dir, configFile) {
		p.Schemas = []schemaFile{{Path: sampleFile}}
		files = append(files, file{sampleFile, sample.Schema})
	}
	var names []string
	for _, id := range languages.All {
		names = append(names, string(id))
	}
	data := templateData{p, opts, GoVersion, strings.Join(names, ", ")}
	// GitHub's expressions use the usual delimiters.
	templates := template.Must(template.New("").Delims("<%", "%>").ParseFS(templateFiles, "templates/*"))
	for _, name := range append([]string{configFile}, hostFiles[opts.Host]...) {
		var content bytes.Buffer
		if err := templates.ExecuteTemplate(&content, path.Base(name), data); err != nil {
			return nil, err
		}
		files = append(files, file{name, content.Bytes()})
	}
	return files, nil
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

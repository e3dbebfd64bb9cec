package config

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/diag"
)

// Load reads the config of a whole site. An error is a diag.List of all its faults.
func Load(path string) (*Config, error) { return load(path, true) }

// LoadSettings is Load for a caller that has sources of its own or needs none, so the file may name none.
func LoadSettings(path string) (*Config, error) { return load(path, false) }

func load(path string, wholeSite bool) (*Config, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, diag.Errorf(diag.Place{File: path}, "no such file; name a SOURCE, or run `docgen init` to write a config")
	} else if err != nil {
		return nil, diag.Errorf(diag.Place{File: path}, "%v", errors.Unwrap(err))
	}
	c, r, err := parse(path, data)
	if err != nil {
		return nil, err
	}
	c.resolve(r)
	// A fault such as a mistyped "sources" explains the lack better.
	if wholeSite && len(r.faults) == 0 && len(c.Sources) == 0 && c.Content == "" {
		r.add("sources", "list a schema under sources, or name a content folder", "there is nothing to build")
	}
	if err := r.err(); err != nil {
		return nil, err
	}
	return c, nil
}

// resolve makes paths relative to the working folder, and checks those that must exist.
func (c *Config) resolve(r *report) {
	dir := filepath.Dir(c.File)
	beside := func(path string) string {
		if filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(dir, path)
	}
	need := func(key string, path *string, kind string) {
		if *path == "" {
			return
		}
		*path = beside(*path)
		switch info, err := os.Stat(*path); {
		case errors.Is(err, fs.ErrNotExist):
			r.add(key, "paths are relative to this file", "%s: there is no %s %s", key, kind, *path)
		case err != nil:
			r.add(key, "", "%s: %v", key, err)
		case info.IsDir() != (kind == "folder"):
			r.add(key, "", "%s: %s is not a %s", key, *path, kind)
		}
	}
	c.Output = beside(cmp.Or(c.Output, "public"))
	if info, err := os.Stat(beside("content")); c.Content == "" && err == nil && info.IsDir() {
		c.Content = "content"
	}
	need("content", &c.Content, "folder")
	need("theme", &c.Theme, "folder")
	need("logo", &c.Logo, "file")
	for i := range c.CSS {
		need(r.item("css", i), &c.CSS[i], "file")
	}
	for i := range c.Sources {
		s := &c.Sources[i]
		s.Schema = source.Parse(s.Schema).In(dir).String()
		need(r.item("sources", i)+".docs", &s.Docs, "folder")
	}
}

package config

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/diag"
)

// Load reads the config of a whole site, which must name a source or have guides. An error is a
// [diag.List] of all its faults.
func Load(path string) (*Config, error) {
	c, err := LoadSettings(path)
	if err != nil {
		return nil, err
	}
	if len(c.Sources) == 0 && c.Content == "" {
		r := &report{file: path, lines: c.lines}
		r.add("sources", "list a schema under sources, or name a content folder", "there is nothing to build")
		return nil, r.err()
	}
	return c, nil
}

// LoadSettings is [Load] for a caller that has sources of its own or needs none, so the file may name none.
func LoadSettings(path string) (*Config, error) {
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
	if err := r.err(); err != nil {
		return nil, err
	}
	return c, nil
}

// pathKind says what a path in the config must lead to.
type pathKind string

const (
	aFile         pathKind = "file"
	aFolder       pathKind = "folder"
	aFileOrFolder pathKind = "file or folder"
)

// resolve makes paths relative to the working folder, and checks those that must exist.
func (c *Config) resolve(r *report) {
	c.Output = r.beside(cmp.Or(c.Output, "public"))
	if info, err := os.Stat(r.beside("content")); c.Content == "" && err == nil && info.IsDir() {
		c.Content = "content"
	}
	c.Content = r.existing("content", c.Content, aFolder)
	c.Theme = r.existing("theme", c.Theme, aFolder)
	c.Logo = r.existing("logo", c.Logo, aFile)
	c.LogoDark = r.existing("logoDark", c.LogoDark, aFile)
	for i, path := range c.CSS {
		c.CSS[i] = r.existing(r.item("css", i), path, aFile)
	}
	for i := range c.Sources {
		c.Sources[i].resolve(r, r.item("sources", i))
	}
}

func (s *Source) resolve(r *report, key string) {
	if s.Schema != "" {
		s.Schema = source.Parse(s.Schema).In(filepath.Dir(r.file)).String()
	}
	s.Project = r.existing(key+".project", s.Project, aFileOrFolder)
	s.Plugin = r.existing(key+".plugin", s.Plugin, aFileOrFolder)
	s.Docs = r.existingDocs(key+".docs", s.Docs)
	for name, own := range s.Packages {
		own.Docs = r.existingDocs(key+".packages."+name+".docs", own.Docs)
		s.Packages[name] = own
	}
}

// beside returns a path from the config's folder as a path from the working folder.
func (r *report) beside(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(r.file), path)
}

// existing is beside for the value of key, which must exist if it is set.
func (r *report) existing(key, path string, kind pathKind) string {
	if path == "" {
		return ""
	}
	path = r.beside(path)
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		r.add(key, "paths are relative to this file", "%s: there is no %s %s", key, kind, path)
	case err != nil:
		r.add(key, "", "%s: %v", key, err)
	case kind == aFile && info.IsDir(), kind == aFolder && !info.IsDir():
		r.add(key, "", "%s: %s is not a %s", key, path, kind)
	}
	return path
}

func (r *report) existingDocs(key, path string) string {
	if strings.EqualFold(filepath.Ext(path), ".md") {
		return r.existing(key, path, aFileOrFolder)
	}
	return r.existing(key, path, aFolder)
}

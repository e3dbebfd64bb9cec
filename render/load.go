package render

import (
	"context"
	"io"
	"path/filepath"
	"slices"

	"github.com/docgen/docgen/internal/catalog"
	_ "github.com/docgen/docgen/internal/noquery" // Importing render must not query the terminal.
	"github.com/docgen/docgen/internal/reference"
	"github.com/docgen/docgen/render/config"
)

type (
	// Config describes a site, as docgen.yaml does. [config.Config] documents its fields.
	Config = config.Config
	// Source is one schema of a site. [config.Source] documents its fields.
	Source = config.Source
	// HeaderLink is a link in a site's header.
	HeaderLink = config.Link
)

// ReadConfig reads a docgen.yaml. Its error is a [Diagnostics].
func ReadConfig(path string) (*Config, error) { return config.Load(path) }

// Loader makes sites. Its zero value is ready to use. It keeps the schemas that it has read, so
// loading again after a change to a guide or the theme is quick. Set its fields before the first Load.
// It is not safe for concurrent use.
type Loader struct {
	// Stdin is what the source "-" reads.
	Stdin io.Reader
	// Mirror is a folder of NAME-VERSION.json files to use in place of downloads.
	Mirror string
	// Progress, if set, is told how downloads are going. Calls may overlap.
	Progress func(name string, done, total int64)
	// Running, if set, is told when the Pulumi CLI is asked for a package, and how many such runs have
	// ended. Calls may overlap.
	Running func(name string, done, total int)
	// UserRegistry is the address of the Registry's API, as the user names it. It overrides the config's,
	// and unlike that it may be sent the user's token.
	UserRegistry string
	// Preview gives a source with tags the version "unreleased" even where the working tree equals the newest tag.
	Preview bool

	schemas *catalog.Loader
}

// Load reads the schemas, guides and theme that cfg names.
func (l *Loader) Load(ctx context.Context, cfg *Config) (*Site, error) {
	if err := cfg.Validate(); err != nil {
		return nil, err
	}
	if l.schemas == nil {
		l.schemas = &catalog.Loader{
			Stdin: l.Stdin, Mirror: l.Mirror, Progress: l.Progress, Running: l.Running,
			UserRegistry: l.UserRegistry, Preview: l.Preview,
		}
	}
	pages, problems := reference.Load(ctx, l.schemas, cfg)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	s := newSite(cfg, pages)
	s.report(problems...)
	s.addRedirects()
	s.addTheme()
	s.addNavigation()
	s.addSearch()
	s.addSiteFiles()
	if s.loadProblems.Err() != nil {
		return nil, s.LoadDiagnostics()
	}
	return s, nil
}

// Inputs lists the local files and folders that a site is made from, for a watcher.
func Inputs(cfg *Config) []string {
	paths := slices.Concat([]string{cfg.File, cfg.Content, cfg.Theme, cfg.Logo, cfg.LogoDark}, cfg.CSS, catalog.Inputs(cfg))
	if cfg.File != "" && cfg.Content == "" {
		// This folder becomes the site's content once it is made.
		paths = append(paths, filepath.Join(filepath.Dir(cfg.File), "content"))
	}
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}

package render

import (
	"context"
	"io"

	"github.com/docgen/docgen/internal/linkcheck"
	"github.com/docgen/docgen/internal/source"
)

// CheckOptions adjusts [Site.CheckLinks] and [CheckFolder]. The config's check settings apply as well.
type CheckOptions struct {
	// External asks for links to other sites to be fetched.
	External bool
	// Progress, if set, counts the files, and then the external URLs from zero. Calls do not overlap.
	Progress func(done, total int)
}

func (o CheckOptions) with(cfg *Config) linkcheck.Options {
	return linkcheck.Options{
		BaseURL: cfg.BaseURL, Ignore: cfg.Check.Ignore, AllowPrivate: cfg.Check.AllowPrivate,
		External: o.External, CacheDir: source.CacheDir(), Progress: o.Progress,
	}
}

// CheckLinks does what docgen check does. An error means that the check could not be made.
func (s *Site) CheckLinks(ctx context.Context, opts CheckOptions) (*LinkReport, error) {
	site := newCheckedSite(s)
	site.external = opts.External
	return check(ctx, site, opts.with(s.cfg))
}

// CheckFolder does what docgen check DIR does, for any static site. Of the config it reads only the check
// settings and the base URL, which it takes from the pages if the config has none.
func CheckFolder(ctx context.Context, dir string, cfg *Config, opts CheckOptions) (*LinkReport, error) {
	site, err := linkcheck.Dir(dir)
	if err != nil {
		return nil, err
	}
	options := opts.with(cfg)
	options.Root = dir
	if options.BaseURL == "" {
		options.BaseURL = linkcheck.DeclaredBaseURL(site)
	}
	return check(ctx, site, options)
}

func check(ctx context.Context, site linkcheck.Site, options linkcheck.Options) (*LinkReport, error) {
	result, err := linkcheck.Check(ctx, site, options)
	if err != nil {
		return nil, err
	}
	return &LinkReport{result, options}, nil
}

// LinkReport lists a site's broken links, each with the places to mend it.
type LinkReport struct {
	result  *linkcheck.Result
	options linkcheck.Options
}

// Failed reports whether any link is broken.
func (r *LinkReport) Failed() bool { return r.result.Failed() }

// Write prints the report as "text", "json", "github" or "junit".
func (r *LinkReport) Write(w io.Writer, format string) error { return r.result.Write(w, format) }

// BaseURL is the address that the site was taken to be published at. It may be empty.
func (r *LinkReport) BaseURL() string { return r.options.BaseURL }

// AddSources adds to the report of [CheckFolder] the places where the site that the folder was built from
// has each broken link. It changes no verdict, and reports whether it found them all.
func (r *LinkReport) AddSources(ctx context.Context, builtFrom *Site) (bool, error) {
	return r.result.AddSources(ctx, newCheckedSite(builtFrom), r.options)
}

package render

import (
	"context"
	"io"
	"math"
	"path"

	"github.com/docgen/docgen/internal/lint"
	"github.com/docgen/docgen/internal/report"
	"github.com/docgen/docgen/render/diag"
)

// Linter finds stale and missing docs in one site. It is safe for concurrent use.
type Linter struct {
	site   *Site
	linter *lint.Linter
}

// Linter returns an error if the config names a lint rule that does not exist. A linter remembers the names
// of the site's packages, so keep it for as long as the site.
func (s *Site) Linter() (*Linter, error) {
	linter, err := lint.New(s.pages, s.cfg)
	if err != nil {
		return nil, err
	}
	return &Linter{s, linter}, nil
}

// LintOptions adjusts [Linter.Run]. The config's lint settings apply as well.
type LintOptions struct {
	// Baseline is a file of errors to accept, or "".
	Baseline string
	// WriteBaseline first writes all the errors to that file.
	WriteBaseline bool
	// AllNotes lists every note, and not only the first few of each rule.
	AllNotes bool
	// Progress, if set, counts the pages. Calls do not overlap.
	Progress func(done, total int)
}

// LintReport lists a site's lint findings and its coverage.
type LintReport struct{ report *report.Report }

// Failed reports whether there is an error.
func (r *LintReport) Failed() bool { return r.report.Failed() }

// Write prints the report as "text", "json", "github" or "junit".
func (r *LintReport) Write(w io.Writer, format string) error { return r.report.Write(w, format) }

// Run does what docgen lint does. An error means that the job could not be done.
func (l *Linter) Run(ctx context.Context, opts LintOptions) (*LintReport, error) {
	result, err := l.linter.Run(ctx, opts.Progress)
	if err == nil && opts.WriteBaseline {
		err = result.WriteBaseline(opts.Baseline)
	}
	if err == nil && opts.Baseline != "" {
		err = result.ApplyBaseline(opts.Baseline)
	}
	if err != nil {
		return nil, err
	}
	if opts.AllNotes {
		return &LintReport{result.Report(math.MaxInt)}, nil
	}
	return &LintReport{result.Report(lint.FewNotes)}, nil
}

// PageDiagnostics lists, as warnings, the lint errors of the page that a file shows, such as "a/b/index.html".
func (l *Linter) PageDiagnostics(name string) Diagnostics {
	dir, _ := path.Split(name)
	t := l.site.pages.Topic(dir)
	if t == nil || l.site.files[name] != nil {
		return nil
	}
	var problems Diagnostics
	for _, f := range l.linter.Errors(t) {
		problems = append(problems, diag.Diagnostic{Kind: string(f.Rule), Place: f.Place, Message: f.Explanation(), Hint: f.Hint})
	}
	return problems
}

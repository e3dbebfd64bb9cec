package render

import (
	"path"
	"slices"

	"github.com/docgen/docgen/internal/reference"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/diag"
)

type (
	// Diagnostics is a list of problems. Load's error is one, and holds every fault that it found.
	Diagnostics = diag.List
	// Diagnostic is one problem. [diag.Diagnostic] documents its fields.
	Diagnostic = diag.Diagnostic
	// Place is where to mend a problem.
	Place = diag.Place
	// Severity says whether a problem stops the job.
	Severity = diag.Severity
)

// The severities.
const (
	Warning = diag.Warning
	Error   = diag.Error
	Note    = diag.Note
)

// Diagnostics lists every warning and note about the site, sorted by place. It reads the pages that have not
// been rendered yet.
func (s *Site) Diagnostics() Diagnostics {
	all := slices.Clone(s.loadProblems)
	for _, t := range s.pages.Topics() {
		all = append(all, s.problemsOf(t)...)
	}
	return withLines(all)
}

// LoadDiagnostics lists the warnings that belong to no one page. Unlike Diagnostics, it reads no page.
func (s *Site) LoadDiagnostics() Diagnostics { return withLines(s.loadProblems) }

// PageDiagnostics lists the warnings about the page that a file shows, such as "a/b/index.html".
func (s *Site) PageDiagnostics(name string) Diagnostics {
	dir, _ := path.Split(name)
	t := s.pages.Topic(dir)
	if t == nil || s.files[name] != nil {
		return nil
	}
	return withLines(s.problemsOf(t))
}

// withLines returns a sorted copy of the list, in which a place in a schema file has its line.
func withLines(problems diag.List) diag.List {
	problems = problems.Sorted()
	source.AddLines(problems)
	return problems.Sorted()
}

func (s *Site) problemsOf(t *reference.Topic) diag.List {
	return s.pageProblems.Get(t, func(t *reference.Topic) diag.List { return s.pages.Page(t, nil).Problems })
}

// page makes a topic's page for every language, and remembers its problems so that it need not be made again.
func (s *Site) page(t *reference.Topic) *reference.Page {
	page := s.pages.Page(t, s.pages.Catalog.Languages)
	_ = s.pageProblems.Get(t, func(*reference.Topic) diag.List { return page.Problems })
	s.recent.add(page)
	return page
}

// report notes problems that Load finds.
func (s *Site) report(problems ...diag.Diagnostic) {
	s.loadProblems = append(s.loadProblems, problems...)
}

// Package lint finds docs that are stale or missing: written examples that cannot work with the schema,
// and members that lack a description or an example. Where it is unsure of an example it says nothing.
package lint

import (
	"context"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/progress"
	"github.com/docgen/docgen/internal/reference"
	"github.com/docgen/docgen/internal/snippet/scope"
	"github.com/docgen/docgen/render/config"
)

// Linter lints one site. It is safe for concurrent use.
type Linter struct {
	site   *reference.Site
	cfg    *config.Config
	levels map[Rule]config.Level
	// versions are those that can still be mended: no old ones, and none from a git tag.
	versions []*catalog.Version

	packages  memo.Map[audience, []*scope.Package]
	leftovers memo.Map[*catalog.Version, *terraformNames]
}

// audience is a language of the examples on the pages of one version, or on those outside any package.
type audience struct {
	version  *catalog.Version
	language lang.ID
}

// New returns an error if the config names a rule that does not exist.
func New(site *reference.Site, cfg *config.Config) (*Linter, error) {
	levels, err := levelsOf(cfg)
	if err != nil {
		return nil, err
	}
	l := &Linter{site: site, cfg: cfg, levels: levels}
	for _, v := range site.Catalog.WithPages() {
		if v.Tag == "" && (!v.IsOld() || v.IsAhead()) {
			l.versions = append(l.versions, v)
		}
	}
	return l, nil
}

// Result is what a run finds.
type Result struct {
	Findings []Finding `json:"findings"`
	// Baselined counts the errors that a baseline has left out of Findings.
	Baselined int      `json:"baselined"`
	Coverage  Coverage `json:"coverage"`

	levels map[Rule]config.Level
}

// Run lints every page, and counts them for report if that is not nil. It fails only if ctx ends.
func (l *Linter) Run(ctx context.Context, report func(done, total int)) (*Result, error) {
	topics := l.site.Topics()
	pages := make([]*page, len(topics))
	count := progress.Counter(len(topics), report)
	var group errgroup.Group
	workers := runtime.GOMAXPROCS(0)
	for worker := range workers {
		group.Go(func() error {
			for i := worker; i < len(topics) && ctx.Err() == nil; i += workers {
				pages[i] = l.read(topics[i])
				count()
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	result := &Result{Findings: []Finding{}, Coverage: coverageOf(pages), levels: l.levels}
	for _, p := range pages {
		result.Findings = append(result.Findings, p.findings...)
	}
	addLines(result.Findings)
	result.Findings = append(sorted(result.Findings), l.checkCoverage(result.Coverage.Total)...)
	return result, nil
}

// Errors lists the errors of one page.
func (l *Linter) Errors(t *reference.Topic) []Finding {
	errors := slices.DeleteFunc(l.read(t).findings, func(f Finding) bool { return !f.IsError() })
	addLines(errors)
	return sorted(errors)
}

// page is the linting of one page.
type page struct {
	*Linter
	topic    *reference.Topic
	findings []Finding
	tally    Tally
}

func (l *Linter) read(t *reference.Topic) *page {
	p := &page{Linter: l, topic: t}
	if t.Version != nil && !slices.Contains(l.versions, t.Version) {
		return p
	}
	var written []lang.ID
	// Most members have no fence in any of their texts, and need not be parsed.
	if t.Guide != nil || reference.HasText(t, hasFence) {
		for _, text := range l.site.Page(t, nil).Texts {
			written = append(written, p.checkExamples(text)...)
		}
	}
	if t.Guide != nil {
		p.checkGuideText(t.Guide)
	}
	if t.Member != nil {
		p.checkMember(t.Member, written)
	}
	return p
}

func hasFence(text string) bool {
	return strings.Contains(text, "```") || strings.Contains(text, "~~~")
}

func (p *page) add(f Finding) {
	f.Level = p.levels[f.Rule]
	if f.Place.Path != "" && p.topic.Version != nil {
		f.pkg = p.topic.Version.Name
	}
	if f.Level != config.LevelOff {
		p.findings = append(p.findings, f)
	}
}

// packagesFor returns the packages against which examples are held. In a package's docs that is the package
// alone, as they may have been written for other versions of the rest.
func (l *Linter) packagesFor(a audience) []*scope.Package {
	if a.version != nil {
		// An example is checked whether or not the site shows its language.
		sdks, _ := languages.New(a.version.Package, []lang.ID{a.language}, a.version.NamingOptions())
		return []*scope.Package{scope.NewPackage(a.version.Package, sdks[0])}
	}
	var packages []*scope.Package
	for _, series := range l.site.Catalog.Series {
		// The site's own guides change together with the working tree.
		v := series.Unreleased()
		if v == nil || !v.HasPages() {
			v = series.Newest
		}
		packages = append(packages, l.packages.Get(audience{v, a.language}, l.packagesFor)...)
	}
	return packages
}

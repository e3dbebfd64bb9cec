package catalog

import (
	"maps"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/docgen/docgen/internal/history"
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

type schemaPair struct{ older, newer *schema }

// stepMaker compares each version that it is given with the last of the same package. It holds on to no
// model but that last one, so memory does not grow with the number of versions.
type stepMaker struct {
	languages []lang.ID
	last      map[string]*compared // by package
	group     errgroup.Group

	mu   sync.Mutex
	made map[schemaPair]*history.Step
}

// compared is a version whose model is at hand.
type compared struct {
	*Version
	forHistory func() history.Version
}

// maxComparisons bounds the comparisons under way, each of which holds two models.
const maxComparisons = 2

func newStepMaker(known map[schemaPair]*history.Step, languages []lang.ID) *stepMaker {
	s := &stepMaker{languages: languages, last: map[string]*compared{}, made: map[schemaPair]*history.Step{}}
	maps.Copy(s.made, known)
	s.group.SetLimit(maxComparisons)
	return s
}

// add starts to compare a version with the last of its package. Its model is nil if that is not at hand.
func (s *stepMaker) add(v *Version, pkg *model.Package) {
	if pkg == nil {
		s.forget(v.Name)
		return
	}
	older := s.last[v.Name]
	newer := &compared{v, sync.OnceValue(func() history.Version { return v.forHistory(pkg, s.languages) })}
	s.last[v.Name] = newer
	if older == nil {
		return
	}
	if older.compare(newer.Version) > 0 {
		older, newer = newer, older
	}
	if !s.isMissing(older.Version, newer.Version) {
		return
	}
	s.group.Go(func() error {
		step := history.Compare(older.forHistory(), newer.forHistory())
		s.mu.Lock()
		defer s.mu.Unlock()
		s.made[schemaPair{older.schema, newer.schema}] = step
		return nil
	})
}

// forget keeps the next version of a package from being compared with the last.
func (s *stepMaker) forget(name string) { delete(s.last, name) }

// wait ends the comparisons under way, and lets go of every model.
func (s *stepMaker) wait() {
	_ = s.group.Wait() // No comparison fails.
	clear(s.last)
}

// isMissing reports whether two versions, of which either may be nil, have yet to be compared.
func (s *stepMaker) isMissing(older, newer *Version) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return older != nil && newer != nil && s.made[schemaPair{older.schema, newer.schema}] == nil
}

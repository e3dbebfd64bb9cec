package history

import (
	"regexp"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// successorFinder suggests what replaces a resource or a function that was removed with no alias. A
// wrong suggestion misleads, so it makes none where the evidence is weak or points two ways.
type successorFinder struct {
	older, newer *model.Package
	// byWord lists the newer resources and functions by their search words. It is made on first use.
	byWord map[string][]*profile
	// byName lists them by the folded ways to name them.
	byName map[string][]*model.Member
}

// maxNamesakes keeps a word that a great many names have from making the search quadratic.
const maxNamesakes = 150

func newSuccessorFinder(older, newer *model.Package) *successorFinder {
	return &successorFinder{older: older, newer: newer}
}

func (s *successorFinder) index() {
	s.byWord, s.byName = map[string][]*profile{}, map[string][]*model.Member{}
	for _, m := range slices.Concat(s.newer.Resources, s.newer.Functions) {
		candidate := profileOf(m, find(s.older, m))
		for _, word := range candidate.searchWords() {
			s.byWord[word] = append(s.byWord[word], candidate)
		}
		// Terraform's names lack the "get" of a function.
		short := strings.TrimPrefix(m.Name, "get")
		spellings := []string{m.Name, m.Token, m.Module + m.Name, s.newer.Name + m.Module + m.Name, s.newer.Name + m.Module + short}
		for i := range spellings {
			spellings[i] = model.FoldName(spellings[i])
		}
		for _, name := range slices.Compact(slices.Sorted(slices.Values(spellings))) {
			s.byName[name] = append(s.byName[name], m)
		}
	}
}

// of returns the successor of a member of the older version, or nil.
func (s *successorFinder) of(removed *model.Member) *Successor {
	if removed.Kind == model.KindType || removed.IsProvider {
		return nil
	}
	if s.byWord == nil {
		s.index()
	}
	found := s.namedInDeprecation(removed)
	if found == nil {
		found = s.mostAlike(profileOf(removed, nil))
	}
	if found == nil {
		return nil
	}
	return newSuccessor(describe(removed), found)
}

func newSuccessor(removed *Member, m *model.Member) *Successor {
	successor := describe(m)
	return &Successor{Member: successor, isNamesake: successor.FullName() == removed.FullName()}
}

// namedInDeprecation returns the one member of the same kind that the reason for deprecation names, or nil.
func (s *successorFinder) namedInDeprecation(removed *model.Member) *model.Member {
	var named []*model.Member
	for _, name := range namesIn(removed.Deprecation) {
		for _, m := range s.byName[model.FoldName(name)] {
			if m.Kind == removed.Kind && !slices.Contains(named, m) {
				named = append(named, m)
			}
		}
	}
	if len(named) != 1 {
		return nil
	}
	return named[0]
}

var (
	// codeName matches a word that can only be a name: one in backticks, with punctuation or a capital
	// inside it, or between "use" and "instead".
	codeName = regexp.MustCompile("`[^` ]+`|\\w+(?:[_./:]\\w+)+|\\w*[a-z][A-Z]\\w*")
	usedName = regexp.MustCompile(`(?i)\b(?:use|in favou?r of|replaced (?:by|with)|renamed to) (?:the )?['"]?(\w+)['"]?(?: \w+)?(?: instead|\.|$)`)
)

// namesIn returns the words of a reason for deprecation that may name a replacement.
func namesIn(reason string) []string {
	text := strings.Join(words(reason), " ")
	names := codeName.FindAllString(text, -1)
	for _, match := range usedName.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	return names
}

// mostAlike returns the member whose name and fields are clearly the nearest, if they are near enough.
func (s *successorFinder) mostAlike(removed *profile) *model.Member {
	var best *model.Member
	bestScore, secondScore := 0.0, 0.0
	seen := map[*profile]bool{}
	for _, word := range removed.searchWords() {
		if len(s.byWord[word]) > maxNamesakes {
			continue
		}
		for _, m := range s.byWord[word] {
			if seen[m] || m.Kind != removed.Kind || m.Deprecated {
				continue
			}
			seen[m] = true
			score := likeness(removed, m)
			if score > bestScore {
				best, bestScore, secondScore = m.Member, score, bestScore
			} else {
				secondScore = max(secondScore, score)
			}
		}
	}
	const clearLead = 0.05
	if bestScore-secondScore < clearLead {
		return nil
	}
	return best
}

package history

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// successorFinder suggests what replaces a resource or a function that was removed with no alias. A
// wrong suggestion misleads, so it makes none where the evidence is weak or points two ways.
type successorFinder struct {
	older, newer *model.Package
	// byWord lists the newer resources and functions by each word of their names. It is made on first use.
	byWord map[string][]*model.Member
	// byName lists them by the folded ways to name them.
	byName map[string][]*model.Member
}

const (
	// maxNamesakes keeps a word that most names have, such as "get", from making the search quadratic.
	maxNamesakes = 150
	// leastSharedFields is how many fields two members must share for that to be evidence.
	leastSharedFields = 2
)

func newSuccessorFinder(older, newer *model.Package) *successorFinder {
	return &successorFinder{older: older, newer: newer}
}

func (s *successorFinder) index() {
	s.byWord, s.byName = map[string][]*model.Member{}, map[string][]*model.Member{}
	for _, m := range slices.Concat(s.newer.Resources, s.newer.Functions) {
		for _, word := range nameWords(m.Name) {
			s.byWord[word] = append(s.byWord[word], m)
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
		found = s.mostAlike(removed)
	}
	if found == nil {
		return nil
	}
	return &Successor{Member: describe(found)}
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
func (s *successorFinder) mostAlike(removed *model.Member) *model.Member {
	var best *model.Member
	bestScore, secondScore := 0.0, 0.0
	seen := map[*model.Member]bool{}
	for _, word := range nameWords(removed.Name) {
		if len(s.byWord[word]) > maxNamesakes {
			continue
		}
		for _, m := range s.byWord[word] {
			if seen[m] || m.Kind != removed.Kind || m.Deprecated {
				continue
			}
			seen[m] = true
			score := s.likeness(removed, m)
			if score > bestScore {
				best, bestScore, secondScore = m, score, bestScore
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

// likeness scores a candidate. It is 0 unless the names and the fields together are strong evidence.
func (s *successorFinder) likeness(removed, candidate *model.Member) float64 {
	oldWords, newWords := nameWords(removed.Name), nameWords(candidate.Name)
	sharedWords, names := overlap(oldWords, newWords)
	// Providers often ship the successor as a copy for a time, and rework it as they remove the original.
	earlier := find(s.older, candidate)
	sharedFields, fields := overlap(fieldNames(removed), fieldNames(cmp.Or(earlier, candidate)))
	var isStrong bool
	switch {
	case names == 1: // It moved to another module, or only its spelling changed.
		isStrong = fields >= 0.5 || earlier == nil && sharedFields >= leastSharedFields
	case earlier != nil:
		isStrong = fields >= 0.9 && sharedFields > leastSharedFields && (sharedWords == len(oldWords) || sameIntroduction(removed, earlier))
	case sharedWords == len(oldWords) || sharedWords == len(newWords):
		isStrong = fields >= 0.6 && sharedFields >= leastSharedFields
	default:
		isStrong = fields >= 0.8 && sharedFields > leastSharedFields
	}
	if !isStrong {
		return 0
	}
	return names + fields
}

// sameIntroduction reports whether two members have descriptions that start with the same line.
func sameIntroduction(a, b *model.Member) bool {
	first, _, _ := strings.Cut(a.Description, "\n")
	return len(first) >= leastTellingDescription && strings.HasPrefix(b.Description, first)
}

// overlap counts what two sorted sets share, and gives that as a share of their union. Two empty sets are alike.
func overlap(a, b []string) (shared int, share float64) {
	if len(a)+len(b) == 0 {
		return 0, 1
	}
	for _, item := range a {
		if _, found := slices.BinarySearch(b, item); found {
			shared++
		}
	}
	return shared, float64(shared) / float64(len(a)+len(b)-shared)
}

var nameWord = regexp.MustCompile(`[A-Z]+[a-z0-9]*|[a-z0-9]+`)

// nameWords returns the sorted set of a name's words, in the singular and without a function's "get".
func nameWords(name string) []string {
	list := nameWord.FindAllString(strings.TrimPrefix(name, "get"), -1)
	for i, word := range list {
		list[i] = singular(strings.ToLower(word))
	}
	slices.Sort(list)
	return slices.Compact(list)
}

func singular(word string) string {
	if stem, found := strings.CutSuffix(word, "ies"); found {
		return stem + "y"
	}
	return strings.TrimSuffix(word, "s")
}

// fieldNames returns the sorted set of the names of a member's fields, apart from the id that all have.
func fieldNames(m *model.Member) []string {
	var names []string
	for f := range m.AllFields() {
		if f.Name != "id" {
			names = append(names, f.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

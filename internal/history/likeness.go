package history

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// profile is what is weighed of a removed member, or of one that may replace it.
type profile struct {
	*model.Member
	// earlier is the member in the older version, if it stood beside the removed one there.
	earlier *model.Member
	// words and fields are sorted sets.
	words, fields []string
}

// profileOf takes the fields from the earlier member, if there is one. Providers often ship a successor as
// a copy for a time, and rework it as they remove the original.
func profileOf(m, earlier *model.Member) *profile {
	return &profile{m, earlier, nameWords(m.Name), fieldNames(cmp.Or(earlier, m))}
}

// searchWords are the words of the name, and the whole name, which is rare where each of its words is common.
func (p *profile) searchWords() []string {
	return append(slices.Clone(p.words), "="+model.FoldName(p.Name))
}

// leastSharedFields is how many fields two members must share for that to be evidence.
const leastSharedFields = 2

// sameModuleWeight puts a candidate with a longer name in the same module above a namesake in another.
const sameModuleWeight = 0.6

// likeness scores a candidate. It is 0 unless the names and the fields together are strong evidence.
func likeness(removed, candidate *profile) float64 {
	sharedWords, names := overlap(removed.words, candidate.words)
	sharedFields, fields := overlap(removed.fields, candidate.fields)
	if model.FoldName(removed.Name) == model.FoldName(candidate.Name) {
		names = 1
	}
	earlier, isInSameModule := candidate.earlier, removed.Parent.Name == candidate.Parent.Name
	var isStrong bool
	switch {
	case names == 1 && earlier != nil && !isInSameModule: // Unrelated modules often have namesakes.
		isStrong = fields >= 0.8
	case names == 1: // It moved to another module, or only its spelling changed.
		isStrong = fields >= 0.5 || earlier == nil && sharedFields >= leastSharedFields
	case earlier != nil:
		isStrong = fields >= 0.9 && sharedFields > leastSharedFields && (sharedWords == len(removed.words) || sameIntroduction(removed.Member, earlier))
	case sharedWords == len(removed.words) && sharedFields == len(removed.fields) && fields >= 0.5:
		isStrong = true // Its name gained a word, and it lost none of its fields, however few.
	case sameIntroduction(removed.Member, candidate.Member):
		isStrong = fields >= 0.5 && sharedFields >= leastSharedFields
	case sharedWords == len(removed.words) || sharedWords == len(candidate.words):
		isStrong = fields >= 0.6 && sharedFields >= leastSharedFields
	default:
		isStrong = fields >= 0.8 && sharedFields > leastSharedFields
	}
	if !isStrong {
		return 0
	}
	if isInSameModule {
		return names + fields + sameModuleWeight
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
	for i, j := 0, 0; i < len(a) && j < len(b); {
		order := strings.Compare(a[i], b[j])
		if order == 0 {
			shared++
		}
		if order <= 0 {
			i++
		}
		if order >= 0 {
			j++
		}
	}
	return shared, float64(shared) / float64(len(a)+len(b)-shared)
}

var (
	nameWord = regexp.MustCompile(`[A-Z]+[a-z0-9]*|[a-z0-9]+`)
	// acronymEnd matches where the next word starts in a name such as IPList or ClientIDV2.
	acronymEnd = regexp.MustCompile(`([A-Z]{2})([A-Z][a-z]{2}|V\d)`)
)

// nameWords returns the sorted set of a name's words, as stems and without a function's "get".
func nameWords(name string) []string {
	spaced := acronymEnd.ReplaceAllString(strings.TrimPrefix(name, "get"), "$1 $2")
	list := nameWord.FindAllString(spaced, -1)
	for i, word := range list {
		list[i] = stem(strings.ToLower(word))
	}
	slices.Sort(list)
	return slices.Compact(list)
}

// stem cuts a word to what its singular and its plural share, such as "policy" or "addr".
func stem(word string) string {
	if root, found := strings.CutSuffix(word, "ies"); found {
		return root + "y"
	}
	return cmp.Or(strings.TrimRight(word, "es"), word)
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

package history

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/docgen/docgen/internal/model"
)

// Step is everything that changed from one version to another.
type Step struct {
	Package  string
	From, To string // either may be empty, for a schema with no version
	// Changes is in the order of Groups, and then by module and member.
	Changes []Change
	// Examples counts the descriptions whose examples changed. Generators rewrite them in most releases.
	Examples int

	// newSecrets lists the fields that are secret in the newer version alone.
	newSecrets Secrets
}

// Title names the package and the two versions.
func (s *Step) Title() string {
	if s.From == "" && s.To == "" {
		return s.Package
	}
	return fmt.Sprintf("%s %s to %s", s.Package, cmp.Or(s.From, "(no version)"), cmp.Or(s.To, "(no version)"))
}

// Tally counts the changes, such as "12 changes, 1 breaking".
func (s *Step) Tally() string {
	switch {
	case len(s.Changes) > 0:
		return fmt.Sprintf("%s, %d breaking", english.Plural(len(s.Changes), "change", ""), s.Breaking())
	case s.Examples > 0:
		return "only examples changed"
	}
	return "no changes"
}

// ExamplesNote is a sentence that counts the changes to examples, or "" if there are none.
func (s *Step) ExamplesNote() string {
	if s.Examples == 0 {
		return ""
	}
	return "Examples changed in " + english.Plural(s.Examples, "description", "") + "."
}

// Breaking counts the breaking changes.
func (s *Step) Breaking() int {
	count := 0
	for _, c := range s.Changes {
		if c.Breaking {
			count++
		}
	}
	return count
}

// Group is one section of a step.
type Group struct {
	ID, Title string
	// Folded means that the group is long and of little weight, so it is shown only on request.
	Folded bool
	// Changes says each change once: where a resource and the type of its token changed alike, it has one for both.
	Changes []Change
}

// The groups, in their order.
const (
	groupBreaking = iota
	groupAdded
	groupDeprecated
	groupChanged
	groupReworded
)

var groups = []Group{
	groupBreaking:   {ID: "breaking", Title: "Breaking changes"},
	groupAdded:      {ID: "added", Title: "Added"},
	groupDeprecated: {ID: "deprecated", Title: "Deprecated"},
	groupChanged:    {ID: "changed", Title: "Changed"},
	groupReworded:   {ID: "reworded", Title: "Reworded", Folded: true},
}

func (c Change) group() int {
	switch {
	case c.Breaking:
		return groupBreaking
	case c.Kind == Added || c.Kind == PythonDicts:
		return groupAdded
	case c.Kind == Deprecated:
		return groupDeprecated
	case c.Kind == Reworded:
		return groupReworded
	}
	return groupChanged
}

// Heading is the group's title and the number of its changes.
func (g Group) Heading() string { return fmt.Sprintf("%s (%d)", g.Title, count(g.Changes)) }

func count(changes []Change) int {
	total := 0
	for _, c := range changes {
		total += c.Count()
	}
	return total
}

// Groups returns the sections that have changes, in display order.
func (s *Step) Groups() []Group {
	all := slices.Clone(groups)
	for _, c := range s.Changes {
		all[c.group()].Changes = append(all[c.group()].Changes, c)
	}
	for i := range all {
		all[i].Changes = mergeTypesIntoResources(all[i].Changes)
	}
	return slices.DeleteFunc(all, func(g Group) bool { return len(g.Changes) == 0 })
}

// mergeTypesIntoResources drops each change to a type that the resource of the same token has too.
// Kubernetes has such a type for nearly every resource.
func mergeTypesIntoResources(changes []Change) []Change {
	type likeness struct {
		token, field, before, after, language string
		kind                                  Kind
	}
	var merged []Change
	ofResources := map[likeness]int{}
	for _, c := range changes {
		if c.Member == nil {
			merged = append(merged, c)
			continue
		}
		like := likeness{c.Member.Token, c.Field, c.Old, c.New, c.Language, c.Kind}
		if i, found := ofResources[like]; found && c.Member.Noun == "type" {
			merged[i].alsoType = true
			merged[i].Sides = slices.Concat(merged[i].Sides, c.Sides)
			continue
		}
		if c.Member.Noun == "resource" {
			ofResources[like] = len(merged)
		}
		merged = append(merged, c)
	}
	return merged
}

var kindOrder = map[model.Kind]int{model.KindResource: 1, model.KindFunction: 2, model.KindType: 3}

// sortChanges orders changes by group and module. A module's own come first, and then those of its
// resources, its functions and its types.
func sortChanges(changes []Change) {
	memberOf := func(c Change) *Member { return cmp.Or(c.Member, &Member{}) }
	slices.SortStableFunc(changes, func(a, b Change) int {
		first, second := memberOf(a), memberOf(b)
		return cmp.Or(
			cmp.Compare(a.group(), b.group()),
			cmp.Compare(a.Module, b.Module),
			cmp.Compare(kindOrder[first.Key.Kind], kindOrder[second.Key.Kind]),
			cmp.Compare(first.Name, second.Name),
			cmp.Compare(first.Token, second.Token),
		)
	})
}

// PackageAdded is the step of a package that a project gained.
func PackageAdded(name, version string) *Step {
	return &Step{Package: name, To: version, Changes: []Change{{Kind: Added, New: name}}}
}

// PackageRemoved is the step of a package that a project lost.
func PackageRemoved(name, version string) *Step {
	return &Step{Package: name, From: version, Changes: []Change{{Kind: Removed, Breaking: true, New: name}}}
}

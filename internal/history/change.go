// Package history says what changed between versions of a package.
package history

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// Kind is what happened. Its values appear in the JSON format.
type Kind string

// The kinds of change.
const (
	Added        Kind = "added"
	Removed      Kind = "removed"
	Renamed      Kind = "renamed"
	Deprecated   Kind = "deprecated"
	Undeprecated Kind = "undeprecated"
	Retyped      Kind = "retyped"
	Required     Kind = "required"
	Optional     Kind = "optional"
	Default      Kind = "default"
	Secret       Kind = "secret"       // New is "true" or "false"
	Replaces     Kind = "replaces"     // likewise
	Signature    Kind = "signature"    // how a function is called, or what it returns
	PythonDicts  Kind = "python-dicts" // New is "true" or "false"
	Reworded     Kind = "reworded"
)

// Change is one difference between two versions.
type Change struct {
	Kind     Kind
	Breaking bool
	// Member is the newer one, or the older if it was removed. It is nil for the package itself.
	Member *model.Member
	// Field or Value narrows the change to a part of Member. It too is the older one only if removed.
	Field *model.Field
	Value *model.EnumValue
	// Sides lists the lists in which a field of this name changed alike. The first is Field's.
	Sides []model.Side
	// Gone means that the thing named is not in the newer version.
	Gone bool
	// Old and New are the two types, defaults, names or texts. For Deprecated, New is the reason.
	Old, New string

	renamed *model.Member // the older member, if it was renamed
}

var sideNames = [...]string{
	model.SideInput: "input", model.SideOutput: "output", model.SideState: "state input",
	model.SideField: "field", model.SideConfig: "config key",
}

// deprecatedLabel matches the start of a reason that only repeats the summary.
var deprecatedLabel = regexp.MustCompile(`^(?i)\**deprecated\**[:.]\**\s*`)

// What names the sort of thing that changed, such as "resource" or "input and output".
func (c Change) What() string {
	switch m := c.Member; {
	case m == nil:
		return "package"
	case c.Value != nil:
		return "enum value"
	case c.Field != nil:
		// State inputs mirror outputs, so they are worth naming only alone.
		var names []string
		for _, side := range c.Sides {
			if side != model.SideState {
				names = append(names, sideNames[side])
			}
		}
		if last := len(names) - 1; last > 0 {
			return strings.Join(names[:last], ", ") + " and " + names[last]
		}
		return cmp.Or(strings.Join(names, ""), sideNames[c.Field.Side])
	case m.IsProvider:
		return "provider"
	case m.Receiver != nil:
		return "method"
	case m.IsEnum():
		return "enum"
	default:
		return string(m.Kind)
	}
}

// Subject names what changed, such as "helm/v4 Chart.skipCrds".
func (c Change) Subject() string {
	switch {
	case c.Member == nil && c.Kind == PythonDicts:
		return "Python SDK"
	case c.Member == nil:
		return "Overview"
	case c.Field != nil && c.Field.Side == model.SideConfig:
		return c.Member.Package.Name + ":" + c.Field.Name
	case c.Field != nil:
		return memberName(c.Member) + "." + c.Field.Name
	case c.Value != nil:
		return memberName(c.Member) + " " + literal(c.Value.Value)
	}
	return memberName(c.Member)
}

// Summary is the rest of a sentence that starts with Subject, in plain text.
func (c Change) Summary() string {
	either := func(yes, no string) string {
		if c.New == "true" {
			return yes
		}
		return no
	}
	switch c.Kind {
	case Added:
		if c.Field != nil && c.Breaking {
			return "was added, and is required"
		}
		return "was added"
	case Renamed:
		if c.Value != nil {
			return fmt.Sprintf("changed its name from %s to %s", cmp.Or(c.Old, "none"), cmp.Or(c.New, "none"))
		}
		return "was renamed from " + c.Old
	case Deprecated:
		reason := deprecatedLabel.ReplaceAllString(strings.Join(words(c.New), " "), "")
		return strings.TrimSuffix("is now deprecated: "+reason, ": ")
	case Undeprecated:
		return "is no longer deprecated"
	case Retyped:
		return fmt.Sprintf("changed type from %s to %s", c.Old, c.New)
	case Required:
		if c.Field.Side == model.SideOutput {
			return "is now always present"
		}
		return "is now required"
	case Optional:
		if c.Field.Side == model.SideOutput {
			return "may now be absent"
		} else if c.Breaking {
			return "is now optional, so it may be absent as an output"
		}
		return "is now optional"
	case Default:
		return fmt.Sprintf("changed its default from %s to %s", cmp.Or(c.Old, "none"), cmp.Or(c.New, "none"))
	case Secret:
		return either("is now secret", "is no longer secret")
	case Replaces:
		return either("now forces a replacement when it changes", "no longer forces a replacement when it changes")
	case Signature:
		return fmt.Sprintf("changed from %s to %s", c.Old, c.New)
	case PythonDicts:
		return either("now takes dicts as well as classes for inputs", "no longer takes dicts for inputs")
	}
	return "was " + string(c.Kind)
}

func memberName(m *model.Member) string {
	name := m.Name
	if m.Receiver != nil {
		name = m.Receiver.Name + "." + name
	}
	return strings.TrimPrefix(m.Parent.Name+" "+name, " ")
}

func literal(value any) string {
	switch value := value.(type) {
	case string:
		return strconv.Quote(value)
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	return fmt.Sprint(value)
}

// Step is everything that changed from one version to another.
type Step struct {
	Package  string
	From, To string   // either may be empty, for a schema with no version
	Changes  []Change // in the order of Groups, so breaking changes come first
}

// Group is one section of a step.
type Group struct {
	ID, Title string
	Folded    bool // long and of little weight, so shown only on request
	Changes   []Change
}

var groups = []Group{
	{ID: "breaking", Title: "Breaking changes"},
	{ID: "added", Title: "Added"},
	{ID: "deprecated", Title: "Deprecated"},
	{ID: "changed", Title: "Changed"},
	{ID: "reworded", Title: "Reworded", Folded: true},
}

// group is the change's index in groups.
func (c Change) group() int {
	switch {
	case c.Breaking:
		return 0
	case c.Kind == Added || c.Kind == PythonDicts:
		return 1
	case c.Kind == Deprecated:
		return 2
	case c.Kind == Reworded:
		return 4
	}
	return 3
}

// Groups returns the sections that have changes, in display order.
func (s *Step) Groups() []Group {
	all := slices.Clone(groups)
	for _, c := range s.Changes {
		all[c.group()].Changes = append(all[c.group()].Changes, c)
	}
	return slices.DeleteFunc(all, func(g Group) bool { return len(g.Changes) == 0 })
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

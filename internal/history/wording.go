package history

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/docgen/docgen/internal/model"
)

var sideNouns = [...]string{
	model.SideInput: "input", model.SideOutput: "output", model.SideState: "state input",
	model.SideField: "field", model.SideConfig: "config key", model.SideList: "list input",
}

// Sentence is the whole change in plain text, such as "input net Port.size is now required".
func (c Change) Sentence() string { return c.Noun() + " " + c.Subject() + " " + c.Summary() }

// Noun names the sort of thing that changed, such as "resource" or "input and output".
func (c Change) Noun() string {
	switch {
	case c.Member == nil && c.Module != "":
		return "module"
	case c.Member == nil:
		return "package"
	case c.Value != nil:
		return "enum value"
	case len(c.Sides) > 0:
		return sidesNoun(c.Sides)
	case c.alsoType:
		return c.Member.Noun + " and type"
	}
	return c.Member.Noun
}

func sidesNoun(sides []model.Side) string {
	var nouns []string
	for _, side := range sides {
		// State inputs mirror outputs, so they are worth naming only alone.
		if side != model.SideState || len(sides) == 1 {
			nouns = append(nouns, sideNouns[side])
		}
	}
	return english.WordSeries(nouns, "and")
}

// Subject names what changed, such as "helm/v4 Chart.skipCrds".
func (c Change) Subject() string {
	if c.Member == nil || c.isConfigKey() {
		return c.shortSubject()
	}
	return strings.TrimPrefix(c.Module+" "+c.shortSubject(), " ")
}

func (c Change) isConfigKey() bool { return len(c.Sides) > 0 && c.Sides[0] == model.SideConfig }

// shortSubject is the subject without its module, such as "Chart.skipCrds".
func (c Change) shortSubject() string {
	switch {
	case c.Member == nil && c.Module != "":
		return c.Module
	case c.Member == nil && c.Language != "":
		return c.Language + " SDK"
	case c.Kind == Dependency:
		return c.NameOf
	case c.Member == nil && c.Kind == Reworded:
		return "Overview"
	case c.Member == nil:
		return c.New
	case c.isConfigKey():
		return c.Member.Package + ":" + c.Field
	case len(c.Sides) > 0:
		return c.Member.Name + "." + c.Field
	case c.Value != nil:
		return c.Member.Name + " " + model.ValueText(c.Value)
	}
	return c.Member.Name
}

// flagSummaries has the words for a flag that was set, and for one that was cleared.
var flagSummaries = map[Kind]map[string]string{
	Secret:      {"true": "is now secret", "false": "is no longer secret"},
	Replaces:    {"true": "now forces a replacement when it changes", "false": "no longer forces a replacement when it changes"},
	PythonDicts: {"true": "now takes dicts as well as classes for inputs", "false": "no longer takes dicts for inputs"},
}

// Summary is the rest of a sentence that starts with Subject. It is plain text, but a reason for
// deprecation may have code between backticks.
func (c Change) Summary() string {
	switch c.Kind {
	case Added:
		if len(c.Sides) > 0 && c.Breaking {
			return "was added, and is required"
		}
	case Renamed:
		if c.Value != nil {
			return "changed its name " + c.fromTo()
		}
		return "was renamed from " + c.Old
	case Deprecated:
		return strings.TrimSuffix("is now deprecated: "+reasonText(c.New), ": ")
	case Undeprecated:
		return "is no longer deprecated"
	case Retyped:
		return "changed type " + c.fromTo()
	case Required, Optional:
		if c.Language != "" {
			return c.presenceSummary() + " in " + c.Language
		}
		return c.presenceSummary()
	case Default:
		if c.Old == c.New {
			return "changed its default, which is secret"
		}
		return "changed its default " + c.fromTo()
	case Secret, Replaces, PythonDicts:
		return flagSummaries[c.Kind][c.New]
	case Signature:
		return "changed " + c.fromTo()
	case SDKName:
		return c.nameSummary()
	case SDKSetting:
		return "changed its setting " + c.NameOf + " " + c.fromTo()
	case Dependency:
		return "is now used at major version " + c.New + ", not " + c.Old
	case AliasDropped:
		return "no longer has the alias " + c.Old
	}
	return "was " + string(c.Kind)
}

// none stands for a default or a name that one version lacks.
const none = "none"

func (c Change) fromTo() string {
	return fmt.Sprintf("from %s to %s", cmp.Or(c.Old, none), cmp.Or(c.New, none))
}

func (c Change) presenceSummary() string {
	isOutput := c.Sides[0] == model.SideOutput
	switch {
	case c.Kind == Required && isOutput:
		return "is now always present"
	case c.Kind == Required:
		return "is now required"
	case isOutput:
		return "may now be absent"
	case c.Breaking:
		return "is now optional, so it may be absent as an output"
	}
	return "is now optional"
}

func (c Change) nameSummary() string {
	switch {
	case c.Member == nil && c.Module == "":
		return fmt.Sprintf("changed its %s %s", c.NameOf, c.fromTo())
	case c.NameOf == "":
		return "is no longer in the " + c.Language + " SDK"
	}
	return fmt.Sprintf("changed its %s %s %s", c.Language, c.NameOf, c.fromTo())
}

// deprecatedLabel matches the start of a reason that only repeats the summary.
var deprecatedLabel = regexp.MustCompile(`^(?i)deprecated[:.]\s*`)

func reasonText(markdown string) string {
	return deprecatedLabel.ReplaceAllString(strings.Join(words(markdown), " "), "")
}

// Advice says what a user of the package must do about a breaking change, in whole sentences. It is
// empty for a change that does not break.
func (c Change) Advice() string {
	if !c.Breaking {
		return ""
	}
	switch c.Kind {
	case Removed:
		return c.removalAdvice()
	case Renamed:
		return c.renameAdvice()
	case Added, Required, Default:
		if c.Value != nil {
			return "Handle the new value where you read this enum."
		}
		return "Give it a value."
	case Optional:
		return "Handle its absence where you read it."
	case Signature:
		return "Update each call."
	case PythonDicts:
		return "Pass Args classes in place of dicts."
	case SDKName:
		if c.NameOf == "" || c.NameOf == outputForm && c.New == "" {
			return "Stop using it in " + c.Language + "."
		}
		return "Use the new name in " + c.Language + " programs."
	case SDKSetting:
		return "Compile or type-check " + c.Language + " programs against the new SDK, and update what fails."
	case Dependency:
		return "Move to " + c.NameOf + " " + c.New + " where you pass or read its types."
	case AliasDropped:
		return "Update stacks that still have the old type before you upgrade, or give the resource that alias yourself."
	}
	return "Update the code that uses it."
}

// The words around the name of a suggested successor.
const (
	suggestionStart = "Suggestion: "
	suggestionEnd   = " may replace it."
)

func (c Change) removalAdvice() string {
	reason := reasonText(c.Old)
	switch {
	case c.Successor != nil:
		return suggestionStart + c.Successor.Name() + suggestionEnd
	case reason != "":
		return "It was deprecated: " + reason
	case slices.Equal(c.Sides, []model.Side{model.SideOutput}):
		return "Stop reading it."
	}
	return "Stop using it."
}

func (c Change) renameAdvice() string {
	switch {
	case c.Member == nil:
		return "Install and import the new package, in which every name has changed."
	case c.Value != nil:
		return "Use the new name."
	}
	return "Use the new name; its alias keeps existing resources."
}

package lint

import (
	"fmt"
	"maps"
	"slices"

	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

// Rule names a kind of finding. The names are in configs and baselines, so they never change.
type Rule string

// The rules. docs/lint.md says what each finds.
const (
	WrongImport        Rule = "wrong-import"
	UnknownMember      Rule = "unknown-member"
	UnknownField       Rule = "unknown-field"
	UnknownValue       Rule = "unknown-value"
	MissingInput       Rule = "missing-input"
	NoDescription      Rule = "no-description"
	NoExample          Rule = "no-example"
	ExampleLanguage    Rule = "example-language"
	DeprecatedUse      Rule = "deprecated-use"
	DeprecationReason  Rule = "deprecation-reason"
	TerraformLeftover  Rule = "terraform-leftover"
	LowCoverage        Rule = "low-coverage"
	StaleBaselineEntry Rule = "stale-baseline"
)

var defaultLevels = map[Rule]config.Level{
	WrongImport: config.LevelError, UnknownMember: config.LevelError, UnknownField: config.LevelError,
	UnknownValue: config.LevelError, MissingInput: config.LevelError, LowCoverage: config.LevelError,

	NoDescription: config.LevelNote, NoExample: config.LevelNote, ExampleLanguage: config.LevelNote,
	DeprecatedUse: config.LevelNote, DeprecationReason: config.LevelNote, TerraformLeftover: config.LevelNote,
	StaleBaselineEntry: config.LevelNote,
}

// levelsOf returns the level of every rule, or an error for each rule of the config that does not exist.
func levelsOf(cfg *config.Config) (map[Rule]config.Level, error) {
	var names []string
	for rule := range defaultLevels {
		names = append(names, string(rule))
	}
	levels := maps.Clone(defaultLevels)
	var problems diag.List
	for _, name := range slices.Sorted(maps.Keys(cfg.Lint.Rules)) {
		if !slices.Contains(names, name) {
			problems = append(problems, diag.Diagnostic{
				Severity: diag.Error, Place: cfg.Place("lint.rules." + name),
				Message: fmt.Sprintf("there is no lint rule %q", name), Hint: diag.DidYouMean(name, names),
			})
		}
		levels[Rule(name)] = cfg.Lint.Rules[name]
	}
	return levels, problems.Err()
}

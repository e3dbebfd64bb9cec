package golang

import (
	"slices"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

var switches = []lang.Switch{
	lang.LiftSwitch,
	{Key: "generics", Unset: "none", Breaks: losesAVariant},
	{Key: "importPathPattern"},
	{Key: "internalModuleName", Unset: "internal", Breaks: func(from, _ string) bool { return from != "internal" }},
	{Key: "generateResourceContainerTypes", Unset: "false", Breaks: isCleared},
	{Key: "generateExtraInputTypes", Unset: "false", Breaks: isCleared},
	{Key: "disableObjectDefaults", Unset: "false", Breaks: isSet, Concerns: hasObjectDefault},
}

func isSet(_, to string) bool     { return to == "true" }
func isCleared(_, to string) bool { return to == "false" }

// losesAVariant is false only where the generic SDK is added beside the ordinary one.
func losesAVariant(from, to string) bool { return from != "none" || to != "side-by-side" }

func hasObjectDefault(m *model.Member) bool {
	return slices.ContainsFunc(m.Fields, func(f *model.Field) bool { return f.HasDefault() || len(f.Env) > 0 })
}

package history

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// setting is a key of a language section that changes the shape of an SDK, and none of the names that pages show.
type setting struct {
	key      string
	sections []string
	// unset is the value that a schema without the key has.
	unset  string
	breaks func(from, to string) bool
	// concerns reports whether the setting has any bearing on a member. It is nil if it bears on all.
	concerns func(m *model.Member) bool
}

var settings = []setting{
	{key: "liftSingleValueMethodReturns", sections: []string{"python", "nodejs", "go", "csharp"}, unset: "false", breaks: always, concerns: hasSingleValueMethod},
	{key: "disableUnionOutputTypes", sections: []string{"nodejs"}, unset: "false", breaks: always, concerns: hasUnion},
	{key: "fullyTypedUnions", sections: []string{"csharp"}, unset: "false", breaks: always, concerns: hasUnion},
	{key: "generics", sections: []string{"go"}, unset: "none", breaks: losesAVariant},
	{key: "importPathPattern", sections: []string{"go"}, breaks: always},
	{key: "internalModuleName", sections: []string{"go"}, unset: "internal", breaks: func(from, _ string) bool { return from != "internal" }},
	{key: "generateResourceContainerTypes", sections: []string{"go"}, unset: "false", breaks: whenCleared},
	{key: "generateExtraInputTypes", sections: []string{"go"}, unset: "false", breaks: whenCleared},
	{key: "disableObjectDefaults", sections: []string{"go"}, unset: "false", breaks: whenSet, concerns: hasObjectDefault},
}

func always(_, _ string) bool       { return true }
func whenSet(_, to string) bool     { return to == "true" }
func whenCleared(_, to string) bool { return to == "false" }

// losesAVariant is false only where Go's generic SDK is added beside the ordinary one.
func losesAVariant(from, to string) bool { return from != "none" || to != "side-by-side" }

func hasSingleValueMethod(m *model.Member) bool {
	return slices.ContainsFunc(m.Methods, func(method *model.Member) bool { return len(lang.ResultFields(method)) == 1 })
}

func hasUnion(m *model.Member) bool {
	for f := range m.AllFields() {
		for t := f.Type; t != nil; t = t.Elem {
			if t.Kind == model.Union {
				return true
			}
		}
	}
	return false
}

func hasObjectDefault(m *model.Member) bool {
	return slices.ContainsFunc(m.FieldsOn(model.SideField), func(f *model.Field) bool { return f.HasDefault() || len(f.Env) > 0 })
}

// compareSettings records the settings of one language that changed.
func (c *comparer) compareSettings(sdk sdkPair) {
	section := sdk.newer.Language().Section
	before, after := readSection(c.older.Info.Language, section), readSection(c.newer.Info.Language, section)
	for _, s := range settings {
		from, to := s.valueIn(before), s.valueIn(after)
		if from != to && slices.Contains(s.sections, section) && s.bearsOn(c.older) {
			c.add(target{}, Change{
				Kind: SDKSetting, Breaking: s.breaks(from, to), Language: sdk.language, NameOf: s.key,
				Old: from, New: to, Path: sdk.settingsPath() + "/" + s.key,
			})
		}
	}
}

func (s setting) valueIn(section map[string]any) string {
	if section[s.key] == nil {
		return s.unset
	}
	return cmp.Or(fmt.Sprint(section[s.key]), s.unset)
}

func (s setting) bearsOn(pkg *model.Package) bool {
	if s.concerns == nil {
		return true
	}
	for m := range pkg.Shown() {
		if s.concerns(m) {
			return true
		}
	}
	return false
}

func readSection(sections map[string]schema.RawMessage, name string) (section map[string]any) {
	if raw := sections[name]; len(raw) > 0 {
		_ = json.Unmarshal(raw, &section) // A faulty section sets nothing, and is reported where its version has pages.
	}
	return section
}

// compareRequiredLists finds what breaks through the lists with which an object type's language section replaces
// the schema's list of required fields. It leaves out what the schema's own list shows already.
func (n *nameComparer) compareRequiredLists(before *model.Field, to target, way flow) {
	after := to.field
	if after.Side != model.SideField || before.Required != after.Required || sameSections(before.Owner.Language, after.Owner.Language) {
		return
	}
	for _, sdk := range n.sdks {
		section := sdk.newer.Language().Section
		if section != "nodejs" {
			continue
		}
		if way.has(input) && !isListed(before, section, "requiredInputs") && isListed(after, section, "requiredInputs") {
			n.add(to, Change{Kind: Required, Breaking: true, Language: sdk.language})
		}
		if way.has(output) && isListed(before, section, "requiredOutputs") && !isListed(after, section, "requiredOutputs") {
			n.add(to, Change{Kind: Optional, Breaking: true, Language: sdk.language})
		}
	}
}

// isListed reports whether a field is in a list of its owner's section or, where there is no such list, in the schema's.
func isListed(f *model.Field, section, key string) bool {
	if names, hasList := readSection(f.Owner.Language, section)[key].([]any); hasList {
		return slices.Contains(names, any(f.Name))
	}
	return f.Required
}

package history

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// compareSettings records the settings of one language that changed.
func (c *comparer) compareSettings(sdk sdkPair) {
	section := sdk.newer.Language().Section
	before, after := readSection(c.older.Info.Language, section), readSection(c.newer.Info.Language, section)
	for _, s := range sdk.newer.Language().Switches {
		from, to := valueOf(s, before), valueOf(s, after)
		if from != to && bearsOn(s, c.older) {
			c.add(target{}, Change{
				Kind: SDKSetting, Breaking: s.Breaks == nil || s.Breaks(from, to), Language: sdk.language, NameOf: s.Key,
				Old: from, New: to, Path: sdk.settingsPath() + "/" + s.Key,
			})
		}
	}
}

func valueOf(s lang.Switch, section map[string]any) string {
	if section[s.Key] == nil {
		return s.Unset
	}
	return cmp.Or(fmt.Sprint(section[s.Key]), s.Unset)
}

func bearsOn(s lang.Switch, pkg *model.Package) bool {
	if s.Concerns == nil {
		return true
	}
	for m := range pkg.Shown() {
		if s.Concerns(m) {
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
		was, is := sdk.older.FieldTypes(before), sdk.newer.FieldTypes(after)
		if way.has(input) && was.IsOptional && !is.IsOptional {
			n.add(to, Change{Kind: Required, Breaking: true, Language: sdk.language})
		}
		if way.has(output) && was.Output != nil && !was.IsOptionalAsOutput && is.IsOptionalAsOutput {
			n.add(to, Change{Kind: Optional, Breaking: true, Language: sdk.language})
		}
	}
}

package history

import (
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// leastTellingDescription is the length from which two fields with one description are likely the same field.
const leastTellingDescription = 20

// fieldSuccessors suggests what replaces the fields that one side of a member lost. The evidence is
// that the reason for deprecation names another field, or that a new field has nearly the same name, or
// the same type and description.
func fieldSuccessors(before, after *model.Member, removed []*model.Field) map[*model.Field]*Successor {
	if removed == nil {
		return nil
	}
	byName, newByStem, newByDescription := map[string][]*model.Field{}, map[string][]*model.Field{}, map[string][]*model.Field{}
	for _, f := range after.FieldsOn(removed[0].Side) {
		name := model.FoldName(f.Name)
		byName[name] = append(byName[name], f)
		if findField(before, f) == nil {
			newByStem[stem(name)] = append(newByStem[stem(name)], f)
			newByDescription[typeAndDescription(f)] = append(newByDescription[typeAndDescription(f)], f)
		}
	}
	successors := map[*model.Field]*Successor{}
	for _, f := range removed {
		var found []*model.Field
		for _, name := range namesIn(f.Deprecation) {
			found = append(found, byName[model.FoldName(name)]...)
		}
		found = slices.Compact(found)
		if found == nil {
			found = newByStem[stem(model.FoldName(f.Name))]
		}
		if found == nil && len(f.Description) >= leastTellingDescription {
			found = newByDescription[typeAndDescription(f)]
		}
		if len(found) == 1 {
			successors[f] = &Successor{Member: describe(after), Field: found[0].Name, Anchor: found[0].Anchor}
		}
	}
	return successors
}

func typeAndDescription(f *model.Field) string {
	return f.Type.String() + " " + strings.TrimSpace(f.Description)
}

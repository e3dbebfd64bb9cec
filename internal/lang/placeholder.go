package lang

import "github.com/docgen/docgen/internal/model"

// What examples say where the schema suggests nothing.
const (
	PlaceholderName  = "example"
	PlaceholderKey   = "key"
	placeholderValue = "value"
	PlaceholderJSON  = `{"` + PlaceholderKey + `": "` + placeholderValue + `"}`
	ExistingName     = "existing"
	ExistingID       = "<id>"
)

// freeTexts are the values of the few fields that take any text, by the field's whole name.
var freeTexts = map[string]string{"name": PlaceholderName, "description": "Managed by Pulumi"}

// placeholder makes up a scalar of the kind for a field, or for the elements of one. A schema does not say
// which strings a provider accepts, so a string names what goes in its place and cannot pass for a real value.
func placeholder(kind model.TypeKind, f *model.Field) any {
	switch {
	case kind == model.Boolean:
		return false
	case kind == model.Integer || kind == model.Number:
		return model.Numeral("1")
	case kind == model.Asset:
		return "./example.txt"
	case kind == model.Archive:
		return "./example"
	case kind != model.String || f.Type.Kind == model.Map:
		return placeholderValue
	case freeTexts[f.Name] != "" && f.Type.Kind == model.String:
		return freeTexts[f.Name]
	}
	return "<" + f.Name + ">"
}

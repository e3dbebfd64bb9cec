package golang

import (
	"math"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// holder is how a value must be given at its position.
type holder uint8

const (
	byValue holder = iota
	byPointer
	byInput // The value is a type of the pulumi package, such as pulumi.String.
)

func holderOf(spelled *model.Type, u lang.Use) holder {
	switch {
	case u.InWrapper:
		return byInput
	case isPointer(spelled, u):
		return byPointer
	}
	return byValue
}

func (p *printer) OpenValue(w *lang.Writer, v *lang.Value, u lang.Use) lang.Use {
	u.InWrapper = u.InWrapper || u.TakesOutput(v.Declared)
	spelled := p.Spelled(v.Declared, u)
	held, inner := holderOf(spelled, u), u.Below()
	if held != byInput && lang.IsUntyped(spelled) {
		inner.AcceptsOutputs = false // The elements of a plain collection in an interface{} are plain as well.
		if object := p.Resolve(v.Type.Innermost()).Member; object != nil && !p.UsedAs(object, p.ArgsUsage()) {
			u.Args, inner.Args = false, false // The SDK has only the plain struct.
		}
	}
	switch v.Type.Kind {
	case model.Array, model.Map:
		w.Type(v.Type, inner)
		w.Open("{", "}")
		if v.Type.Kind == model.Map && len(v.Items) > 0 {
			w.Literal(v.Scalar)
			w.Text(": ")
		}
	case model.Object:
		p.openObject(w, v.Type.Member, u, held)
	case model.Enum:
		p.writeEnum(w, v, spelled, held)
	case model.Resource:
		w.Text(v.Step.Variable)
	case model.Asset, model.Archive:
		w.CallWith("pulumi.New"+v.FileClass(), v.Scalar)
	case model.JSON:
		writeJSON(w, v, held)
	case model.Any:
		writeScalar(w, model.String, v.Scalar, held)
	default:
		writeScalar(w, v.Type.Kind, v.Scalar, held)
	}
	return inner
}

func (p *printer) openObject(w *lang.Writer, m *model.Member, u lang.Use, held holder) {
	if held != byValue {
		w.Text("&")
	}
	w.Text(p.Refer(w, m), p.Name(m))
	if u.Args {
		w.Text("Args")
	}
	w.Open("{", "}")
}

func writeJSON(w *lang.Writer, v *lang.Value, held holder) {
	if held == byInput {
		w.Open("pulumi.Map{", "}")
	} else {
		w.Open("map[string]interface{}{", "}")
		held = byValue
	}
	w.Quoted(lang.PlaceholderKey)
	w.Text(": ")
	writeScalar(w, model.String, v.Scalar, held)
}

func writeScalar(w *lang.Writer, kind model.TypeKind, scalar any, held holder) {
	switch held {
	case byInput:
		w.CallWith(wrapperStems[kind], scalar)
	case byPointer:
		w.CallWith(wrapperStems[kind]+"Ref", scalar)
	default:
		w.Literal(scalar)
	}
}

func (p *printer) writeEnum(w *lang.Writer, v *lang.Value, spelled *model.Type, held holder) {
	m := v.Type.Member
	switch name := p.EnumName(m, v.Enum); {
	case spelled.Kind != model.Enum: // It is in a union, for which the SDK has only the primitive.
		writeScalar(w, m.EnumKind, v.Scalar, held)
	case held == byPointer: // A constant has no address.
		w.Text("(*", p.Refer(w, m), p.Name(m))
		w.Open(")(", ")")
		writeScalar(w, m.EnumKind, v.Scalar, byPointer)
	case name == "":
		w.CallWith(p.Refer(w, m)+p.Name(m), v.Scalar)
	default:
		w.Text(p.Refer(w, m), name)
	}
}

// OpenField lines up the values of neighbouring one-line fields, as gofmt does.
func (p *printer) OpenField(w *lang.Writer, object *lang.Value, i int, _ lang.Use) {
	w.Line(p.FieldName(object.Items[i].Field), ":")
	w.Open(w.Padding(object, i, breaksAlignment)+" ", ",")
}

// breaksAlignment is gofmt's rule: beside a long name, a name that is far from the geometric mean of the earlier
// ones starts a new run.
func breaksAlignment(widths []int, next int) bool {
	const longestShortName, farRatio = 40, 2.5
	if widths[len(widths)-1] <= longestShortName && next <= longestShortName {
		return false
	}
	logSum := 0.0
	for _, width := range widths {
		logSum += math.Log(float64(width))
	}
	ratio := float64(next) / math.Exp(logSum/float64(len(widths)))
	return farRatio*ratio <= 1 || farRatio <= ratio
}

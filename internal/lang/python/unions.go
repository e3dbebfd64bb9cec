package python

import (
	"cmp"
	"slices"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// maxComparedVariants bounds the comparison of each variant with each other.
const maxComparedVariants = 250

// KnowsUnion is false for an output with more variants than can be compared.
func (p *printer) KnowsUnion(union *model.Type, u lang.Use) bool {
	return u.Input || len(appendFlattened(nil, union)) <= maxComparedVariants
}

// appendFlattened adds the variants of a union, and those of the unions among them.
func appendFlattened(variants []*model.Type, union *model.Type) []*model.Type {
	for _, variant := range union.Options {
		if variant.Kind == model.Union {
			variants = appendFlattened(variants, variant)
		} else {
			variants = append(variants, variant)
		}
	}
	return variants
}

// Narrow keeps the union of an output only if the SDK can tell its variants apart by a value alone.
func (p *printer) Narrow(union *model.Type, u lang.Use) *model.Type {
	if u.Input {
		return union
	}
	if primitive := p.RelaxedEnum(union); primitive != nil {
		return primitive
	}
	if !u.RepeatsVariant && p.canTellApart(appendFlattened(nil, union)) {
		return union
	}
	return cmp.Or(union.Elem, lang.AnyType)
}

func (p *printer) canTellApart(variants []*model.Type) bool {
	o := overlaps{Base: p.Base, objects: map[[2]*model.Member]bool{}}
	for i, variant := range variants {
		for _, other := range variants[:i] {
			if o.shareValue(slot{t: variant}, slot{t: other}) {
				return false
			}
		}
	}
	return true
}

// overlaps finds whether two types have a value in common, as the engine sends values.
type overlaps struct {
	*lang.Base
	// objects holds the answers so far. A pair that is still being compared counts as having none.
	objects map[[2]*model.Member]bool
}

// slot is a type, with the constant that a field may bind it to.
type slot struct {
	t        *model.Type
	constant any
}

func slotOf(f *model.Field) slot { return slot{f.Type, f.Const} }

func (o overlaps) shareValue(a, b slot) bool {
	a.t, b.t = o.Resolve(a.t), o.Resolve(b.t)
	if b.t.Kind == model.Union || a.t.Kind == model.Map {
		a, b = b, a
	}
	switch {
	case a.t.Kind == model.Union:
		return slices.ContainsFunc(a.t.Options, func(t *model.Type) bool { return o.shareValue(slot{t, a.constant}, b) })
	case b.t.Kind == model.Union:
		return o.shareValue(b, a)
	case lang.IsUntyped(a.t) || lang.IsUntyped(b.t):
		return true
	case wireKind(a.t) != wireKind(b.t):
		return false
	case a.t.Kind == model.Resource:
		return a.t.Member.Token == b.t.Member.Token
	case a.t.Kind == model.Object && b.t.Kind == model.Object:
		return o.objectsShareValue(a.t.Member, b.t.Member)
	case a.t.Kind == model.Object:
		return o.fitsMap(a.t.Member, b.t.Elem)
	}
	ours, theirs := literals(a), literals(b)
	return ours == nil || theirs == nil || slices.ContainsFunc(ours, func(v any) bool { return slices.Contains(theirs, v) })
}

// wireKind is the kind of value that the engine sends for a type.
func wireKind(t *model.Type) model.TypeKind {
	kind := t.Kind
	if kind == model.Enum {
		kind = t.Member.EnumKind
	}
	switch kind {
	case model.Integer:
		return model.Number
	case model.Object:
		return model.Map
	}
	return kind
}

// literals lists the only values of a constant or an enum. It is nil for any other type.
func literals(s slot) []any {
	if s.constant != nil {
		return []any{model.PlainValue(s.constant)}
	}
	var values []any
	if s.t.Kind == model.Enum {
		for _, v := range s.t.Member.Values {
			values = append(values, model.PlainValue(v.Value))
		}
	}
	return values
}

func (o overlaps) objectsShareValue(a, b *model.Member) bool {
	pair := [2]*model.Member{a, b}
	if answer, ok := o.objects[pair]; ok {
		return answer
	}
	o.objects[pair] = false
	o.objects[pair] = o.acceptsRequiredFields(a, b) && o.acceptsRequiredFields(b, a)
	return o.objects[pair]
}

// acceptsRequiredFields reports whether an object has a field that fits each required field of the other.
func (o overlaps) acceptsRequiredFields(object, other *model.Member) bool {
	for _, f := range other.Fields {
		if !f.Required {
			continue
		}
		i, found := slices.BinarySearchFunc(object.Fields, f.Name, func(f *model.Field, name string) int { return cmp.Compare(f.Name, name) })
		if !found || !o.shareValue(slotOf(f), slotOf(object.Fields[i])) {
			return false
		}
	}
	return true
}

// fitsMap reports whether each required field of an object can hold an element of the map.
func (o overlaps) fitsMap(object *model.Member, elem *model.Type) bool {
	return !slices.ContainsFunc(object.Fields, func(f *model.Field) bool { return f.Required && !o.shareValue(slotOf(f), slot{t: elem}) })
}

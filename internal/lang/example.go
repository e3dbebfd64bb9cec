package lang

import (
	"slices"
	"strconv"

	"github.com/docgen/docgen/internal/model"
)

// Limits on one top-level input of an example.
const (
	softDepth, softSize = 4, 24   // past these, what may be empty is left empty
	hardDepth, hardSize = 10, 150 // past these, required fields give way to a comment
)

// Step is a statement of an example. The last is its subject; the others make resources for it.
type Step struct {
	Member   *model.Member
	Call     Call
	Variable string // It is in camel case.
	Existing bool   // The resource is looked up by its ID, not created.
	Args     *Value
}

// Value is a node of an example.
type Value struct {
	Type     *model.Type // It is never a union.
	Declared *model.Type // Type was chosen from this.
	Field    *model.Field

	// Scalar is the value of a primitive, an enum or Any, the path of an asset, or the key of a map.
	Scalar any
	Enum   *model.EnumValue
	Step   *Step
	// Items are an object's fields, or a collection's one element if it has one.
	Items []*Value
	// Note stands for an object's fields where they cannot be shown.
	Note string
}

// builder is the one walk that makes up example values.
type builder struct {
	*Base
	steps []*Step
	open  []*model.Member // the objects and resources around the current value
	size  int
}

func (s *sdk) example(m *model.Member) []*Step {
	b := &builder{Base: s.Base}
	b.addStep(m, func(f *model.Field) bool { return f.Required || m.Positional || !f.Deprecated && f.Const == nil })
	return b.steps
}

// addStep adds a call with the wanted inputs, after the steps that those need.
func (b *builder) addStep(m *model.Member, wanted func(*model.Field) bool) *Step {
	s := &Step{Member: m, Call: b.UsualCall(m), Args: &Value{Type: &model.Type{Kind: model.Object, Member: m}}}
	b.open = append(b.open, m)
	for _, f := range m.Inputs {
		if len(b.open) == 1 {
			b.size = 0
		}
		if wanted(f) {
			b.addField(s.Args, f, nil)
		}
	}
	b.open = b.open[:len(b.open)-1]

	name := "my" + Title(m.Name)
	if m.Kind == model.KindFunction {
		name = "result"
	}
	s.Variable = name
	for n := 2; slices.ContainsFunc(b.steps, func(other *Step) bool { return other.Variable == s.Variable }); n++ {
		s.Variable = name + strconv.Itoa(n)
	}
	b.steps = append(b.steps, s)
	return s
}

func (b *builder) addField(object *Value, f *model.Field, fixed any) {
	if fixed == nil {
		fixed = f.Const
	}
	if fixed == nil && f.Default != "" {
		fixed = f.Default
	}
	if v := b.value(f.Type, f, fixed); v != nil {
		v.Field = f
		object.Items = append(object.Items, v)
	}
}

// value makes up a value for a field, or for a level below it. It takes the given scalar if that fits.
// It is nil only for a resource that would have to be its own input.
func (b *builder) value(declared *model.Type, f *model.Field, given any) *Value {
	b.size++
	declared = b.Resolve(declared)
	v := &Value{Type: declared, Declared: declared}
	union := declared
	for v.Type.Kind == model.Union {
		union, v.Type = v.Type, b.variant(v.Type, given)
	}
	switch v.Type.Kind {
	case model.Array, model.Map:
		v.Scalar = PlaceholderKey
		if b.isWorthFilling(v.Type.Elem) {
			if item := b.value(v.Type.Elem, f, nil); item != nil {
				v.Items = []*Value{item}
			}
		}
	case model.Object:
		b.fill(v, union)
	case model.Enum:
		v.Enum = chooseMember(v.Type.Member, given)
		v.Scalar = v.Enum.Value
	case model.Resource:
		v.Step = b.resource(v.Type.Member)
		if v.Step == nil {
			return nil
		}
	default:
		v.Scalar = given
		if !fits(v.Type, given) {
			v.Scalar = placeholder(v.Type.Kind, f)
		}
	}
	return v
}

// variant prefers what fits the given scalar, then an enum, then whatever does not recurse.
func (b *builder) variant(union *model.Type, given any) *model.Type {
	rank := func(t *model.Type) int {
		t = b.Resolve(t)
		return score(fits(t, given), t.Kind == model.Enum, !b.recurses(t))
	}
	return b.Resolve(slices.MaxFunc(union.Options, func(x, y *model.Type) int { return rank(x) - rank(y) }))
}

func (b *builder) recurses(t *model.Type) bool {
	for named := range t.Named() {
		if slices.Contains(b.open, b.Resolve(named).Member) {
			return true
		}
	}
	return false
}

func (b *builder) isLong() bool { return len(b.open) > softDepth || b.size > softSize }

func (b *builder) isWorthFilling(elem *model.Type) bool {
	elem = b.Resolve(elem)
	return elem.Kind != model.Object || !b.recurses(elem) && !b.isLong()
}

// fill gives an object its required fields and its discriminator, or else its most telling field.
func (b *builder) fill(v *Value, union *model.Type) {
	m := v.Type.Member
	if IsGuessed(m) {
		v.Note = "the fields of " + Title(m.Name) + " go here"
		return
	}
	if b.recurses(v.Type) || len(b.open) > hardDepth || b.size > hardSize {
		if AnyRequired(m.Fields) {
			v.Note = "the required fields of " + Title(m.Name) + " go here"
		}
		return
	}
	b.open = append(b.open, m)
	for _, f := range m.Fields {
		tag, isMapped := union.Mapping[m]
		switch isTag := union.Discriminator != "" && f.Name == union.Discriminator; {
		case isTag && isMapped && f.Const == nil:
			b.addField(v, f, tag)
		case isTag || b.printer.IsRequired(f):
			b.addField(v, f, nil)
		}
	}
	if len(v.Items) == 0 && len(m.Fields) > 0 {
		best := slices.MaxFunc(m.Fields, func(x, y *model.Field) int { return b.interest(x) - b.interest(y) })
		if b.interest(best) > 0 {
			b.addField(v, best, nil)
		}
	}
	b.open = b.open[:len(b.open)-1]
}

// interest ranks an optional field by how much it tells of its object. 0 means never show it.
func (b *builder) interest(f *model.Field) int {
	t := b.Resolve(f.Type)
	leaf := t
	for IsCollection(leaf) {
		leaf = b.Resolve(leaf.Elem)
	}
	isComposite := leaf.Kind == model.Object || leaf.Kind == model.Union || leaf.Kind == model.Resource
	switch {
	case f.Deprecated || f.Const != nil, isComposite && (b.isLong() || b.recurses(t)):
		return 0
	case f.Name == "name":
		return 7
	case t.Kind == model.Object && AnyRequired(t.Member.Fields):
		return 6
	case t.Kind == model.Enum:
		return 5
	case f.Default != nil:
		return 4
	case isComposite:
		return 1
	case leaf.Kind == model.Boolean:
		return 2
	}
	return 3
}

// resource finds or adds the step that yields a resource. Only a custom one can be looked up.
func (b *builder) resource(m *model.Member) *Step {
	if i := slices.IndexFunc(b.steps, func(s *Step) bool { return s.Member.Token == m.Token }); i >= 0 {
		return b.steps[i]
	}
	existing := m.IsCustom() && !m.IsOverlay
	if !existing && (slices.Contains(b.open, m) || len(b.open) > hardDepth) {
		return nil
	}
	s := b.addStep(m, func(f *model.Field) bool { return f.Required && !existing })
	s.Existing = existing
	return s
}

func chooseMember(enum *model.Member, given any) *model.EnumValue {
	rank := func(v *model.EnumValue) int {
		return score(v.Value == given, !v.Deprecated, v.Value != "")
	}
	return slices.MaxFunc(enum.Values, func(x, y *model.EnumValue) int { return rank(x) - rank(y) })
}

// fits reports whether a schema's default or constant is a value of the type.
func fits(t *model.Type, scalar any) bool {
	if t.Kind == model.Enum {
		return slices.ContainsFunc(t.Member.Values, func(v *model.EnumValue) bool { return v.Value == scalar })
	}
	switch scalar := scalar.(type) {
	case string:
		return t.Kind == model.String
	case bool:
		return t.Kind == model.Boolean
	case float64:
		return t.Kind == model.Number || t.Kind == model.Integer && scalar == float64(int32(scalar))
	}
	return false
}

// score ranks a candidate by its merits. Each merit outweighs all that follow it.
func score(merits ...bool) int {
	total := 0
	for _, merit := range merits {
		total *= 2
		if merit {
			total++
		}
	}
	return total
}

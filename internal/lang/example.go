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

// step is a statement of an example. The last is its subject; the others make resources for it.
type step struct {
	member   *model.Member
	variable string // in camel case
	existing bool   // looked up by id, not created
	args     *value
}

// value is a node of an example, the same in every language.
type value struct {
	t        *model.Type // never a union
	declared *model.Type // what t was chosen from
	field    *model.Field

	scalar any // of a primitive, an enum or Any; the path of an asset; the key of a map
	member *model.EnumValue
	step   *step
	items  []*value // an object's fields; a collection's one element, if it has one
	note   string   // stands for an object's fields where they cannot be shown
}

// builder is the one walk that makes up example values.
type builder struct {
	*catalog
	steps []*step
	open  []*model.Member // the objects and resources around the current value
	size  int
}

func (c *catalog) example(m *model.Member) []*step {
	b := &builder{catalog: c}
	b.addStep(m, func(f *model.Field) bool { return f.Required || m.Positional || !f.Deprecated && f.Const == nil })
	return b.steps
}

// addStep adds a call with the wanted inputs, after the steps that those need.
func (b *builder) addStep(m *model.Member, wanted func(*model.Field) bool) *step {
	s := &step{member: m, args: &value{t: &model.Type{Kind: model.Object, Member: m}}}
	b.open = append(b.open, m)
	for _, f := range m.Inputs {
		if len(b.open) == 1 {
			b.size = 0
		}
		if wanted(f) {
			b.addField(s.args, f, nil)
		}
	}
	b.open = b.open[:len(b.open)-1]

	name := pick(m.Kind == model.KindFunction, "result", "my"+title(m.Name))
	s.variable = name
	for n := 2; slices.ContainsFunc(b.steps, func(other *step) bool { return other.variable == s.variable }); n++ {
		s.variable = name + strconv.Itoa(n)
	}
	b.steps = append(b.steps, s)
	return s
}

func (b *builder) addField(object *value, f *model.Field, fixed any) {
	if fixed == nil {
		fixed = pick(f.Const != nil, f.Const, pick(f.Default == "", nil, f.Default))
	}
	if v := b.value(f.Type, f, fixed); v != nil {
		v.field = f
		object.items = append(object.items, v)
	}
}

// value makes up a value for a field, or for a level below it. It takes the given scalar if that fits.
// It is nil only for a resource that would have to be its own input.
func (b *builder) value(declared *model.Type, f *model.Field, given any) *value {
	b.size++
	declared = b.resolve(declared)
	v := &value{t: declared, declared: declared}
	union := declared
	for v.t.Kind == model.Union {
		union, v.t = v.t, b.variant(v.t, given)
	}
	switch v.t.Kind {
	case model.Array, model.Map:
		v.scalar = placeholderKey
		if b.isWorthFilling(v.t.Elem) {
			if item := b.value(v.t.Elem, f, nil); item != nil {
				v.items = []*value{item}
			}
		}
	case model.Object:
		b.fill(v, union)
	case model.Enum:
		v.member = chooseMember(v.t.Member, given)
		v.scalar = v.member.Value
	case model.Resource:
		if v.step = b.resource(v.t.Member); v.step == nil {
			return nil
		}
	default:
		if v.scalar = given; !fits(v.t, given) {
			v.scalar = placeholder(v.t.Kind, f)
		}
	}
	return v
}

// variant prefers what fits the given scalar, then an enum, then whatever does not recurse.
func (b *builder) variant(union *model.Type, given any) *model.Type {
	rank := func(t *model.Type) int {
		t = b.resolve(t)
		return pick(fits(t, given), 4, 0) + pick(t.Kind == model.Enum, 2, 0) + pick(b.recurses(t), 0, 1)
	}
	return b.resolve(slices.MaxFunc(union.Options, func(x, y *model.Type) int { return rank(x) - rank(y) }))
}

func (b *builder) recurses(t *model.Type) bool {
	for named := range t.Named() {
		if slices.Contains(b.open, b.resolve(named).Member) {
			return true
		}
	}
	return false
}

func (b *builder) isLong() bool { return len(b.open) > softDepth || b.size > softSize }

func (b *builder) isWorthFilling(elem *model.Type) bool {
	elem = b.resolve(elem)
	return elem.Kind != model.Object || !b.recurses(elem) && !b.isLong()
}

// fill gives an object its required fields and its discriminator, or else its most telling field.
func (b *builder) fill(v *value, union *model.Type) {
	m := v.t.Member
	if isGuessed(m) {
		v.note = "the fields of " + title(m.Name) + " go here"
		return
	}
	if b.recurses(v.t) || len(b.open) > hardDepth || b.size > hardSize {
		v.note = pick(anyRequired(m.Fields), "the required fields of "+title(m.Name)+" go here", "")
		return
	}
	b.open = append(b.open, m)
	alsoRequired := requiredInTypeScript(m)
	for _, f := range m.Fields {
		tag, isMapped := union.Mapping[m]
		switch isTag := union.Discriminator != "" && f.Name == union.Discriminator; {
		case isTag && isMapped && f.Const == nil:
			b.addField(v, f, tag)
		case isTag || f.Required || slices.Contains(alsoRequired, f.Name):
			b.addField(v, f, nil)
		}
	}
	if len(v.items) == 0 && len(m.Fields) > 0 {
		best := slices.MaxFunc(m.Fields, func(x, y *model.Field) int { return b.interest(x) - b.interest(y) })
		if b.interest(best) > 0 {
			b.addField(v, best, nil)
		}
	}
	b.open = b.open[:len(b.open)-1]
}

// interest ranks an optional field by how much it tells of its object. 0 means never show it.
func (b *builder) interest(f *model.Field) int {
	t := b.resolve(f.Type)
	leaf := t
	for isCollection(leaf) {
		leaf = b.resolve(leaf.Elem)
	}
	isComposite := leaf.Kind == model.Object || leaf.Kind == model.Union || leaf.Kind == model.Resource
	switch {
	case f.Deprecated || f.Const != nil, isComposite && (b.isLong() || b.recurses(t)):
		return 0
	case f.Name == "name":
		return 7
	case t.Kind == model.Object && anyRequired(t.Member.Fields):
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
func (b *builder) resource(m *model.Member) *step {
	if i := slices.IndexFunc(b.steps, func(s *step) bool { return s.member.Token == m.Token }); i >= 0 {
		return b.steps[i]
	}
	existing := m.IsCustom() && !m.IsOverlay
	if !existing && (slices.Contains(b.open, m) || len(b.open) > hardDepth) {
		return nil
	}
	s := b.addStep(m, func(f *model.Field) bool { return f.Required && !existing })
	s.existing = existing
	return s
}

func chooseMember(enum *model.Member, given any) *model.EnumValue {
	rank := func(v *model.EnumValue) int {
		return pick(v.Value == given, 4, 0) + pick(v.Deprecated, 0, 2) + pick(v.Value == "", 0, 1)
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

package lang

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/docgen/docgen/internal/model"
)

// These keep an example's size within a constant of the number of its own inputs. A size is a count of values.
const (
	// Past these, what may be empty is left empty.
	softDepth       = 4
	softInputSize   = 24
	softExampleSize = 300
	// Past these, required fields give way to a comment.
	hardDepth       = 10
	hardInputSize   = 150
	hardExampleSize = 600
)

// Step is a statement of an example. The last is its subject; the others make resources for it.
type Step struct {
	Member   *model.Member
	Call     Call
	Variable string // It is in camel case.
	Existing bool   // The resource is looked up by its ID, not created.
	Args     *Value
}

// HasArgs reports whether the step has inputs to write, or a comment in their place.
func (s *Step) HasArgs() bool { return s.Args.IsMultiline() }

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
	// Note stands for the fields of an object that cannot be shown.
	Note string
}

// builder is the one walk that makes up example values.
type builder struct {
	*Base
	steps []*Step
	open  []*model.Member // These are the objects and resources around the current value.
	// These count the values below the subject's current input, and below all of its inputs.
	inputSize, exampleSize int
	// isPartial reports that a comment stands for something that a program must give.
	isPartial bool
}

// addStep adds a call with the inputs, after the steps that those need.
func (b *builder) addStep(m *model.Member, inputs []*model.Field) *Step {
	s := &Step{Member: m, Call: b.UsualCall(m), Args: &Value{Type: &model.Type{Kind: model.Object, Member: m}}}
	isSubject := len(b.open) == 0
	b.open = append(b.open, m)
	for _, f := range inputs {
		if isSubject {
			b.inputSize = 0
		}
		b.addField(s.Args, f, nil)
	}
	b.open = b.open[:len(b.open)-1]
	s.Variable = b.freeVariable(m)
	b.steps = append(b.steps, s)
	return s
}

func (b *builder) freeVariable(m *model.Member) string {
	if m.Kind == model.KindFunction {
		return "result"
	}
	name := "my" + Title(m.Name)
	variable := name
	for n := 2; slices.ContainsFunc(b.steps, func(s *Step) bool { return s.Variable == variable }); n++ {
		variable = name + strconv.Itoa(n)
	}
	return variable
}

// addField gives an object a value for the field. A discriminator's tag goes before a constant and a default.
func (b *builder) addField(object *Value, f *model.Field, tag any) {
	if b.isTooLong() && len(b.open) > 1 {
		b.leaveUnfinished(object)
		return
	}
	if !b.canWrite(f) {
		if f.Required {
			b.leaveUnfinished(object)
		}
		return
	}
	given := cmp.Or(tag, f.Const)
	if given == nil && f.Default != "" {
		given = f.Default
	}
	if v := b.value(f.Type, f, given); v != nil {
		v.Field = f
		object.Items = append(object.Items, v)
	} else if f.Required {
		b.leaveUnfinished(object)
	}
}

// leaveUnfinished puts a comment in place of the required fields that an object lacks.
func (b *builder) leaveUnfinished(object *Value) {
	if object.Note == "" {
		b.note(object, "the other required fields of ")
	}
}

func (b *builder) note(object *Value, opening string) {
	object.Note = opening + Title(object.Type.Member.Name) + " go here"
	b.isPartial = true
}

// value makes up a value for a field, or for a level below it. It takes the given scalar if that fits.
// It is nil only for a resource that the example cannot make.
func (b *builder) value(declared *model.Type, f *model.Field, given any) *Value {
	b.inputSize++
	if len(b.open) > 1 {
		b.exampleSize++
	}
	declared = b.Resolve(declared)
	v := &Value{Type: declared, Declared: declared}
	union := declared
	for v.Type.Kind == model.Union {
		union, v.Type = v.Type, b.variant(v.Type, given)
	}
	switch v.Type.Kind {
	case model.Array, model.Map:
		b.fillCollection(v, f)
	case model.Object:
		b.fillObject(v, union)
	case model.Enum:
		v.Enum = chooseEnumValue(v.Type.Member, given)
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

func (b *builder) recurses(t *model.Type) bool {
	for named := range t.Named() {
		if slices.Contains(b.open, b.Resolve(named).Member) {
			return true
		}
	}
	return false
}

func (b *builder) isLong() bool {
	return len(b.open) > softDepth || b.inputSize > softInputSize || b.exampleSize > softExampleSize
}

func (b *builder) isTooLong() bool {
	return b.inputSize > hardInputSize || b.exampleSize > hardExampleSize
}

func (b *builder) fillCollection(v *Value, f *model.Field) {
	v.Scalar = PlaceholderKey
	elem := b.Resolve(v.Type.Elem)
	if elem.Kind == model.Object && (b.recurses(elem) || b.isLong()) {
		return
	}
	if item := b.value(elem, f, nil); item != nil {
		v.Items = []*Value{item}
	}
}

// hasUnknownFields reports whether the schema fails to say what a program calls the member's fields.
func (b *builder) hasUnknownFields(m *model.Member) bool {
	return IsGuessed(m) || b.knowledge(m) != KnowsAll
}

// fillObject gives an object its required fields and its discriminator, or else its most telling field.
func (b *builder) fillObject(v *Value, union *model.Type) {
	m := v.Type.Member
	if IsGuessed(m) || m.IsOverlay || b.knowledge(m) == KnowsName {
		b.note(v, "the fields of ")
		return
	}
	if b.recurses(v.Type) || len(b.open) > hardDepth || b.isTooLong() {
		if slices.ContainsFunc(m.Fields, b.mustSet) {
			b.note(v, "the required fields of ")
		}
		return
	}
	b.open = append(b.open, m)
	for _, f := range m.Fields {
		tag, isMapped := union.Mapping[m]
		// A constant tells the variants of a union apart even where the schema names no discriminator.
		isTag := union.Discriminator != "" && f.Name == union.Discriminator || union.Kind == model.Union && f.Const != nil
		switch {
		case isTag && isMapped && f.Const == nil:
			b.addField(v, f, tag)
		case isTag || b.mustSet(f):
			b.addField(v, f, nil)
		}
	}
	if !v.IsMultiline() && !b.isTooLong() {
		if f := b.mostTelling(m.Fields, b.printer.CanSet); f != nil {
			b.addField(v, f, nil)
		}
	}
	b.open = b.open[:len(b.open)-1]
}

// mustSet reports whether the provider or the language's compiler wants the field of an input object.
func (b *builder) mustSet(f *model.Field) bool {
	return f.Required || b.printer.IsRequired(f, Use{Input: true})
}

// resource finds or adds the step that yields a resource. It returns nil if the example cannot make one.
func (b *builder) resource(m *model.Member) *Step {
	if i := slices.IndexFunc(b.steps, func(s *Step) bool { return s.Member.Token == m.Token }); i >= 0 {
		return b.steps[i]
	}
	switch {
	case b.knowledge(m) == KnowsNothing || b.isTooLong():
		return nil
	case b.canLookUp(m):
		s := b.addStep(m, nil)
		s.Existing = true
		return s
	case slices.Contains(b.open, m) || len(b.open) > hardDepth:
		return nil
	case b.hasUnknownFields(m):
		s := b.addStep(m, nil)
		if !m.IsProvider {
			b.note(s.Args, "the inputs of ")
		}
		return s
	}
	return b.addStep(m, requiredInputs(m))
}

// canLookUp reports whether the resource has a static get. A guessed one may be a component, which has
// none, unless it comes from a bridged provider.
func (b *Base) canLookUp(m *model.Member) bool {
	_, hasLookups := b.printer.(LookupPrinter)
	return hasLookups && m.IsCustom() && (!IsGuessed(m) || IsBridged(m.Package))
}

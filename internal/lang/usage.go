package lang

import "github.com/docgen/docgen/internal/model"

// SDKs generate only the classes that an object type's usage needs, and some name a class by it.
// They treat the stack's configuration, which programs read, as an output.
const (
	inResourceInput   = model.InResourceInput
	inFunctionInput   = model.InFunctionInput
	inOutputFormInput = model.InQueryInput

	inInput    = inResourceInput | inFunctionInput
	inOutput   = model.InOutput | model.InConfig
	inFunction = inFunctionInput | model.InFunctionOutput
)

func usedAs(m *model.Member, places model.Usage) bool { return !m.IsEnum() && m.UsedIn(places) }

// use is the position of a type or a value, on which its spelling depends.
type use struct {
	home *model.Member // names from its module need no qualifier
	form Form

	input bool // objects are input classes, not output classes
	args  bool // objects are the input classes whose fields take Outputs
	lift  bool // levels that are not plain take Outputs
	state bool // among the state inputs of a look-up

	// These describe one level, and below clears them.
	optional bool
	output   bool // a resource's output, which comes wrapped
	bare     bool // a variant of a union that takes the Output on its behalf
	constant any

	nested bool
	// Go spells a level that takes Outputs, and all below it, as one name with suffixes.
	fused  bool
	suffix string
}

func (u use) below() use {
	u.optional, u.output, u.bare, u.constant, u.nested = false, false, false, nil, true
	return u
}

// takesOutput reports whether this level of the type is wrapped in the language's Input.
func (u use) takesOutput(t *model.Type) bool { return u.lift && !u.bare && !t.Plain }

// of is the position of a field of the member or object that u stands at.
func (u use) of(f *model.Field) use {
	u.optional, u.constant = !f.Required, f.Const
	return u
}

// inputUse is the position of the inputs of a resource, a method or one form of a function.
func (s *sdk) inputUse(m *model.Member, c call) use {
	u := use{home: m, input: true, args: c == viaOutput, lift: c == viaOutput}
	if s.id == Python && m.Kind == model.KindFunction {
		// Python's functions take the same classes in both forms, and its methods take no dicts.
		u.args = m.Receiver != nil
		u.form = pick(u.args, ClassForm, AnyForm)
	}
	if s.id == Java && m.Positional {
		u.lift = false
	}
	return u
}

// objectUse is the position that an object type's own page describes.
func (s *sdk) objectUse(m *model.Member) use {
	takesOutputs := inResourceInput | inOutputFormInput
	switch s.id {
	case Python:
		takesOutputs = inResourceInput
	case Java:
		takesOutputs = inInput
	}
	args := usedAs(m, takesOutputs) || !usedAs(m, inInput|inOutput)
	return use{home: m, input: args || usedAs(m, inInput), args: args, lift: args}
}

func (s *sdk) fieldUse(f *model.Field) use {
	m := f.Owner
	u := use{home: m}
	switch {
	case f.Side == model.SideField:
		u = s.objectUse(m)
	case f.Side == model.SideOutput:
		u.output = m.Kind == model.KindResource
	case f.Side == model.SideConfig:
	case m.Kind == model.KindFunction && m.Receiver == nil:
		u = s.inputUse(m, s.usualCall(m))
	default:
		u = s.inputUse(m, viaOutput)
		u.state = f.Side == model.SideState
	}
	return u.of(f)
}

package lang

import "github.com/docgen/docgen/internal/model"

// Use is the position of a type or a value, on which its spelling depends.
type Use struct {
	// Home is the member whose page shows the type. Names from its module need no qualifier.
	Home *model.Member
	Form Form

	Input          bool // Objects are input classes, not output classes.
	Args           bool // Objects are the input classes whose fields take Outputs.
	AcceptsOutputs bool // Each level that is not plain takes an Output in place of a value.
	State          bool // The position is among the state inputs of a look-up.
	Config         bool // The position is in an object that only the stack's configuration has.
	Short          bool // Names have no qualifiers.
	InLiteral      bool // The value is inside a literal, in a language that has blocks as well.
	Nested         bool // The position is inside a list, a map or a union.

	// These describe one level, and Below clears them.
	Optional bool
	Output   bool // The level is a resource's output, which comes wrapped.
	Result   bool // The level is what a function returns.
	IsID     bool // The level is the ID that the engine gives a resource.
	Bare     bool // The level is a variant of a union that takes the Output on its behalf.
	Secret   bool
	Argument bool // The level is a parameter of a function that takes its inputs by position.
	Constant any

	// RepeatsVariant tells Narrow that the schema lists a variant of the union twice.
	RepeatsVariant bool

	// Some languages spell a wrapped level and all below it as one name, such as StringArrayInput.
	InWrapper bool
	Suffix    string // The levels above add this to the name.
}

// Below is the position of the element of a collection, or of the variants of a union.
func (u Use) Below() Use {
	u.Optional, u.Output, u.Result, u.IsID = false, false, false, false
	u.Bare, u.Secret, u.Argument, u.Constant = false, false, false, nil
	u.Nested = true
	return u
}

// shortened leaves out all that does not tell a reader what kind of value to give or to expect.
func (u Use) shortened() Use {
	u.AcceptsOutputs, u.Optional, u.Output, u.Secret = false, false, false, false
	u.Short = true
	return u
}

// TakesOutput reports whether this level of the type is wrapped in the language's Input.
func (u Use) TakesOutput(t *model.Type) bool { return u.AcceptsOutputs && !u.Bare && !t.Plain }

// Of is the position of a field of the member or object that u stands at.
func (u Use) Of(f *model.Field) Use {
	u.Optional, u.Secret, u.Constant = !f.Required, f.Secret, f.Const
	return u
}

// InputUse lets the inputs take Outputs, except in a function's direct form.
func (b *Base) InputUse(m *model.Member, c Call) Use {
	return Use{Home: m, Input: true, Args: c == ViaOutput, AcceptsOutputs: c == ViaOutput, Argument: m.Positional}
}

// ArgsUsage is the inputs of resources and of functions' Output forms.
func (b *Base) ArgsUsage() Usage { return InResourceInput | InOutputFormInput }

// ObjectUse is the position that an object type's own page describes.
func (b *Base) ObjectUse(m *model.Member) Use {
	args, input := b.UsedAs(m, b.printer.ArgsUsage()), b.UsedAs(m, InInput)
	onlyConfig := !input && b.UsedAs(m, InConfig) && !b.UsedAs(m, InOutput)
	return Use{Home: m, Input: input, Args: args, AcceptsOutputs: args, Config: onlyConfig}
}

// useOf is the position of a field of the member or object that u stands at, by the language's own rules.
func (b *Base) useOf(f *model.Field, u Use) Use {
	u = u.Of(f)
	u.Optional = !b.printer.IsRequired(f, u)
	return u
}

// fieldUse is the position of a field on its owner's page.
func (b *Base) fieldUse(f *model.Field) Use {
	m := f.Owner
	u := Use{Home: m}
	switch f.Side {
	case model.SideField:
		if b.printer.CanSet(f) {
			u = b.ObjectUse(m)
		}
	case model.SideOutput:
		u.Output, u.IsID = m.Kind == model.KindResource, f == m.ID
	case model.SideInput, model.SideState:
		u = b.printer.InputUse(m, b.UsualCall(m))
		u.State = f.Side == model.SideState
	case model.SideConfig:
		u.Config = true
	}
	return b.useOf(f, u)
}

// StepUse is the position of the arguments of a step in an example.
func (w *Writer) StepUse(s *Step) Use {
	u := w.base.printer.InputUse(s.Member, s.Call)
	u.Home, u.Form = nil, w.Form
	return u
}

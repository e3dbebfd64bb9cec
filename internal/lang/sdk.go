package lang

import (
	"cmp"
	"slices"

	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/model"
)

// sdk answers for any language, by asking its printer.
type sdk struct {
	*Base
	primitives memo.Map[primitiveUse, Code]
}

func (s *sdk) ID() ID { return s.language.ID }

func (s *sdk) Language() *Language { return s.language }

func (s *sdk) Printer() Printer { return s.printer }

func (s *sdk) HasForms() bool { return s.printer.HasForms() }

func (s *sdk) Generates(m *model.Member) bool { return s.knowledge(m) != KnowsNothing }

func (s *sdk) NamesFields(m *model.Member) bool { return s.knowledge(m) == KnowsAll }

func (s *sdk) Import(m *model.Member) Code {
	if !s.Generates(m) {
		return nil
	}
	if m.Receiver != nil {
		m = m.Receiver
	}
	return s.Code(func(w *Writer) { s.printer.WriteImport(w, m) })
}

func (s *sdk) Name(m *model.Member) string {
	if !s.Generates(m) {
		return m.Name
	}
	return s.MainName(m)
}

func (s *sdk) QualifiedName(m *model.Member) string { return s.QualifiedNameIn(m, ClassForm) }

func (s *sdk) QualifiedNameIn(m *model.Member, form Form) string {
	if !s.Generates(m) {
		return ""
	}
	if m.Receiver != nil {
		return s.printer.QualifiedName(m.Receiver, form) + "." + s.MainName(m)
	}
	return s.printer.QualifiedName(m, form)
}

func (s *sdk) Names(m *model.Member) []string {
	if !s.Generates(m) {
		return nil
	}
	var names []string
	others := s.otherNames(m)
	if !IsObject(m) || len(others) == 0 {
		names = append(names, s.MainName(m))
	}
	for _, name := range others {
		if !slices.Contains(names, name.Text) {
			names = append(names, name.Text)
		}
	}
	return names
}

func (s *sdk) otherNames(m *model.Member) []Name {
	if m.Receiver != nil || m.IsEnum() {
		return nil
	}
	return s.printer.OtherNames(m)
}

func (s *sdk) PackageNames() []Name { return s.printer.PackageNames() }

func (s *sdk) MemberNames(m *model.Member) []Name {
	if !s.Generates(m) {
		return nil
	}
	var names []Name
	if m.Receiver == nil {
		names = append(names, Name{"module", s.printer.Module(m)})
	}
	// Programs know an object type only by the names of its classes.
	if !IsObject(m) {
		names = append(names, Name{"name", s.MainName(m)})
	}
	return append(names, s.otherNames(m)...)
}

func (s *sdk) EnumName(m *model.Member, v *model.EnumValue) string {
	if !s.Generates(m) {
		return ""
	}
	return s.Base.EnumName(m, v)
}

// knowsField reports whether the SDK's name and type of the field are known. No SDK has list inputs.
func (s *sdk) knowsField(f *model.Field) bool {
	return f.Side != model.SideList && s.NamesFields(f.Owner)
}

func (s *sdk) FieldName(f *model.Field) string {
	if !s.knowsField(f) {
		return f.Name
	}
	return s.printer.FieldName(f)
}

func (s *sdk) IsRequired(f *model.Field) bool {
	if !s.knowsField(f) {
		return f.Required
	}
	return !s.fieldUse(f).Optional
}

func (s *sdk) FieldType(f *model.Field) Code {
	if !s.knowsField(f) {
		return Neutral(f.Type)
	}
	return s.typeCode(f.Type, s.fieldUse(f))
}

func (s *sdk) ShortType(f *model.Field, form Form) Code {
	if !s.knowsField(f) {
		return Neutral(f.Type)
	}
	u := s.fieldUse(f).shortened()
	u.Form = cmp.Or(u.Form, form, ClassForm)
	return s.typeCode(f.Type, u)
}

func (s *sdk) isReadAsOutput(f *model.Field) bool {
	return f.Side == model.SideField && s.knowsField(f) && s.UsedAs(f.Owner, InOutput|AsResult)
}

func (s *sdk) OutputType(f *model.Field) Code {
	if !s.isReadAsOutput(f) {
		return nil
	}
	return s.typeCode(f.Type, s.useOf(f, Use{Home: f.Owner}))
}

func (s *sdk) ShortOutputType(f *model.Field) Code {
	if !s.isReadAsOutput(f) {
		return nil
	}
	return s.typeCode(f.Type, Use{Home: f.Owner}.Of(f).shortened())
}

func (s *sdk) ResultType(m *model.Member) Code {
	switch {
	case m.Returns == nil:
		return nil
	case !s.NamesFields(m) || !s.printer.KnowsResult(m):
		return Neutral(m.Returns)
	}
	return s.typeCode(m.Returns, Use{Home: m, Result: true})
}

// primitiveUse is all that the spelling of a primitive depends on.
type primitiveUse struct {
	kind                                                                                 model.TypeKind
	plain, input, acceptsOutputs, optional, output, isID, short, secret, argument, state bool
}

// typeCode spells a type. Most fields are primitives, so their few spellings are made once.
func (s *sdk) typeCode(t *model.Type, u Use) Code {
	if !s.knowsType(t, u) {
		return Neutral(t)
	}
	spell := func() Code { return s.Code(func(w *Writer) { w.Type(t, u) }) }
	if !IsLeaf(t) || u.Constant != nil {
		return spell()
	}
	key := primitiveUse{t.Kind, t.Plain, u.Input, u.AcceptsOutputs, u.Optional, u.Output, u.IsID, u.Short, u.Secret, u.Argument, u.State}
	return s.primitives.Get(key, func(primitiveUse) Code { return spell() })
}

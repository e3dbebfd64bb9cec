package lang

import (
	"slices"

	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/model"
)

// sdk answers for any language, by asking its printer.
type sdk struct {
	*Base
	unnamedFields memo.Map[unnamedField, *FieldTypes]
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

func (s *sdk) ResultType(m *model.Member) Code {
	switch {
	case m.Returns == nil:
		return nil
	case !s.NamesFields(m) || !s.printer.KnowsResult(m):
		return Neutral(m.Returns)
	}
	return s.Code(func(w *Writer) { w.typeOrNeutral(m.Returns, Use{Home: m, Result: true}) })
}

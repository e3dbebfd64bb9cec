package lang

import (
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

func (s *sdk) Has(m *model.Member) bool {
	if m.Receiver != nil {
		_, hasMethods := s.printer.(MethodPrinter)
		if !hasMethods || !s.Has(m.Receiver) {
			return false
		}
	}
	return !m.IsOverlay || len(m.OverlayLanguages) == 0 || slices.Contains(m.OverlayLanguages, s.language.Section)
}

func (s *sdk) Import(m *model.Member) Code {
	if m.Receiver != nil {
		m = m.Receiver
	}
	return s.Code(func(w *Writer) { s.printer.WriteImport(w, m) })
}

func (s *sdk) QualifiedName(m *model.Member) string {
	if m.Receiver != nil {
		return s.printer.QualifiedName(m.Receiver) + "." + s.Name(m)
	}
	return s.printer.QualifiedName(m)
}

func (s *sdk) Names(m *model.Member) []string {
	names := []string{s.Name(m)}
	if m.Receiver != nil || m.IsEnum() {
		return names
	}
	for _, name := range s.printer.OtherNames(m) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func (s *sdk) FieldName(f *model.Field) string { return s.printer.FieldName(f) }

func (s *sdk) FieldType(f *model.Field) Code { return s.typeCode(f.Type, s.fieldUse(f)) }

func (s *sdk) ResultType(m *model.Member) Code {
	if m.Returns == nil {
		return nil
	}
	return s.typeCode(m.Returns, Use{Home: m})
}

// primitiveUse is all that the spelling of a primitive depends on.
type primitiveUse struct {
	kind  model.TypeKind
	plain bool
	use   Use
}

// typeCode spells a type. Most fields are primitives, so their few spellings are made once.
func (s *sdk) typeCode(t *model.Type, u Use) Code {
	spell := func() Code { return s.Code(func(w *Writer) { w.Type(t, u) }) }
	if !IsLeaf(t) || u.Constant != nil {
		return spell()
	}
	u.Home = nil
	return s.primitives.Get(primitiveUse{t.Kind, t.Plain, u}, func(primitiveUse) Code { return spell() })
}

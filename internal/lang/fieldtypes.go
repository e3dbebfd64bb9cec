package lang

import (
	"cmp"

	"github.com/docgen/docgen/internal/model"
)

// FieldTypes is every spelling of one field's type in one SDK. It must not be changed.
type FieldTypes struct {
	// Exact is the type as the SDK declares it. A field of an object type gets its input type, unless the SDK
	// has the object only as an output. An input names both the class and the dict where there are forms.
	Exact Code
	// Short is Exact in the class form, without qualifiers and without what says Input, Output or optional.
	// ShortDict is the same in the dict form, or nil if the SDK has no forms.
	Short, ShortDict Code
	// Output and ShortOutput are the types of an object's field when a program reads it below an output.
	// They are nil for any other field, and for one of an object that is never an output.
	Output, ShortOutput Code
	// IsOptional and IsOptionalAsOutput say whether Exact and Output let the field be absent. An SDK may differ
	// from the schema in that.
	IsOptional, IsOptionalAsOutput bool
	// IsShared says that many fields have this same pointer, so that work on it is worth remembering.
	IsShared bool
}

// fieldPosition is all that the spellings of a field depend on, beside its type.
type fieldPosition struct {
	use Use
	// These describe the field below an output.
	isReadAsOutput, isOptionalAsOutput bool
}

// unnamedField stands for all the fields with one position whose type is one leaf, or a collection of it.
type unnamedField struct {
	fieldPosition
	kind, elementKind       model.TypeKind
	isPlain, isElementPlain bool
}

// NeutralTypes spells a field for which no SDK's type is known.
func NeutralTypes(f *model.Field) *FieldTypes {
	code := Neutral(f.Type)
	return &FieldTypes{Exact: code, Short: code, IsOptional: !f.Required}
}

func (s *sdk) FieldTypes(f *model.Field) *FieldTypes {
	if !s.knowsField(f) {
		return NeutralTypes(f)
	}
	at := fieldPosition{use: s.fieldUse(f)}
	if f.Side == model.SideField && s.UsedAs(f.Owner, InOutput|AsResult) {
		at.isReadAsOutput, at.isOptionalAsOutput = true, s.useOf(f, Use{Home: f.Owner}).Optional
	}
	leaf := f.Type
	if IsCollection(leaf) {
		leaf = leaf.Elem
	}
	if !IsLeaf(leaf) || f.Const != nil {
		return s.spellField(f, at)
	}

	// Most fields name no member, so their few spellings are made once.
	key := unnamedField{at, f.Type.Kind, leaf.Kind, f.Type.Plain, leaf.Plain}
	key.use.Home = nil
	return s.unnamedFields.Get(key, func(unnamedField) *FieldTypes {
		types := s.spellField(f, at)
		types.IsShared = true
		return types
	})
}

// spellField writes all the spellings as one piece of code, which takes far fewer allocations, and then cuts it up.
func (s *sdk) spellField(f *model.Field, at fieldPosition) *FieldTypes {
	type spelling struct {
		into *Code
		use  Use
		end  int // This is the number of the first token after it.
	}
	shortIn := func(form Form) Use {
		u := at.use.shortened()
		u.Form = cmp.Or(u.Form, form)
		return u
	}
	types := &FieldTypes{IsOptional: at.use.Optional, IsOptionalAsOutput: at.isOptionalAsOutput}
	spellings := make([]spelling, 0, 5)
	spellings = append(spellings, spelling{into: &types.Exact, use: at.use}, spelling{into: &types.Short, use: shortIn(ClassForm)})
	if s.HasForms() {
		spellings = append(spellings, spelling{into: &types.ShortDict, use: shortIn(DictForm)})
	}
	if at.isReadAsOutput {
		u := Use{Home: f.Owner}.Of(f)
		u.Optional = at.isOptionalAsOutput
		spellings = append(spellings, spelling{into: &types.Output, use: u}, spelling{into: &types.ShortOutput, use: u.shortened()})
	}
	code := s.Code(func(w *Writer) {
		for i := range spellings {
			w.typeOrNeutral(f.Type, spellings[i].use)
			spellings[i].end = w.sealTokens()
		}
	})
	start := 0
	for _, s := range spellings {
		*s.into, start = code[start:s.end:s.end], s.end
	}
	return types
}

package lang

import "github.com/docgen/docgen/internal/model"

// TypePrinter spells types, one level at a time.
type TypePrinter interface {
	// Narrow returns what stands for a union that the language cannot spell there, or else the union.
	Narrow(union *model.Type, u Use) *model.Type
	// OpenType writes a whole leaf, or opens what surrounds the element or the variants and returns their position.
	OpenType(w *Writer, t *model.Type, u Use) Use
}

// Type is the one walk over a type.
func (w *Writer) Type(t *model.Type, u Use) {
	if !u.Nested && !w.InProgram && !w.base.knowsType(t, u) {
		w.Comment(Elision)
		return
	}
	w.knownType(t, u)
}

// typeOrNeutral writes a type that stands alone, where plain words can take the place of an unknown spelling.
func (w *Writer) typeOrNeutral(t *model.Type, u Use) {
	if w.base.knowsType(t, u) {
		w.knownType(t, u)
		return
	}
	for _, token := range Neutral(t) {
		w.emit(style{kind: token.Type, member: token.Member, ref: token.Ref}, token.Text)
	}
}

func (w *Writer) knownType(t *model.Type, u Use) {
	t = w.base.Spelled(t, u)
	if t.Ref != nil && w.base.externalKnowledge(t) == KnowsName {
		u.Short = true
	}
	outer := len(w.closers)
	inner := w.base.printer.OpenType(w, t, u)
	switch t.Kind {
	case model.Array, model.Map:
		w.Type(t.Elem, inner)
	case model.Union:
		for i, variant := range t.Options {
			w.Separate(i, w.syntax.UnionSeparator)
			w.Type(variant, inner)
		}
	}
	w.closeTo(outer)
}

// Spelled is the type that the language has in place of t.
func (b *Base) Spelled(t *model.Type, u Use) *model.Type {
	t = b.Resolve(t)
	if t.Kind != model.Union {
		return t
	}
	union := b.withDistinctVariants(t)
	u.RepeatsVariant = len(union.Options) < len(t.Options)
	narrowed, plain := b.printer.Narrow(union, u), t.Plain
	switch {
	case narrowed == PlainAnyType:
		return narrowed
	case narrowed == union && len(union.Options) > 1:
		return union
	case narrowed == union:
		narrowed = union.Options[0]
		plain = plain && narrowed.Plain
	}
	substitute := *b.Spelled(narrowed, u)
	substitute.Plain = plain
	return &substitute
}

func (b *Base) withDistinctVariants(t *model.Type) *model.Type {
	union := *t
	union.Options = make([]*model.Type, 0, len(t.Options))
	seen := map[string]bool{}
	for _, variant := range t.Options {
		variant = b.Resolve(variant)
		if spelling := variant.String(); !seen[spelling] {
			seen[spelling] = true
			union.Options = append(union.Options, variant)
		}
	}
	return &union
}

// RelaxedEnum is the primitive behind a union that holds an enum, or nil.
func (b *Base) RelaxedEnum(union *model.Type) *model.Type {
	for _, variant := range union.Options {
		variant = b.Resolve(variant)
		if variant.Kind == model.Enum {
			return &model.Type{Kind: variant.Member.EnumKind}
		}
	}
	return nil
}

// NarrowToPair is the rule of the languages whose unions have two sides.
func (b *Base) NarrowToPair(union *model.Type, u Use) *model.Type {
	if primitive := b.RelaxedEnum(union); primitive != nil && !u.Input {
		return primitive
	}
	if len(union.Options) <= 2 {
		return union
	}
	return AnyType
}

// Leaves spells the types that have neither a name nor a level below them.
type Leaves [model.JSON + 1]string

// IsLeaf reports whether Leaves has the type.
func IsLeaf(t *model.Type) bool { return t.Kind <= model.JSON }

// IsUntyped reports whether the type takes any value.
func IsUntyped(t *model.Type) bool { return t.Kind == model.Any || t.Kind == model.JSON }

// IsCollection reports whether the type is a list or a map.
func IsCollection(t *model.Type) bool { return t.Kind == model.Array || t.Kind == model.Map }

// Result writes what a function returns: a type, the class of its inline object, or the word for nothing.
func (w *Writer) Result(m *model.Member, class, nothing string) {
	switch {
	case m.Returns != nil:
		w.Type(m.Returns, Use{Home: m, Result: true})
	case m.HasOutputs:
		w.Text(class)
	default:
		w.Text(nothing)
	}
}

// LiftedResult writes the type of the one field that a method returns in place of its result object.
func (w *Writer) LiftedResult(m *model.Member, f *model.Field) {
	w.Type(f.Type, Use{Home: m, Output: true}.Of(f))
}

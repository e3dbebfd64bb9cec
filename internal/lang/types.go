package lang

import (
	"slices"

	"github.com/docgen/docgen/internal/model"
)

// typePrinter spells types, one level at a time.
type typePrinter interface {
	// narrow returns what stands for a union that the language cannot spell there, or else the union.
	narrow(union *model.Type, u use) *model.Type
	// openType writes a whole leaf, or what comes before the element or the variants.
	openType(w *writer, t *model.Type, u use) level
}

// level is what the walk needs to finish one level of a type or a value.
type level struct {
	inner     use
	separator string // between the variants of a union
	closing   string
}

// typ is the one walk over a type.
func (w *writer) typ(t *model.Type, u use) {
	t = w.spelled(t, u)
	l := w.printer.openType(w, t, u)
	switch t.Kind {
	case model.Array, model.Map:
		w.typ(t.Elem, l.inner)
	case model.Union:
		for i, variant := range t.Options {
			if i > 0 {
				w.text(l.separator)
			}
			w.typ(variant, l.inner)
		}
	}
	w.text(l.closing)
}

// spelled is the type that the language has in place of t.
func (s *sdk) spelled(t *model.Type, u use) *model.Type {
	if t = s.resolve(t); t.Kind != model.Union {
		return t
	}
	union := *t
	union.Options = nil
	for _, variant := range t.Options {
		variant = s.resolve(variant)
		if !slices.ContainsFunc(union.Options, func(seen *model.Type) bool { return seen.String() == variant.String() }) {
			union.Options = append(union.Options, variant)
		}
	}
	narrowed := union.Options[0]
	if len(union.Options) > 1 {
		if narrowed = s.printer.narrow(&union, u); narrowed == &union {
			return narrowed
		}
	}
	standIn := *s.spelled(narrowed, u)
	standIn.Plain = t.Plain
	return &standIn
}

// relaxedEnum is the primitive behind a union that holds an enum, or nil.
func (c *catalog) relaxedEnum(union *model.Type) *model.Type {
	for _, variant := range union.Options {
		if variant = c.resolve(variant); variant.Kind == model.Enum {
			return &model.Type{Kind: variant.Member.EnumKind}
		}
	}
	return nil
}

// narrowToPair is the rule of C# and Java, whose unions have two sides.
func (c *catalog) narrowToPair(union *model.Type, u use) *model.Type {
	if primitive := c.relaxedEnum(union); primitive != nil && !u.input {
		return primitive
	}
	return pick(len(union.Options) == 2, union, anyType)
}

// leaves spells the types that have neither a name nor a level below them.
type leaves [model.JSON + 1]string

func isUntyped(t *model.Type) bool { return t.Kind == model.Any || t.Kind == model.JSON }

func isCollection(t *model.Type) bool { return t.Kind == model.Array || t.Kind == model.Map }

// result writes what a function returns: the class of its inline object, a type, or nothing.
func (w *writer) result(m *model.Member, class, nothing string) {
	if m.Returns != nil {
		w.typ(m.Returns, use{home: m})
	} else {
		w.text(pick(m.HasOutputs, class, nothing))
	}
}

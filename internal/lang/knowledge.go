package lang

import (
	"slices"

	"github.com/docgen/docgen/internal/model"
)

// Knowledge is how much a schema proves of what an SDK calls a member.
type Knowledge uint8

// The degrees of knowledge.
const (
	KnowsNothing Knowledge = iota + 1
	KnowsName              // The member's own name is known, but not the names of its fields.
	KnowsAll
)

// Knows follows the generators that make a class only for an object type that something reaches.
func (b *Base) Knows(m *model.Member) Knowledge {
	if IsObject(m) && !b.UsedAs(m, Anywhere) {
		return KnowsNothing
	}
	return KnowsAll
}

func (b *Base) knowledge(m *model.Member) Knowledge {
	if !b.isOwn(m) {
		return b.findKnowledge(m)
	}
	known := &b.known[m.Index]
	if known.Load() == 0 {
		known.Store(uint32(b.findKnowledge(m)))
	}
	return Knowledge(known.Load())
}

// findKnowledge adds the rules of all languages to the printer's answer.
func (b *Base) findKnowledge(m *model.Member) Knowledge {
	switch {
	case isHandWritten(m) || !b.Has(m) || b.HasOwnRules():
		return KnowsNothing
	case m.Kind == model.KindFunction && m.Receiver == nil && len(b.printer.Calls(m)) == 0:
		return KnowsNothing
	case m.Kind == model.KindType && b.UsedAs(m, fromOverlay) && !b.UsedAs(m, fromGenerated):
		return KnowsNothing // Hand-written code need not take the classes that a generator makes for it.
	}
	if m.Positional && slices.ContainsFunc(m.Inputs, func(f *model.Field) bool { return !b.canWrite(f) }) {
		return min(KnowsName, b.printer.Knows(m)) // An example cannot leave out an argument.
	}
	return b.printer.Knows(m)
}

// isHandWritten reports whether the member is an overlay or a method of one.
func isHandWritten(m *model.Member) bool {
	return m.IsOverlay || m.Receiver != nil && m.Receiver.IsOverlay
}

// Has reports whether the SDK has the member. An overlay or a method may be missing from some.
func (b *Base) Has(m *model.Member) bool {
	if m.Receiver != nil {
		_, hasMethods := b.printer.(MethodPrinter)
		if !hasMethods || !b.Has(m.Receiver) {
			return false
		}
	}
	return !m.IsOverlay || len(m.OverlayLanguages) == 0 || slices.Contains(m.OverlayLanguages, b.language.Section)
}

// KnowsResult says that a function returns the type that the schema gives.
func (b *Base) KnowsResult(*model.Member) bool { return true }

// KnowsUnion says that the language has one rule for every union.
func (b *Base) KnowsUnion(*model.Type, Use) bool { return true }

// KnowsOptional says that any type can be optional.
func (b *Base) KnowsOptional(*model.Type, Use) bool { return true }

// Elision stands in a signature or a definition for a type whose spelling the schema does not prove.
const Elision = "..."

// knowsType reports whether the schema proves how the SDK spells every level of a type.
func (b *Base) knowsType(t *model.Type, u Use) bool {
	switch t.Kind {
	case model.External:
		return b.externalKnowledge(t) != KnowsNothing && (!u.Optional || b.printer.KnowsOptional(b.Resolve(t), u))
	case model.Array, model.Map:
		return b.knowsType(t.Elem, u.Below())
	case model.Union:
		for _, variant := range t.Options {
			if !b.knowsType(variant, u.Below()) {
				return false
			}
		}
		return b.printer.KnowsUnion(t, u)
	}
	return true
}

// canWrite reports whether an example can give an input a value, for which it must know the input's type,
// and where to import that from.
func (b *Base) canWrite(f *model.Field) bool {
	for named := range f.Type.Named() {
		if named.Kind == model.External && b.externalKnowledge(named) != KnowsAll {
			return false
		}
	}
	return b.knowsType(f.Type, Use{Home: f.Owner, Input: true, Args: true, AcceptsOutputs: true, Optional: !f.Required})
}

// Neutral spells a type in no language, such as "list of Port".
func Neutral(t *model.Type) Code { return appendNeutral(nil, t) }

func appendNeutral(code Code, t *model.Type) Code {
	switch {
	case t.Member != nil:
		return append(code, Token{Text: t.Member.Name, Member: t.Member})
	case t.Ref != nil:
		return append(code, Token{Text: t.Ref.Name(), Ref: t.Ref})
	case t.Kind == model.Array:
		return appendElement(append(code, Token{Text: "list of "}), t.Elem)
	case t.Kind == model.Map:
		return appendElement(append(code, Token{Text: "map of "}), t.Elem)
	case t.Kind == model.Union:
		for i, variant := range t.Options {
			if i > 0 {
				code = append(code, Token{Text: " or "})
			}
			code = appendNeutral(code, variant)
		}
		return code
	}
	return append(code, Token{Text: t.String()})
}

// appendElement encloses a union, or a list of one would read like a union that starts with a list.
func appendElement(code Code, t *model.Type) Code {
	if t.Kind != model.Union {
		return appendNeutral(code, t)
	}
	return append(appendNeutral(append(code, Token{Text: "("}), t), Token{Text: ")"})
}

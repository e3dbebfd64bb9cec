package lang

import "github.com/docgen/docgen/internal/model"

// valuePrinter spells example values, one level at a time.
type valuePrinter interface {
	// openValue writes a whole leaf, or what comes before the element or the fields.
	openValue(w *writer, v *value, u use) level
	// openField writes what comes before the value of an object's field, and returns what follows it.
	openField(w *writer, object *value, i int, u use) string
}

// value is the one walk that prints an example value. A collection has one element at most, so it
// stays on the line; an object has a line for each field.
func (w *writer) value(v *value, u use) {
	depth := w.depth
	l := w.printer.openValue(w, v, u)
	if v.t.Kind == model.Object {
		w.fields(v, l.inner, l.closing)
	} else {
		for _, item := range v.items {
			w.value(item, l.inner)
		}
		w.text(l.closing)
	}
	w.depth = depth
}

func (w *writer) fields(object *value, u use, closing string) {
	u = use{form: u.form, input: true, args: u.args, lift: u.args}
	w.depth++
	for i, item := range object.items {
		after := w.printer.openField(w, object, i, u)
		w.value(item, u.of(item.field))
		w.text(after)
	}
	if object.note != "" {
		w.line()
		w.comment(pick(w.id == Python || w.id == YAML, "# ", "// "), object.note)
	}
	w.depth--
	if object.isMultiline() && closing != "" {
		w.line()
	}
	w.text(closing)
}

// arguments writes the inputs of a function that takes them by position.
func (w *writer) arguments(args *value, u use) {
	for i, item := range args.items {
		w.text(pick(i > 0, ", ", ""))
		w.value(item, u.of(item.field))
	}
}

// enumValue writes an enum's member after its qualifier, or the bare value if it has no name.
func (w *writer) enumValue(v *value, qualifier func() string) {
	if name := w.EnumName(v.t.Member, v.member); name != "" {
		w.text(qualifier(), name)
	} else {
		w.literal(v.scalar)
	}
}

// wrapped writes a scalar as the one argument of a call.
func (w *writer) wrapped(function string, scalar any) {
	w.text(function, "(")
	w.literal(scalar)
	w.text(")")
}

// braces opens a list or a map in the syntax that Python and TypeScript share.
func (w *writer) braces(v *value, pad string) (closing string) {
	switch {
	case v.t.Kind == model.Array:
		w.text("[")
		return "]"
	case v.t.Kind == model.Map && len(v.items) == 0:
		w.text("{")
		return "}"
	}
	w.text("{", pad)
	w.quoted(placeholderKey)
	w.text(": ")
	if v.t.Kind == model.JSON {
		w.literal(v.scalar)
	}
	return pad + "}"
}

// fileClass is the class that makes the asset or the archive from a path.
func (v *value) fileClass() string { return pick(v.t.Kind == model.Asset, "FileAsset", "FileArchive") }

func (v *value) isMultiline() bool {
	if v.t.Kind == model.Object {
		return len(v.items) > 0 || v.note != ""
	}
	return len(v.items) > 0 && v.items[0].isMultiline()
}

// stepUse is the position of a step's arguments, with the form of call that examples show.
func (w *writer) stepUse(s *step) (use, call) {
	c := viaOutput
	if s.member.Kind == model.KindFunction {
		c = w.usualCall(s.member)
	}
	u := w.inputUse(s.member, c)
	u.home, u.form = nil, w.form
	return u, c
}

// literals writes strings as arguments.
func (w *writer) literals(texts ...string) {
	for i, text := range texts {
		w.text(pick(i > 0, ", ", ""))
		w.quoted(text)
	}
}

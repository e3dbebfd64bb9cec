package lang

import "github.com/docgen/docgen/internal/model"

// ValuePrinter spells example values, one level at a time.
type ValuePrinter interface {
	// OpenValue writes a whole leaf, or opens what surrounds the element or the fields and returns their position.
	OpenValue(w *Writer, v *Value, u Use) Use
	// OpenField opens what surrounds the value of the object's field number i.
	OpenField(w *Writer, object *Value, i int, u Use)
}

// Value is the one walk that prints an example value. A collection has one element at most, so it
// stays on the line; an object has a line for each field.
func (w *Writer) Value(v *Value, u Use) {
	depth, outer := w.Depth, len(w.closers)
	inner := w.base.printer.OpenValue(w, v, u)
	if v.Type.Kind == model.Object {
		w.fieldLines(v, inner)
		if v.IsMultiline() && len(w.closers) > outer {
			w.Line()
		}
	} else {
		for _, item := range v.Items {
			w.Value(item, inner)
		}
	}
	w.closeTo(outer)
	w.Depth = depth
}

// Fields writes the fields of an object that the printer has opened, and then the closing text.
func (w *Writer) Fields(object *Value, u Use, closing string) {
	w.fieldLines(object, u)
	if object.IsMultiline() && closing != "" {
		w.Line()
	}
	w.Text(closing)
}

func (w *Writer) fieldLines(object *Value, u Use) {
	u = Use{Form: u.Form, Input: true, Args: u.Args, AcceptsOutputs: u.Args, InLiteral: u.InLiteral}
	w.Depth++
	for i, item := range object.Items {
		outer := len(w.closers)
		w.base.printer.OpenField(w, object, i, u)
		w.Value(item, u.Of(item.Field))
		w.closeTo(outer)
	}
	if object.Note != "" {
		w.Line()
		w.Comment(w.syntax.Comment, " ", object.Note)
	}
	w.Depth--
}

// Arguments writes the inputs of a function that takes them by position.
func (w *Writer) Arguments(args *Value, u Use) {
	for i, item := range args.Items {
		w.Separate(i, ", ")
		w.Value(item, u.Of(item.Field))
	}
}

// EnumValue writes an enum's member after its qualifier, or the bare value if it has no name.
func (w *Writer) EnumValue(v *Value, qualifier func() string) {
	if name := w.base.EnumName(v.Type.Member, v.Enum); name != "" {
		w.Text(qualifier(), name)
	} else {
		w.Literal(v.Scalar)
	}
}

// CallWith writes a call whose one argument is a scalar.
func (w *Writer) CallWith(function string, scalar any) {
	w.Text(function, "(")
	w.Literal(scalar)
	w.Text(")")
}

// OpenJSONLike opens a list or a map as JSON does, with the padding inside a map's braces.
func (w *Writer) OpenJSONLike(v *Value, padding string) {
	switch {
	case v.Type.Kind == model.Array:
		w.Open("[", "]")
	case v.Type.Kind == model.Map && len(v.Items) == 0:
		w.Open("{", "}")
	default:
		w.Open("{", "}")
		w.Open(padding, padding)
		w.Quoted(PlaceholderKey)
		w.Text(": ")
		if v.Type.Kind == model.JSON {
			w.Literal(v.Scalar)
		}
	}
}

// ExistingArguments writes the name and the ID with which an example looks up a resource.
func (w *Writer) ExistingArguments() {
	w.Quoted(ExistingName)
	w.Text(", ")
	w.Quoted(ExistingID)
}

// ResourceName writes the name that an example gives a new resource, and the separator if inputs follow.
func (w *Writer) ResourceName(s *Step, separator string) {
	w.Quoted(PlaceholderName)
	if s.HasArgs() {
		w.Text(separator)
	}
}

// FileClass is the class that makes the asset or the archive from a path.
func (v *Value) FileClass() string {
	if v.Type.Kind == model.Asset {
		return "FileAsset"
	}
	return "FileArchive"
}

// IsMultiline reports whether the value holds an object that has lines of its own.
func (v *Value) IsMultiline() bool {
	if v.Type.Kind == model.Object {
		return len(v.Items) > 0 || v.Note != ""
	}
	return len(v.Items) > 0 && v.Items[0].IsMultiline()
}

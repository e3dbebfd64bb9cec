package reference

import (
	"cmp"
	"slices"
	"strings"

	"github.com/alecthomas/chroma/v2"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

// fields lists fields with the required ones first, or says that there are none.
func (b *builder) fields(fields []*model.Field, none string) Block {
	if len(fields) == 0 {
		return sentence(none)
	}
	return b.fieldEntries(requiredFirst(fields))
}

// requiredFirst puts what a reader must give before what they may. Positional arguments keep their order.
func requiredFirst(fields []*model.Field) []*model.Field {
	if len(fields) == 0 || fields[0].Owner.Positional {
		return fields
	}
	var first, rest []*model.Field
	for _, f := range fields {
		if presence(f) == Required {
			first = append(first, f)
		} else {
			rest = append(rest, f)
		}
	}
	return append(first, rest...)
}

func (b *builder) fieldEntries(fields []*model.Field) Entries {
	entries := make(Entries, len(fields))
	for i, f := range fields {
		entries[i] = b.fieldEntry(f, fields)
	}
	return entries
}

func (b *builder) fieldEntry(f *model.Field, siblings []*model.Field) Entry {
	entry := Entry{
		Anchor: f.Anchor, Field: f, Presence: presence(f), Marks: b.marks(f),
		Names: make([]string, len(b.sdks)), Types: make([]lang.Code, len(b.sdks)),
	}
	for i, sdk := range b.sdks {
		switch {
		case f.Side == model.SideConfig:
			entry.Names[i], entry.Types[i] = b.version.Name+":"+f.Name, neutralType(nil, f.Type)
		case !sdk.Has(f.Owner):
			entry.Names[i], entry.Types[i] = f.Name, neutralType(nil, f.Type)
		default:
			entry.Names[i], entry.Types[i] = sdk.FieldName(f), sdk.FieldType(f)
		}
	}
	if f.Side == model.SideConfig {
		entry.Environment = environment(f)
	}
	if f.Side == model.SideField && f.Owner.UsedIn(model.InInput) && f.Owner.UsedIn(model.InOutput) {
		entry.OutputType = neutralType(nil, f.Type).String()
	}
	for named := range f.Type.Named() {
		if named.Member != nil {
			entry.Nested = append(entry.Nested, Nested{named.Member, MemberHref(b.version, named.Member)})
		}
	}
	doc := f.Doc
	if output := sameOutput(f); output != nil {
		doc.Description = ""
		entry.Marks = append(entry.Marks, []Span{Link("described above", FieldHref(b.version, output))})
	}
	b.describeEntry(&entry, f.Place(), doc, siblings)
	return entry
}

// describeEntry gives an entry its texts. siblings are the fields that its deprecation may name.
func (b *builder) describeEntry(entry *Entry, place diag.Place, doc model.Doc, siblings []*model.Field) {
	entry.Description = b.fragment(place, doc.Description)
	if doc.Deprecated {
		entry.Deprecation = new(b.deprecation(place, doc.Deprecation, siblings))
	}
}

// sameOutput returns the output that has the name and the description of a state input, or nil.
func sameOutput(f *model.Field) *model.Field {
	if f.Side != model.SideState || f.Description == "" {
		return nil
	}
	outputs := f.Owner.Outputs
	i, found := slices.BinarySearchFunc(outputs, f.Name, func(o *model.Field, name string) int { return cmp.Compare(o.Name, name) })
	if !found || outputs[i].Description != f.Description {
		return nil
	}
	return outputs[i]
}

func isOutput(f *model.Field) bool {
	return f.Side == model.SideOutput || f.Side == model.SideField && f.Owner.UsedIn(model.InOutput) && !f.Owner.UsedIn(model.InInput)
}

func presence(f *model.Field) Presence {
	switch {
	case isOutput(f) && f.Required:
		return ""
	case isOutput(f):
		return MayBeAbsent
	case f.Required:
		return Required
	}
	return Optional
}

func (b *builder) valueEntries(m *model.Member) Entries {
	entries := make(Entries, len(m.Values))
	for i, v := range m.Values {
		value := lang.Code{{Type: chroma.LiteralString, Text: model.ValueText(v.Value)}}
		entry := Entry{Anchor: v.Anchor}
		for _, sdk := range b.sdks {
			entry.Names = append(entry.Names, cmp.Or(sdk.EnumName(m, v), v.Name, strings.Trim(value[0].Text, `"`), `""`))
			entry.Types = append(entry.Types, value)
		}
		for _, note := range sinceNotes(b.version.Series.Timeline.Value(m, v)) {
			entry.Marks = append(entry.Marks, []Span{Words(note)})
		}
		b.describeEntry(&entry, m.Place(), v.Doc, nil)
		entries[i] = entry
	}
	return entries
}

// neutralType spells a type in words, for where no language applies.
func neutralType(code lang.Code, t *model.Type) lang.Code {
	switch {
	case t.Member != nil:
		return append(code, lang.Token{Text: t.Member.Name, Member: t.Member})
	case t.Ref != nil:
		return append(code, lang.Token{Text: t.Ref.Name(), Ref: t.Ref})
	case t.Kind == model.Array:
		return neutralType(append(code, lang.Token{Text: "list of "}), t.Elem)
	case t.Kind == model.Map:
		return neutralType(append(code, lang.Token{Text: "map of "}), t.Elem)
	case t.Kind == model.Union:
		for i, option := range t.Options {
			if i > 0 {
				code = append(code, lang.Token{Text: " or "})
			}
			code = neutralType(code, option)
		}
		return code
	}
	return append(code, lang.Token{Text: t.String()})
}

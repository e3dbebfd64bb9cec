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
	entry := Entry{Anchor: f.Anchor, FormerAnchors: b.formerAnchors(f), Field: f, In: b.spellings(f), Presence: presence(f), Marks: b.marks(f)}
	entry.OutputOnly = f.Side == model.SideField && isOutput(f)
	if f.Side == model.SideConfig {
		entry.Environment = environment(f)
	}
	if f.Side == model.SideField && f.Owner.UsedIn(model.InInput) && f.Owner.UsedIn(model.InOutput) {
		entry.AlsoOutput, entry.OutputPresence = true, outputPresence(f)
		addMissingOutputTypes(entry.In, f.Type)
	}
	for named := range f.Type.Named() {
		if named.Member != nil && !named.Member.Omitted {
			entry.Nested = append(entry.Nested, Nested{named.Member, MemberHref(b.version, named.Member)})
		}
	}
	doc := f.Doc
	if output := sameOutput(f); output != nil {
		doc.Description = ""
		entry.Marks = append(entry.Marks, mark(Link("described above", FieldHref(b.version, output))))
	}
	b.describeEntry(&entry, f.Place, doc, siblings)
	return entry
}

func (b *builder) spellings(f *model.Field) []Spelling {
	all := make([]Spelling, len(b.sdks))
	for i, sdk := range b.sdks {
		if f.Side == model.SideConfig {
			// No SDK has a type for a configuration key.
			all[i] = Spelling{Name: b.version.Name + ":" + f.Name, FieldTypes: lang.NeutralTypes(f)}
			continue
		}
		types := sdk.FieldTypes(f)
		all[i] = Spelling{Name: sdk.FieldName(f), Presence: ownPresence(types, f), FieldTypes: types}
	}
	return all
}

// addMissingOutputTypes gives a type in plain words to each language whose SDK lacks the output.
func addMissingOutputTypes(spellings []Spelling, t *model.Type) {
	for i, s := range spellings {
		if s.Output == nil {
			own, code := *s.FieldTypes, lang.Neutral(t)
			own.Output, own.ShortOutput, own.IsShared = code, code, false
			spellings[i].FieldTypes = &own
		}
	}
}

// describeEntry gives an entry its texts. siblings are the fields that its deprecation may name.
func (b *builder) describeEntry(entry *Entry, place func() diag.Place, doc model.Doc, siblings []*model.Field) {
	entry.Description = b.fragment(place, doc.Description)
	if doc.Deprecated {
		entry.Deprecation = new(b.deprecation(place(), doc.Deprecation, siblings))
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
	case isOutput(f):
		return outputPresence(f)
	case f.Required:
		return Required
	}
	return Optional
}

// ownPresence is the presence of an input in an SDK whose section of the type overrides the schema's
// required list. It is empty where the two agree.
func ownPresence(types *lang.FieldTypes, f *model.Field) Presence {
	switch {
	case types.IsOptional != f.Required || isOutput(f):
		return ""
	case f.Required:
		return Optional
	}
	return Required
}

func outputPresence(f *model.Field) Presence {
	if f.Required {
		return ""
	}
	return MayBeAbsent
}

func (b *builder) valueEntries(m *model.Member) Entries {
	entries := make(Entries, len(m.Values))
	for i, v := range m.Values {
		value := lang.Code{{Type: chroma.LiteralString, Text: model.ValueText(v.Value)}}
		types := &lang.FieldTypes{Exact: value, Short: value}
		entry := Entry{Anchor: v.Anchor, In: make([]Spelling, len(b.sdks))}
		for j, sdk := range b.sdks {
			name := cmp.Or(sdk.EnumName(m, v), v.Name, strings.Trim(value[0].Text, `"`), `""`)
			entry.In[j] = Spelling{Name: name, FieldTypes: types}
		}
		for _, note := range b.valueHistory(m, v) {
			entry.Marks = append(entry.Marks, mark(note...))
		}
		b.describeEntry(&entry, m.Place, v.Doc, nil)
		entries[i] = entry
	}
	return entries
}

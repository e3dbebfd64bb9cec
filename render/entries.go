package render

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/chroma/v2"

	"github.com/docgen/docgen/internal/history"
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

const (
	required    = "required"
	optional    = "optional"
	mayBeAbsent = "may be absent"
)

func (e *edition) fieldEntries(fields []*model.Field) []entry {
	list := make([]entry, len(fields))
	for i, f := range fields {
		list[i] = entry{
			Doc: f.Doc, anchor: f.Anchor, place: f.Place, field: f, presence: presence(f), marks: e.marks(f),
			name: func(sdk lang.SDK) string {
				switch {
				case f.Side == model.SideConfig:
					return e.Name + ":" + f.Name
				case !sdk.Has(f.Owner):
					return f.Name
				}
				return sdk.FieldName(f)
			},
			code: func(sdk lang.SDK) lang.Code {
				if f.Side == model.SideConfig || !sdk.Has(f.Owner) {
					return shape(nil, f.Type)
				}
				return sdk.FieldType(f)
			},
		}
		if twin := describedTwin(f); twin != nil {
			list[i].Description = ""
			list[i].marks = append(list[i].marks, []span{link("described above", e.fieldHref(twin))})
		}
	}
	return list
}

// describedTwin returns the output that has the same name and description as a state input.
func describedTwin(f *model.Field) *model.Field {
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

func presence(f *model.Field) string {
	switch {
	case isOutput(f) && f.Required:
		return ""
	case isOutput(f):
		return mayBeAbsent
	case f.Required:
		return required
	}
	return optional
}

func (e *edition) marks(f *model.Field) [][]span {
	var marks [][]span
	mark := func(text ...span) { marks = append(marks, text) }
	if f.Const != nil {
		mark(words("always "), literal(valueText(f.Const)))
	}
	if f.Default != nil {
		mark(words("default "), literal(valueText(f.Default)))
	}
	if len(f.Env) > 0 && f.Side != model.SideConfig {
		mark(append([]span{words("environment ")}, environment(f)...)...)
	}
	if f.Secret {
		mark(words("secret"))
	}
	if f.Replaces {
		mark(words("a change replaces the resource"))
	}
	if t := f.Type; t.Plain && !isOutput(f) {
		if (t.Kind == model.Array || t.Kind == model.Map) && !t.Elem.Plain {
			mark(words("plain: takes no Output, though its items do"))
		} else {
			mark(words("plain: takes no Output"))
		}
	}
	if variants := e.variants(f.Type); variants != nil {
		mark(variants...)
	}
	for named := range f.Type.Named() {
		if ref := named.Ref; named.Kind == model.External {
			mark(codeLink(ref.Name(), e.site.refHref(ref)), words(" is from the package "), literal(ref.Package))
			if other := e.site.find(ref.Package, ref.Version); other != nil && other.Member(ref.Kind, ref.Token) == nil {
				e.site.report(diag.Diagnostic{Kind: "dangling reference", Place: f.Place(),
					Message: fmt.Sprintf("%s has no %s %q", strings.TrimSpace(other.Name+" "+other.Version), ref.Kind, ref.Token)})
			}
		}
	}
	for _, note := range sinceNotes(e.series.timeline.Field(f)) {
		mark(words(note))
	}
	return marks
}

func environment(f *model.Field) []span {
	names := make([]span, len(f.Env))
	for i, name := range f.Env {
		names[i] = literal(name)
	}
	return joined(names, ", then ")
}

// variants says which value of a union's discriminator selects which type.
func (e *edition) variants(t *model.Type) []span {
	for t.Kind == model.Array || t.Kind == model.Map {
		t = t.Elem
	}
	if t.Discriminator == "" {
		return nil
	}
	text := []span{literal(t.Discriminator), words(" selects the type")}
	separator := ": "
	for _, option := range t.Options {
		if value, ok := t.Mapping[option.Member]; ok {
			text = append(text, words(separator), literal(valueText(value)), words(" for "), link(option.Member.Name, e.href(option.Member)))
			separator = ", "
		}
	}
	return text
}

func (e *edition) valueEntries(m *model.Member) []entry {
	list := make([]entry, len(m.Values))
	for i, v := range m.Values {
		value := lang.Code{{Type: chroma.LiteralString, Text: valueText(v.Value)}}
		list[i] = entry{
			Doc: v.Doc, anchor: v.Anchor, place: m.Place,
			name: func(sdk lang.SDK) string {
				return cmp.Or(sdk.EnumName(m, v), v.Name, strings.Trim(value[0].Text, `"`), `""`)
			},
			code: func(lang.SDK) lang.Code { return value },
		}
		for _, note := range sinceNotes(e.series.timeline.Value(m, v)) {
			list[i].marks = append(list[i].marks, []span{words(note)})
		}
	}
	return list
}

// valueText writes a default, a constant or an enum value as JSON does.
func valueText(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // it came from JSON
	return strings.TrimSuffix(text.String(), "\n")
}

// sinceNotes claims only what the site's versions prove: there may be releases between them.
func sinceNotes(since history.Since) []string {
	var notes []string
	if span := since.Added; span.By != "" {
		notes = append(notes, "Added in "+span.By+" or earlier (not in "+span.After+")")
	}
	if span := since.Deprecated; span.By != "" {
		notes = append(notes, "Deprecated in "+span.By+" or earlier (not in "+span.After+")")
	}
	return notes
}

// shape spells a type in words, for where no language applies.
func shape(code lang.Code, t *model.Type) lang.Code {
	switch {
	case t.Member != nil:
		return append(code, lang.Token{Text: t.Member.Name, Member: t.Member})
	case t.Ref != nil:
		return append(code, lang.Token{Text: t.Ref.Name(), Ref: t.Ref})
	case t.Kind == model.Array:
		return shape(append(code, lang.Token{Text: "list of "}), t.Elem)
	case t.Kind == model.Map:
		return shape(append(code, lang.Token{Text: "map of "}), t.Elem)
	case t.Kind == model.Union:
		for i, option := range t.Options {
			if i > 0 {
				code = append(code, lang.Token{Text: " or "})
			}
			code = shape(code, option)
		}
		return code
	}
	return append(code, lang.Token{Text: t.String()})
}

// tokenHref is where a token of generated code leads, or "".
func (e *edition) tokenHref(t lang.Token) string {
	switch {
	case t.Member != nil && t.Member.Package == e.Package:
		return e.href(t.Member)
	case t.Member != nil:
		return e.site.refHref(&model.Ref{Package: t.Member.Package.Name, Kind: t.Member.Kind, Token: t.Member.Token})
	case t.Ref != nil:
		return e.site.refHref(t.Ref)
	}
	return ""
}

// codeSpans turns generated code into text, in which neighbours with one destination are joined.
func (e *edition) codeSpans(code lang.Code) []span {
	var spans []span
	for _, t := range code {
		if href, last := e.tokenHref(t), len(spans)-1; last >= 0 && spans[last].href == href {
			spans[last].text += t.Text
		} else {
			spans = append(spans, codeLink(t.Text, href))
		}
	}
	return spans
}

// blockTitle labels a block of generated code.
func blockTitle(b lang.Block) string {
	title := cmp.Or(b.Title, roleTitles[b.Role])
	if b.Form == lang.AnyForm {
		return title
	}
	return formTitles[b.Form] + title
}

var (
	roleTitles = map[lang.Role]string{lang.Signature: "Signature", lang.Definition: "Definition", lang.Example: "Example"}
	formTitles = map[lang.Form]string{lang.ClassForm: "Class form · ", lang.DictForm: "Dict form · "}
)

package reference

import (
	"fmt"
	"strings"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

// marks lists the short statements about a field.
func (b *builder) marks(f *model.Field) [][]Span {
	var marks [][]Span
	mark := func(text ...Span) { marks = append(marks, text) }
	if f.Const != nil {
		mark(Words("always "), Literal(model.ValueText(f.Const)))
	}
	if f.Default != nil {
		mark(Words("default "), Literal(model.ValueText(f.Default)))
	}
	if len(f.Env) > 0 && f.Side != model.SideConfig {
		mark(append([]Span{Words("environment ")}, environment(f)...)...)
	}
	if f.Secret {
		mark(Words("secret"))
	}
	if f.Replaces {
		mark(Words("a change replaces the resource"))
	}
	if t := f.Type; t.Plain && !isOutput(f) {
		if (t.Kind == model.Array || t.Kind == model.Map) && !t.Elem.Plain {
			mark(Words("plain: takes no Output, though its items do"))
		} else {
			mark(Words("plain: takes no Output"))
		}
	}
	if variants := b.variants(f.Type); variants != nil {
		mark(variants...)
	}
	for named := range f.Type.Named() {
		if ref := named.Ref; named.Kind == model.External {
			mark(codeLink(ref.Name(), b.site.refHref(ref)), Words(" is from the package "), Literal(ref.Package))
			b.checkReference(f, ref)
		}
	}
	for _, note := range sinceNotes(b.version.Series.Timeline.Field(f)) {
		mark(Words(note))
	}
	return marks
}

// checkReference reports a reference to another package of the site that lacks the member.
func (b *builder) checkReference(f *model.Field, ref *model.Ref) {
	other := b.site.Catalog.Find(ref.Package, ref.Version)
	if other != nil && other.Member(ref.Kind, ref.Token) == nil {
		b.Problems = append(b.Problems, diag.Diagnostic{Kind: "dangling reference", Place: f.Place(),
			Message: fmt.Sprintf("%s has no %s %q", strings.TrimSpace(other.Name+" "+other.Version), ref.Kind, ref.Token)})
	}
}

func environment(f *model.Field) []Span {
	names := make([]Span, len(f.Env))
	for i, name := range f.Env {
		names[i] = Literal(name)
	}
	return joined(names, ", then ")
}

// variants says which value of a union's discriminator selects which type.
func (b *builder) variants(t *model.Type) []Span {
	for t.Kind == model.Array || t.Kind == model.Map {
		t = t.Elem
	}
	if t.Discriminator == "" {
		return nil
	}
	text := []Span{Literal(t.Discriminator), Words(" selects the type")}
	separator := ": "
	for _, option := range t.Options {
		if value, ok := t.Mapping[option.Member]; ok {
			text = append(text, Words(separator), Literal(model.ValueText(value)), Words(" for "), Link(option.Member.Name, MemberHref(b.version, option.Member)))
			separator = ", "
		}
	}
	return text
}

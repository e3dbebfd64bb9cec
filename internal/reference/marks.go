package reference

import (
	"fmt"
	"strings"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

func mark(text ...Span) Mark { return Mark{Text: text} }

func inputMark(text ...Span) Mark { return Mark{Text: text, InputOnly: true} }

// marks lists the short statements about a field.
func (b *builder) marks(f *model.Field) []Mark {
	var marks []Mark
	if f.Const != nil {
		marks = append(marks, mark(Words("always "), Literal(model.ValueText(f.Const))))
	}
	if f.Default != nil {
		marks = append(marks, inputMark(Words("default "), Literal(model.ValueText(f.Default))))
	} else if f.HidesDefault() {
		marks = append(marks, inputMark(Words("has a default")))
	}
	if len(f.Env) > 0 && f.Side != model.SideConfig {
		marks = append(marks, inputMark(append([]Span{Words("environment ")}, environment(f)...)...))
	}
	if f.Secret {
		marks = append(marks, mark(Words("secret")))
	}
	if f.Replaces {
		marks = append(marks, inputMark(Words("a change replaces the resource")))
	}
	if f.Type.Plain && !isOutput(f) {
		marks = append(marks, inputMark(Words(plainText(f.Type))))
	}
	if variants := b.variants(f.Type); variants != nil {
		marks = append(marks, mark(variants...))
	}
	for named := range f.Type.Named() {
		if ref := named.Ref; named.Kind == model.External {
			marks = append(marks, mark(codeLink(ref.Name(), b.site.refHref(ref)), Words(" is from the package "), Literal(ref.Package)))
			b.checkReference(f, ref)
		}
	}
	for _, note := range b.fieldHistory(f) {
		marks = append(marks, mark(note...))
	}
	return marks
}

func plainText(t *model.Type) string {
	if (t.Kind == model.Array || t.Kind == model.Map) && !t.Elem.Plain {
		return "plain: takes no Output, though its items do"
	}
	return "plain: takes no Output"
}

// checkReference reports a reference to another package of the site that lacks the member.
func (b *builder) checkReference(f *model.Field, ref *model.Ref) {
	other, m := b.site.Catalog.Resolve(ref)
	if other != nil && m == nil {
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
	t = t.Innermost()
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

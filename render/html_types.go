package render

import (
	"slices"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/reference"
)

// sharedTypes names the types that many entries have in common, such as those of an optional string.
type sharedTypes struct {
	in       [len(languages.List)]*lang.FieldTypes
	asOutput bool
}

// sharedTypesOf returns false if an entry's types are its own in any language.
func sharedTypesOf(in []reference.Spelling, asOutput bool) (sharedTypes, bool) {
	shared := sharedTypes{asOutput: asOutput}
	for i, s := range in {
		if !s.IsShared {
			return sharedTypes{}, false
		}
		shared.in[i] = s.FieldTypes
	}
	return shared, true
}

// types writes an entry's short and exact types. Those that many entries share are printed once for the site.
func (w *htmlPrinter) types(in []reference.Spelling, asOutput bool) {
	write := (*htmlPrinter).ownTypes
	if asOutput {
		write = (*htmlPrinter).outputTypes
	}
	shared, isShared := sharedTypesOf(in, asOutput)
	if !isShared {
		write(w, in)
		return
	}
	w.raw(w.site.printedTypes.Get(shared, func(sharedTypes) string {
		apart := &htmlPrinter{site: w.site, page: w.page}
		write(apart, in)
		return string(apart.buf)
	}))
}

func (w *htmlPrinter) ownTypes(in []reference.Spelling) {
	w.shortTypes(func(i int) (class, dict lang.Code) { return in[i].Short, in[i].ShortDict })
	w.exactTypes(func(i int) (exact, short lang.Code) { return in[i].Exact, in[i].Short })
}

// outputTypes leaves out a short type that reads the same as the input's.
func (w *htmlPrinter) outputTypes(in []reference.Spelling) {
	readsDifferently := func(s reference.Spelling) bool {
		return !slices.Equal(s.Short, s.ShortOutput) || s.ShortDict != nil && !slices.Equal(s.ShortDict, s.ShortOutput)
	}
	if slices.ContainsFunc(in, readsDifferently) {
		w.shortTypes(func(i int) (class, dict lang.Code) { return in[i].ShortOutput, nil })
	}
	w.exactTypes(func(i int) (exact, short lang.Code) { return in[i].Output, in[i].ShortOutput })
}

// shortTypes writes a type that is one link in every language as one link around all of its spellings.
func (w *htmlPrinter) shortTypes(typeIn func(i int) (class, dict lang.Code)) {
	w.raw(` <code data-types="short">`)
	if href := w.commonLink(typeIn); href != "" {
		w.openLink(href)
		w.raw(">")
		w.perLanguage("i", func(i int) {
			class, dict := typeIn(i)
			w.nameInForms(class[0].Text, dict.String())
		})
		w.raw("</a>")
	} else {
		w.perLanguage("i", func(i int) { w.inForms(typeIn(i)) })
	}
	w.raw("</code>")
}

// commonLink is the address of the member that a type names and is no more than, in every language, or "".
func (w *htmlPrinter) commonLink(typeIn func(i int) (class, dict lang.Code)) string {
	first, _ := typeIn(0)
	for i := range w.page.Languages {
		class, dict := typeIn(i)
		if len(class) != 1 || len(dict) > 1 || class[0].Member == nil || class[0].Member != first[0].Member {
			return ""
		}
	}
	return w.page.TokenHref(first[0])
}

// exactTypes writes the exact types that differ from the short ones. The theme shows them beside those,
// which have the links.
func (w *htmlPrinter) exactTypes(typeIn func(i int) (exact, short lang.Code)) {
	start := len(w.buf)
	w.raw(` <code data-types="exact">`)
	opened := len(w.buf)
	w.perLanguage("i", func(i int) {
		if exact, short := typeIn(i); !slices.Equal(exact, short) {
			for _, token := range exact {
				w.text(token.Text)
			}
		}
	})
	if len(w.buf) == opened {
		w.buf = w.buf[:start]
		return
	}
	w.raw("</code>")
}

// outputTemplate writes what the theme puts in place of an entry's types where it opens the entry below an output.
func (w *htmlPrinter) outputTemplate(e *reference.Entry) {
	w.raw("<template>")
	w.types(e.In, true)
	w.presence(e.OutputPresence)
	w.raw("</template>")
}

// outputTemplates has the anchor of the first entry of a list with each output template.
type outputTemplates map[outputTemplateKey]string

type outputTemplateKey struct {
	types    sharedTypes
	presence reference.Presence
}

// earlierLike returns the anchor of an earlier entry whose output template serves this one too, or "".
func (t outputTemplates) earlierLike(e *reference.Entry) string {
	types, isShared := sharedTypesOf(e.In, true)
	if !e.AlsoOutput || !isShared {
		return ""
	}
	key := outputTemplateKey{types, e.OutputPresence}
	anchor, found := t[key]
	if !found {
		t[key] = e.Anchor
	}
	return anchor
}

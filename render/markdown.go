package render

import (
	"strings"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/render/diag"
)

// markdownPrinter writes a page's Markdown twin, in the default language.
type markdownPrinter struct {
	buf     []byte
	page    *page
	edition *edition
	depth   int
}

func (s *Site) appendMarkdown(dst []byte, p *page) []byte {
	scratch := getBuffer()
	w := &markdownPrinter{buf: *scratch, page: p, edition: s.editionOf(p), depth: -1}
	w.section("", p.title(), func() {
		if e := p.edition; e != nil && e.isOld() {
			w.note("warning", words("This is version "+e.Version+". The newest is "+e.series.newest.Version+"."))
		}
		p.print(w)
	})
	dst = p.appendRelative(dst, w.buf[:len(w.buf)-1])
	putBuffer(scratch, w.buf)
	return dst
}

func (w *markdownPrinter) raw(parts ...string) {
	for _, part := range parts {
		w.buf = append(w.buf, part...)
	}
}

// markdown writes blocks that are Markdown already.
func (w *markdownPrinter) markdown(text string) {
	if text = strings.TrimSpace(text); text != "" {
		w.raw(text, "\n\n")
	}
}

var (
	markdownEscaper = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "`", "\\`", "[", `\[`, "]", `\]`,
		"<", `\<`, "&", `\&`, "~", `\~`, "\n", " ", "\r", " ", prose.Root, "\uFFFD")
	codeEscaper = strings.NewReplacer("\r", " ", prose.Root, "\uFFFD")
)

func (w *markdownPrinter) spans(spans ...span) {
	for _, s := range spans {
		if s.href != "" {
			w.raw("[")
		}
		switch s.style {
		case styleCode:
			w.raw(prose.CodeSpan(codeEscaper.Replace(s.text)))
		case styleDeleted:
			w.raw("<del>", markdownEscaper.Replace(s.text), "</del>")
		case styleInserted:
			w.raw("<ins>", markdownEscaper.Replace(s.text), "</ins>")
		case styleText:
			w.raw(markdownEscaper.Replace(s.text))
		}
		if s.href != "" {
			w.raw("](", prose.Destination(s.href), ")")
		}
	}
}

func (w *markdownPrinter) heading(text span) {
	w.raw("######"[:min(2+w.depth, 6)], " ")
	w.paragraph(text)
}

func (w *markdownPrinter) section(_, title string, body func()) {
	w.heading(words(title))
	w.depth++
	body()
	w.depth--
}

func (w *markdownPrinter) folded(title string, body func()) { w.section("", title, body) }

func (w *markdownPrinter) paragraph(text ...span) {
	w.spans(text...)
	w.raw("\n\n")
}

func (w *markdownPrinter) note(_ string, text ...span) {
	w.raw("> ")
	w.paragraph(text...)
}

func (w *markdownPrinter) list(items [][]span) {
	for _, item := range items {
		w.raw("- ")
		w.spans(item...)
		w.raw("\n")
	}
	w.raw("\n")
}

func (w *markdownPrinter) listing(rows []row) {
	items := make([][]span, len(rows))
	for i, r := range rows {
		item := []span{r.name}
		if r.deprecated {
			item = append(item, words(" (deprecated)"))
		}
		text := r.detail
		if r.description != "" {
			text = append([]span{words(r.edition.prose.Summary(r.description).Text)}, text...)
			if len(r.detail) > 0 {
				text[0].text += " "
			}
		}
		if len(text) > 0 {
			item = append(append(item, words(": ")), text...)
		}
		items[i] = item
	}
	w.list(items)
}

func (w *markdownPrinter) sdk() lang.SDK { return w.edition.sdks[0] }

func (w *markdownPrinter) perLanguage(body func(lang.SDK)) { body(w.sdk()) }

func (w *markdownPrinter) block(b lang.Block) {
	code, language := strings.ReplaceAll(b.Code.String(), prose.Root, "\uFFFD"), string(w.sdk().ID())
	if b.Role == "" {
		language = ""
	}
	w.paragraph(words(blockTitle(b) + ":"))
	w.raw(prose.CodeBlock(language, strings.TrimSuffix(code, "\n")), "\n\n")
}

func (w *markdownPrinter) facts(m *model.Member, history []string) {
	items := [][]span{
		{words(memberLabel(m) + " of " + strings.TrimSpace(m.Package.Name+" "+m.Package.Version))},
		{words("Token: "), literal(m.Token)},
	}
	if sdk := w.sdk(); sdk.Has(m) {
		if code := sdk.Import(m); len(code) > 0 {
			items = append(items, []span{words("Import: "), literal(code.String())})
		}
		if name := sdk.QualifiedName(m); name != "" && name != m.Token {
			items = append(items, []span{words("Name: "), literal(name)})
		}
	}
	for _, note := range history {
		items = append(items, []span{words(note)})
	}
	w.list(items)
}

func (w *markdownPrinter) entries(list []entry) {
	for _, e := range list {
		w.heading(literal(e.name(w.sdk())))
		code := e.code(w.sdk())
		w.spans(literal(code.String()))
		if e.presence != "" {
			w.raw(", ", e.presence)
		}
		for _, mark := range e.marks {
			w.raw("; ")
			w.spans(mark...)
		}
		if f := e.field; f != nil {
			if f.Side == model.SideConfig && len(f.Env) > 0 {
				w.raw("; environment ")
				w.spans(environment(f)...)
			}
			for named := range f.Type.Named() {
				if m := named.Member; m != nil {
					w.spans(words("; see "), link(m.Name, w.edition.href(m)))
				}
			}
		}
		w.raw("\n\n")
		w.fragment(diag.Place{}, e.Description)
		w.deprecation(diag.Place{}, e.Doc)
	}
}

func (w *markdownPrinter) table(list []entry) { w.entries(list) }

func (w *markdownPrinter) description(_ diag.Place, text string) {
	w.markdown(w.edition.prose.DescriptionMarkdown(text, w.edition.site.relativeTo(w.page)))
}

// examples has nothing left to print: description keeps a text whole.
func (w *markdownPrinter) examples() {}

func (w *markdownPrinter) fragment(_ diag.Place, text string) {
	w.markdown(w.edition.prose.Markdown(text, 2))
}

func (w *markdownPrinter) deprecation(_ diag.Place, doc model.Doc) {
	if !doc.Deprecated {
		return
	}
	text := strings.TrimSpace(w.edition.prose.Markdown(doc.Deprecation, 3))
	if !saysDeprecated(text) {
		text = "**Deprecated.** " + text
	}
	w.markdown("> " + strings.ReplaceAll(text, "\n", "\n> "))
}

func (w *markdownPrinter) guide(g *guide) { w.markdown(g.prose.GuideMarkdown(g.Guide, g.resolve)) }

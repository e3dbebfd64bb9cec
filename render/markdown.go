package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/markdown"
	"github.com/docgen/docgen/internal/reference"
)

// markdownPrinter writes a page as Markdown, in one of its languages.
type markdownPrinter struct {
	buf      []byte
	language lang.ID
	index    int // of the language among the page's
	depth    int // of open sections
}

// markdownFile is the name of a page's Markdown in the first of its languages.
const markdownFile = "index.md"

// markdownLanguages lists the languages that the config wants Markdown in, of those that the site shows.
func markdownLanguages(cfg *Config, shown []lang.ID) []lang.ID {
	if cfg.Markdown != nil && !*cfg.Markdown {
		return nil
	}
	if len(cfg.MarkdownLanguages) == 0 {
		return shown[:1]
	}
	var ids []lang.ID
	for _, name := range cfg.MarkdownLanguages {
		ids = append(ids, lang.ID(name))
	}
	return ids
}

// markdownFile is the name of a page's Markdown in one of its languages.
func (s *Site) markdownFile(id lang.ID) string {
	if id == s.markdownLanguages[0] {
		return markdownFile
	}
	return "index." + string(id) + ".md"
}

func (s *Site) appendMarkdown(dst []byte, t *reference.Topic, id lang.ID) []byte {
	page := s.recent.find(t)
	if page == nil {
		page = s.pages.Page(t, []lang.ID{id})
	}
	scratch := getBuffer()
	w := &markdownPrinter{buf: *scratch, language: id, index: slices.Index(page.Languages, id)}
	w.heading(reference.Words(t.Title()))
	w.depth++
	if v := t.Version; v != nil && v.IsOld() {
		w.quote(reference.Words(versionNotice(v)))
	}
	w.blocks(page.Blocks)
	dst = location{dir: t.Dir, pageFile: s.markdownFile(id)}.appendRelative(dst, w.buf[:len(w.buf)-1])
	putBuffer(scratch, w.buf)
	return dst
}

func versionNotice(v *catalog.Version) string {
	newest := " The newest release is " + v.Series.Newest.Version + "."
	if v.IsUnreleased() {
		return "This version is not yet released." + newest
	}
	return "This is version " + v.Version + "." + newest
}

func (w *markdownPrinter) blocks(blocks []reference.Block) {
	for _, block := range blocks {
		switch b := block.(type) {
		case reference.Section:
			w.section(b.Title, b.Blocks)
		case reference.Folded:
			w.section(b.Title, b.Blocks)
		case reference.FoldedExample:
			w.prose(b.Heading)
			w.prose(b.Body)
		case reference.Paragraph:
			w.paragraph(b...)
		case reference.Note:
			w.quote(b.Text...)
		case reference.List:
			w.list(b)
		case reference.Outline:
			w.nestedList(b)
		case reference.Cards:
			w.listing(b.Listing())
		case reference.Listing:
			w.listing(b)
		case reference.PerLanguage:
			w.blocks(b[w.index])
		case reference.Code:
			w.codeBlock(b)
		case reference.WrittenSignature:
			w.paragraph(reference.Words("Signature:"))
			w.prose(b.Code)
		case reference.Facts:
			w.facts(b)
		case reference.Entries:
			w.entries(b)
		case reference.ConfigKeys:
			w.entries(b)
		case reference.Prose:
			w.prose(b)
		case reference.Deprecation:
			w.deprecation(b)
		}
	}
}

func (w *markdownPrinter) raw(parts ...string) {
	for _, part := range parts {
		w.buf = append(w.buf, part...)
	}
}

func (w *markdownPrinter) spans(spans ...reference.Span) {
	for _, s := range spans {
		if s.Spellings != nil {
			s.Text = s.Spellings[w.index]
		}
		if s.Href != "" {
			w.raw("[")
		}
		switch s.Style {
		case reference.StyleCode:
			w.buf = markdown.AppendCodeSpan(w.buf, s.Text)
		case reference.StyleDeleted:
			w.raw("<del>", markdown.Escape(s.Text), "</del>")
		case reference.StyleInserted:
			w.raw("<ins>", markdown.Escape(s.Text), "</ins>")
		case reference.StyleText:
			w.raw(markdown.Escape(s.Text))
		}
		if s.Href != "" {
			w.raw("](", markdown.Destination(s.Href), ")")
		}
	}
}

func (w *markdownPrinter) heading(text reference.Span) {
	w.raw("######"[:min(1+w.depth, 6)], " ")
	w.paragraph(text)
}

func (w *markdownPrinter) section(title string, blocks []reference.Block) {
	if title == "" {
		w.blocks(blocks)
		return
	}
	w.heading(reference.Words(title))
	w.depth++
	w.blocks(blocks)
	w.depth--
}

func (w *markdownPrinter) paragraph(text ...reference.Span) {
	w.spans(text...)
	w.raw("\n\n")
}

func (w *markdownPrinter) quote(text ...reference.Span) {
	w.raw("> ")
	w.paragraph(text...)
}

func (w *markdownPrinter) list(items reference.List) {
	for _, item := range items {
		w.item("- ", item)
	}
	w.raw("\n")
}

func (w *markdownPrinter) nestedList(items reference.Outline) {
	for _, item := range items {
		w.item("- ", item.Line)
		for _, below := range item.Below {
			w.item("  - ", below)
		}
	}
	w.raw("\n")
}

func (w *markdownPrinter) item(bullet string, line []reference.Span) {
	w.raw(bullet)
	w.spans(line...)
	w.raw("\n")
}

func (w *markdownPrinter) listing(rows reference.Listing) {
	for _, row := range rows {
		w.raw("- ")
		w.spans(row.Name)
		if row.Deprecated {
			w.raw(" (deprecated)")
		}
		separator := ": "
		if row.Summary != nil {
			w.spans(reference.Words(separator + row.Summary.Text))
			separator = " "
		}
		if len(row.Detail) > 0 {
			w.raw(separator)
			w.spans(row.Detail...)
		}
		w.raw("\n")
	}
	w.raw("\n")
}

func (w *markdownPrinter) codeBlock(b reference.Code) {
	code, language := b.Code.String(), string(w.language)
	if b.Role == "" {
		language = ""
	}
	w.paragraph(reference.Words(b.Caption + ":"))
	w.buf = markdown.AppendCodeBlock(w.buf, language, strings.TrimSuffix(code, "\n"))
	w.raw("\n\n")
}

func (w *markdownPrinter) facts(f reference.Facts) {
	m := f.Member
	items := reference.List{
		{reference.Words(reference.MemberLabel(m) + " of " + strings.TrimSpace(m.Package.Name+" "+f.Version))},
		{reference.Words("Token: "), reference.Literal(m.Token)},
	}
	imports := f.In[w.index].Import.String()
	hasSeveralLines := strings.Contains(imports, "\n")
	if imports != "" && !hasSeveralLines {
		items = append(items, []reference.Span{reference.Words("Import: "), reference.Literal(imports)})
	}
	if f.In[w.index].Name != "" {
		items = append(items, []reference.Span{reference.Words("Name: "), reference.Literal(f.In[w.index].Name)})
	}
	if aliases := f.Aliases(); len(aliases) > 0 {
		items = append(items, append([]reference.Span{reference.Words("Aliases: ")}, aliases...))
	}
	w.list(append(items, f.History...))
	if hasSeveralLines {
		w.raw("Import:\n\n", markdown.CodeBlock(string(w.language), imports), "\n\n")
	}
}

func (w *markdownPrinter) entries(entries []reference.Entry) {
	for _, e := range entries {
		w.heading(reference.Literal(e.In[w.index].Name))
		w.spans(reference.Literal(e.In[w.index].Exact.String()))
		if presence := cmp.Or(e.In[w.index].Presence, e.Presence); presence != "" {
			w.raw(", ", string(presence))
		}
		for _, mark := range e.Marks {
			w.raw("; ")
			w.spans(mark.Text...)
		}
		if len(e.Environment) > 0 {
			w.raw("; environment ")
			w.spans(e.Environment...)
		}
		for _, nested := range e.Nested {
			w.raw("; see ")
			w.spans(reference.Link(nested.Member.Name, nested.Href))
		}
		w.raw("\n\n")
		w.depth++
		w.prose(e.Description)
		w.depth--
		if e.Deprecation != nil {
			w.deprecation(*e.Deprecation)
		}
	}
}

// prose writes a text below the open section's heading.
func (w *markdownPrinter) prose(p reference.Prose) {
	if text := p.Markdown(string(w.language), w.depth); text != "" {
		w.raw(text, "\n\n")
	}
}

func (w *markdownPrinter) deprecation(d reference.Deprecation) {
	text := d.Reason.Markdown(string(w.language), w.depth+1)
	if !saysDeprecated(text) {
		text = "**Deprecated.** " + text
	}
	w.raw(markdown.Quote(strings.TrimSpace(text)), "\n\n")
}

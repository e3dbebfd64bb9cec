package syntax

import (
	"cmp"
	"html"
	"net/url"
	"strings"

	"github.com/docgen/docgen/internal/markdown"
)

// hugoShortcodes turns those that come with Hugo into Markdown, given the text that each encloses.
var hugoShortcodes = map[string]func(s shortcode, inner string) string{
	"figure":    figureMarkdown,
	"highlight": func(s shortcode, inner string) string { return markdown.CodeBlock(s.argument("", 0), inner) },
	"details":   detailsMarkdown,
	"youtube":   videoMarkdown("https://www.youtube.com/watch?v="),
	"vimeo":     videoMarkdown("https://vimeo.com/"),
}

func figureMarkdown(s shortcode, _ string) string {
	caption := strings.TrimSpace(s.argument("title", -1) + " " + s.argument("caption", -1) + " " + s.argument("attr", -1))
	image := "![" + markdown.Escape(cmp.Or(s.argument("alt", -1), caption)) + "](" + markdown.Destination(s.argument("src", 0)) + ")"
	if link := s.argument("link", -1); link != "" {
		image = "[" + image + "](" + markdown.Destination(link) + ")"
	}
	return image + "\n\n" + caption
}

func detailsMarkdown(s shortcode, inner string) string {
	summary := html.EscapeString(s.argument("summary", 0))
	return "<details>\n<summary>" + summary + "</summary>\n\n" + inner + "\n\n</details>"
}

// videoMarkdown links to a video, because a page loads nothing from elsewhere.
func videoMarkdown(prefix string) func(shortcode, string) string {
	return func(s shortcode, _ string) string {
		return "[" + markdown.Escape(s.argument("title", -1)) + "](" + prefix + url.QueryEscape(s.argument("id", 0)) + ")"
	}
}

func (j *job) writeHugo(p *piece, u use) {
	j.writeResult(p, u, hugoShortcodes[u.name](u.shortcode, j.unmark(u.enclosedText())))
}

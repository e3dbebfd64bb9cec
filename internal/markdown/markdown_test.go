package markdown

import (
	"bytes"
	"html"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
)

func TestPieces(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Escape("a_b * c < d [e] R&D"), "a_b * c < d [e] R&D"},
		{Escape("*a* _b_ <c> [d](e) &amp;\nf\x01"), `\*a\* \_b\_ \<c> \[d\](e) \&amp; f` + "\uFFFD"},
		{EscapeComment("@me #1 https://a.b $x$ ~y~"), `@&#8203;me \#&#8203;1 https\://a.b \$x\$ \~y\~`},
		{GuardLine("12. a"), `12\. a`},
		{GuardLine("1.5 a"), "1.5 a"},
		{CodeSpan("a`b\nc"), "`` a`b c ``"},
		{CodeBlock("go", "```"), "````go\n```\n````"},
		{Destination("a (b)"), "a%20%28b%29"},
		{Cell("a|b"), `a\|b`},
		{Quote("a\n\nb"), "> a\n>\n> b"},
		{Item("1. ", "a\n\nb"), "1. a\n\n   b"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

var paragraph = regexp.MustCompile(`^<p>([^<]*)</p>\n$`)

// FuzzEscape has goldmark read escaped text back.
func FuzzEscape(f *testing.F) {
	for _, seed := range []string{"*a* __b__ `c`", "[a]: b", "![a](b) [c][d]", "# a", "1) b", "- - -", `a\*b\`, "<a href=b> &lt;", "~~a~~ ~b~", "a | b"} {
		f.Add(seed)
	}
	converter := goldmark.New(goldmark.WithExtensions(extension.Strikethrough))
	f.Fuzz(func(t *testing.T, text string) {
		want := strings.Join(strings.Fields(printable(text)), " ")
		if want == "" || !utf8.ValidString(text) {
			t.Skip()
		}
		for _, escape := range []func(string) string{Escape, EscapeComment} {
			var out bytes.Buffer
			if err := converter.Convert([]byte(GuardLine(escape(want))), &out); err != nil {
				t.Fatal(err)
			}
			m := paragraph.FindStringSubmatch(out.String())
			if m == nil || strings.ReplaceAll(html.UnescapeString(m[1]), "\u200b", "") != strings.ReplaceAll(want, "\u200b", "") {
				t.Errorf("%q became %q, which reads as %q", want, escape(want), out.String())
			}
		}
	})
}

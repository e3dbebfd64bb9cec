package history

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/render/diag"
)

// maxEditWords keeps a new example in six languages from filling a terminal or a pull request.
const maxEditWords = 40

// Title names the package and the two versions.
func (s *Step) Title() string {
	if s.From == "" && s.To == "" {
		return s.Package
	}
	return fmt.Sprintf("%s %s to %s", s.Package, cmp.Or(s.From, "(no version)"), cmp.Or(s.To, "(no version)"))
}

// Tally counts the changes, such as "12 changes, 1 breaking".
func (s *Step) Tally() string {
	switch count := len(s.Changes); count {
	case 0:
		return "no changes"
	case 1:
		return fmt.Sprintf("1 change, %d breaking", s.Breaking())
	default:
		return fmt.Sprintf("%d changes, %d breaking", count, s.Breaking())
	}
}

// WriteText prints the step for a terminal, a line a change.
func (s *Step) WriteText(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%s: %s\n", diag.Printable(s.Title()), s.Tally())
	marks := map[Op]string{Delete: "[-%s-]", Insert: "{+%s+}"}
	for _, g := range s.Groups() {
		fmt.Fprintf(out, "\n%s (%d)\n", g.Title, len(g.Changes))
		for _, c := range g.Changes {
			fmt.Fprintf(out, "  %s\n", diag.Printable(c.What()+" "+c.Subject()+c.detail(marks, diag.Printable)))
		}
	}
	return out.Flush()
}

// WriteMarkdown prints the step for release notes or a pull request.
func (s *Step) WriteMarkdown(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "## %s: %s\n", escapeMarkdown(s.Title()), s.Tally())
	marks := map[Op]string{Delete: "<del>%s</del>", Insert: "<ins>%s</ins>"}
	for _, g := range s.Groups() {
		opening, closing := "\n### %s (%d)\n\n", ""
		if g.Folded {
			opening, closing = "\n<details>\n<summary>%s (%d)</summary>\n\n", "\n</details>\n"
		}
		fmt.Fprintf(out, opening, g.Title, len(g.Changes))
		for _, c := range g.Changes {
			fmt.Fprintf(out, "- %s %s%s\n", c.What(), prose.CodeSpan(diag.Printable(c.Subject())), c.detail(marks, escapeMarkdown))
		}
		fmt.Fprint(out, closing)
	}
	return out.Flush()
}

// detail is what follows a subject: the summary, or a word diff in the formats that marks gives.
func (c Change) detail(marks map[Op]string, escape func(string) string) string {
	if c.Kind != Reworded {
		return " " + escape(c.Summary())
	}
	parts := []string{":"}
	for _, edit := range c.Words() {
		words := strings.Fields(edit.Text)
		if len(words) > maxEditWords {
			words = append(words[:maxEditWords], "…")
		}
		parts = append(parts, fmt.Sprintf(cmp.Or(marks[edit.Op], "%s"), escape(strings.Join(words, " "))))
	}
	return strings.Join(parts, " ")
}

// markdownEscaper also defuses what GitHub adds: bare links, maths, and mentions that notify people.
var markdownEscaper = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "~", `\~`, "|", `\|`, "$", `\$`,
	"<", "&lt;", ">", "&gt;", "&", "&amp;", "://", `\://`, "www.", `www\.`, "@", "@&#8203;", "#", `\#&#8203;`,
)

func escapeMarkdown(text string) string { return markdownEscaper.Replace(diag.Printable(text)) }

// jsonFormat changes only when a key is removed or changes its meaning.
const jsonFormat = 1

type jsonChange struct {
	Kind     Kind     `json:"kind"`
	Breaking bool     `json:"breaking"`
	Subject  string   `json:"subject"`
	Summary  string   `json:"summary"`
	Member   string   `json:"member,omitempty"`
	Token    string   `json:"token,omitempty"`
	OldToken string   `json:"oldToken,omitempty"`
	Field    string   `json:"field,omitempty"`
	Sides    []string `json:"sides,omitempty"`
	Value    any      `json:"value,omitempty"`
	Old      string   `json:"old,omitempty"`
	New      string   `json:"new,omitempty"`
}

// WriteJSON prints the step in the format that docs/versions.md describes.
func (s *Step) WriteJSON(w io.Writer) error {
	changes := make([]jsonChange, len(s.Changes))
	for i, c := range s.Changes {
		j := jsonChange{Kind: c.Kind, Breaking: c.Breaking, Subject: c.Subject(), Summary: c.Summary(), Old: c.Old, New: c.New}
		if c.Member != nil {
			j.Member, j.Token = Change{Member: c.Member}.What(), c.Member.Token
		}
		if c.renamed != nil {
			j.OldToken = c.renamed.Token
		}
		if c.Field != nil {
			j.Field = c.Field.Name
		}
		for _, side := range c.Sides {
			j.Sides = append(j.Sides, strings.Fields(sideNames[side])[0])
		}
		if c.Value != nil {
			j.Value = c.Value.Value
		}
		changes[i] = j
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(struct {
		Format   int          `json:"format"`
		Package  string       `json:"package"`
		From     string       `json:"from"`
		To       string       `json:"to"`
		Breaking int          `json:"breaking"`
		Changes  []jsonChange `json:"changes"`
	}{jsonFormat, s.Package, s.From, s.To, s.Breaking(), changes})
}

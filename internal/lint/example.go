package lint

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/internal/reference"
	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/snippet/match"
	"github.com/docgen/docgen/internal/snippet/scope"
)

// skipMark after a fence's language leaves out an example that is wrong on purpose, as in a migration guide.
const skipMark = "nolint"

// maxCodeLength bounds the line of code that a finding quotes.
const maxCodeLength = 200

// example is the linting of one block of code.
type example struct {
	*page
	text     reference.Text
	code     prose.Code
	language *lang.Language
	scope    *scope.Scope

	lineStarts func() []int
	isAbridged func() bool
}

// abridging matches a comment that stands for inputs which the author has left out.
var abridging = regexp.MustCompile(`(?i)(#|//|/\*).*(\.\.\.|…|\b(other|omitted|etc|more|rest|remaining|here|snip)\b)`)

// checkExamples checks the blocks of code in a text, and returns their languages.
func (p *page) checkExamples(text reference.Text) (written []lang.ID) {
	for _, code := range text.Doc.Code {
		language := languageOf(code.Language)
		if language == nil {
			continue
		}
		written = append(written, language.ID)
		if scope.Reads(language.ID) && !slices.Contains(strings.Fields(code.Info), skipMark) {
			e := &example{page: p, text: text, code: code, language: language}
			e.lineStarts = sync.OnceValue(e.findLineStarts)
			e.isAbridged = sync.OnceValue(func() bool { return abridging.MatchString(code.Text) })
			e.check()
		}
	}
	return written
}

func languageOf(tag string) *lang.Language {
	for _, language := range languages.List {
		if slices.Contains(language.Tags, tag) || slices.Contains(language.StandIns, tag) {
			return language
		}
	}
	return nil
}

func (e *example) check() {
	id := e.language.ID
	file := scope.Parse(id, e.code.Text)
	e.scope = scope.New(id, file, e.packages.Get(audience{e.topic.Version, id}, e.packagesFor))
	for _, wrong := range e.scope.Misnamed {
		// With no sign of where the SDK is published, its name is only the generator's default.
		if p := wrong.Package; p.SDK.Install() != nil {
			e.report(wrong.Offset, Finding{
				Rule: WrongImport, Subject: wrong.Written,
				Message: fmt.Sprintf("the package %s is not imported as %s", p.Schema.Name, wrong.Written),
				Hint:    "import " + p.ImportName,
			})
		}
	}
	for _, statement := range file.Statements {
		for node := range statement.Value.All() {
			if node.Kind == snippet.Name || node.Kind == snippet.Call {
				e.checkName(node)
			}
		}
		for _, call := range match.Walk(statement.Value, nil, e.scope).Calls {
			e.checkValue(call)
		}
	}
}

func (e *example) checkName(node *snippet.Node) {
	switch meaning := e.scope.Lookup(node); {
	case meaning.Lacking != nil && meaning.Member != nil:
		e.reportValue(node, meaning.Member, node.Text, meaning.Nearest)
	case meaning.Lacking != nil:
		e.report(node.Start, Finding{
			Rule: UnknownMember, Subject: node.Text,
			Message: fmt.Sprintf("the package %s has no %s", meaning.Lacking.Schema.Name, meaning.Name),
			Hint:    hintOf(meaning.Nearest, "use one of its resources or functions"),
		})
	case meaning.Value != nil:
		e.checkDeprecation(node, meaning.Value.Doc, node.Text)
	case meaning.Member != nil && node.Kind == snippet.Call:
		e.checkDeprecation(node, meaning.Member.Doc, meaning.Member.Name)
	}
}

func (e *example) reportValue(node *snippet.Node, enum *model.Member, written, nearest string) {
	e.report(node.Start, Finding{
		Rule: UnknownValue, Subject: written,
		Message: fmt.Sprintf("%s is not a value of the enum %s", written, enum.Name),
		Hint:    hintOf(nearest, "use one of its values"),
	})
}

// checkDeprecation leaves alone the docs of what is deprecated, which have to show it.
func (e *example) checkDeprecation(node *snippet.Node, used model.Doc, name string) {
	if own := e.topic.Member; used.Deprecated && (own == nil || !own.Deprecated) {
		hint := "use what replaces it"
		if reason, _, _ := strings.Cut(used.Deprecation, "\n"); reason != "" && !strings.ContainsAny(reason, "<{") {
			hint = reason
		}
		e.report(node.Start, Finding{Rule: DeprecatedUse, Subject: name, Message: "the example uses " + name + ", which is deprecated", Hint: hint})
	}
}

func hintOf(nearest, otherwise string) string {
	if nearest == "" {
		return otherwise
	}
	return fmt.Sprintf("did you mean %q?", nearest)
}

func (e *example) findLineStarts() []int {
	starts := []int{0}
	for line := range strings.Lines(e.code.Text) {
		starts = append(starts, starts[len(starts)-1]+len(line))
	}
	return starts[:max(len(starts)-1, 1)]
}

// report adds a finding at an offset of the code.
func (e *example) report(offset int, f Finding) {
	after, _ := slices.BinarySearch(e.lineStarts(), offset+1)
	start := e.lineStarts()[after-1]
	line, _, _ := strings.Cut(e.code.Text[start:min(start+maxCodeLength, len(e.code.Text))], "\n")
	f.Language, f.Code = string(e.language.ID), strings.ToValidUTF8(strings.TrimSpace(line), "")
	f.Place = e.text.PlaceOf(e.code.Line + after - 1)
	if e.code.File != "" {
		f.Place.File = e.code.File
	}
	e.add(f)
}

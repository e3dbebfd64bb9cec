package lang_test

import (
	"bytes"
	"encoding/json"
	"iter"
	"os/exec"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/internal/testenv"
)

func loadFile(tb testing.TB, path string) *model.Package {
	tb.Helper()
	loaded, err := new(source.Loader).Load(tb.Context(), path)
	if err != nil {
		tb.Fatal(err)
	}
	return load(tb, string(loaded.JSON))
}

func load(tb testing.TB, schema string) *model.Package {
	tb.Helper()
	pkg, problems := model.Load("schema.json", []byte(schema), "")
	if pkg == nil {
		tb.Fatal(problems)
	}
	return pkg
}

func describe(tb testing.TB, pkg *model.Package, opts lang.Options) map[lang.ID]lang.SDK {
	tb.Helper()
	sdks, problems := languages.New(pkg, languages.All, opts)
	if len(problems) > 0 {
		tb.Fatal(problems)
	}
	byID := map[lang.ID]lang.SDK{}
	for _, sdk := range sdks {
		byID[sdk.ID()] = sdk
	}
	return byID
}

// everyMember yields the members that have a page, and their methods.
func everyMember(pkg *model.Package) iter.Seq[*model.Member] {
	return func(yield func(*model.Member) bool) {
		for m := range pkg.Members() {
			for _, m := range append([]*model.Member{m}, m.Methods...) {
				if !yield(m) {
					return
				}
			}
		}
	}
}

// shown joins the blocks of a role that a reader of the form sees, without those that are folded.
func shown(blocks []lang.Block, role lang.Role, form lang.Form) string {
	var text strings.Builder
	for _, b := range blocks {
		if b.Role == role && !b.AllInputs && (b.Form == lang.AnyForm || b.Form == form) {
			text.WriteString(b.Code.String() + "\n")
		}
	}
	return text.String()
}

// page is all that an SDK says of a member, as text.
func page(sdk lang.SDK, m *model.Member) string {
	if !sdk.Has(m) {
		return "not in the SDK\n"
	}
	var text strings.Builder
	line := func(parts ...string) { text.WriteString(strings.TrimSpace(strings.Join(parts, " ")) + "\n") }
	line(sdk.QualifiedName(m), "("+strings.Join(sdk.Names(m), ", ")+")")
	if code := sdk.Import(m); code != nil {
		line(code.String())
	}
	for f := range m.AllFields() {
		line("field", sdk.FieldName(f), sdk.FieldTypes(f).Exact.String(), "/", sdk.FieldTypes(f).Short.String())
		if code := sdk.FieldTypes(f).Output; code != nil {
			line("  as output", code.String(), "/", sdk.FieldTypes(f).ShortOutput.String())
		}
	}
	if code := sdk.ResultType(m); code != nil {
		line("returns", code.String())
	}
	for _, v := range m.Values {
		line("member", sdk.EnumName(m, v))
	}
	for _, b := range append(sdk.Blocks(m), sdk.Lookup(m)...) {
		if b.AllInputs {
			b.Title = "with all inputs"
		}
		line("~", strings.Join(strings.Fields(string(b.Role)+" "+string(b.Form)+" "+b.Title), " "))
		line(b.Code.String())
	}
	return text.String()
}

func pythonBlocks(sdk lang.SDK, pkg *model.Package) []string {
	var sources []string
	for m := range everyMember(pkg) {
		sources = append(sources, sdk.Import(m).String())
		for _, b := range append(sdk.Blocks(m), sdk.Lookup(m)...) {
			sources = append(sources, b.Code.String())
		}
	}
	return sources
}

func requireValidPython(t *testing.T, sources []string) {
	t.Helper()
	input, err := json.Marshal(sources)
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), testenv.Tool(t, "python3"), "-c",
		"import ast, json, sys\nfor source in json.load(sys.stdin.buffer): ast.parse(source)")
	cmd.Stdin = bytes.NewReader(input)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

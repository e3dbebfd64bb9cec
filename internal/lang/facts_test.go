package lang_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	goyaml "go.yaml.in/yaml/v3"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/csharp"
	"github.com/docgen/docgen/internal/lang/java"
	"github.com/docgen/docgen/internal/lang/python"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/testenv"
)

// facts are names and signatures read out of a package's published SDKs.
type facts struct {
	Resources, Functions map[string]map[lang.ID]memberFacts
	TypedDicts           map[string]struct{ Required, Optional []string }
}

type memberFacts struct {
	Module, Namespace, Package string
	Args, Constructor          string
	Names                      []string
	Inputs                     json.RawMessage
}

// inputs returns names and types in turn, in the SDK's order.
func (f memberFacts) inputs(t *testing.T) (names, types []string) {
	var document goyaml.Node
	if err := goyaml.Unmarshal(f.Inputs, &document); err != nil {
		t.Fatal(err)
	}
	for pair := range slices.Chunk(document.Content[0].Content, 2) {
		names, types = append(names, pair[0].Value), append(types, pair[1].Value)
	}
	return names, types
}

var (
	qualifier  = regexp.MustCompile(`\w+\.|@Nullable`)
	word       = regexp.MustCompile(`\w+`)
	pythonLine = regexp.MustCompile(`(?m)^ +(\w+): (.*?)(?: = None,.*)?$`)
	// noise differs between releases of the generators.
	noise = []string{"Optional", "Union", "undefined"}
)

// words returns the identifiers of some code, without their qualifiers.
func words(code string, except ...string) []string {
	all := word.FindAllString(qualifier.ReplaceAllString(code, ""), -1)
	return slices.DeleteFunc(all, func(w string) bool { return slices.Contains(except, w) })
}

func TestAgreesWithPublishedSDKs(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(testenv.Shared(t, "sdk-facts"), "*.json"))
	if len(files) == 0 {
		t.Fatal("no facts")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			var want facts
			data, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			if err := json.Unmarshal(data, &want); err != nil {
				t.Fatal(err)
			}
			pkg := loadFile(t, testenv.Shared(t, "schemas/"+filepath.Base(file)))
			sdks := describe(t, pkg, lang.Options{})
			for token, byLanguage := range want.Resources {
				for id, fact := range byLanguage {
					checkResource(t, sdks[id], pkg.Member(model.KindResource, token), fact)
				}
			}
			for token, byLanguage := range want.Functions {
				for id, fact := range byLanguage {
					checkFunction(t, sdks[id], pkg.Member(model.KindFunction, token), fact)
				}
			}
			checkTypedDicts(t, sdks[python.ID], pkg, want)
			requireValidPython(t, pythonBlocks(sdks[python.ID], pkg))
		})
	}
}

// checkModule holds the member's import and qualified name against its place in the SDK.
func checkModule(t *testing.T, sdk lang.SDK, m *model.Member, fact memberFacts) {
	got, imported := sdk.QualifiedName(m), strings.Fields(strings.TrimSuffix(sdk.Import(m).String(), ";"))
	switch _, rest, _ := strings.Cut(got, "."); sdk.ID() {
	case python.ID:
		got = imported[1] + "." + rest
	case csharp.ID:
		got = imported[3] + "." + rest
	case java.ID:
		got = imported[1]
	default:
		return
	}
	if want := fact.Module + fact.Namespace + fact.Package; got[:strings.LastIndex(got, ".")] != want {
		t.Errorf("%s %s: is %s, want it in %s", sdk.ID(), m.Token, got, want)
	}
}

func checkResource(t *testing.T, sdk lang.SDK, m *model.Member, fact memberFacts) {
	checkModule(t, sdk, m, fact)
	blocks := sdk.Blocks(m)
	signature := strings.Join(words(shown(blocks, lang.Signature, lang.ClassForm)), " ")
	if want := fact.Constructor + fact.Args; !strings.Contains(signature, strings.Join(words(want), " ")) {
		t.Errorf("%s %s: constructor is %s, want %s", sdk.ID(), m.Token, signature, want)
	}
	if shown(blocks, lang.Example, lang.ClassForm) == "" || shown(blocks, lang.Example, lang.DictForm) == "" {
		t.Errorf("%s %s: no example", sdk.ID(), m.Token)
	}
	got := map[string]string{}
	for _, f := range m.Inputs {
		got[sdk.FieldName(f)] = sdk.FieldTypes(f).Exact.String()
	}
	if sdk.ID() == java.ID {
		// The facts list private fields. The setter of one named builder is builder_, as builder() is taken.
		got["builder"] = got["builder_"]
	}
	names, types := fact.inputs(t)
	for i, name := range names {
		if !slices.Equal(words(got[name], noise...), words(types[i], noise...)) {
			t.Errorf("%s %s: %s is %q, want %s", sdk.ID(), m.Token, name, got[name], types[i])
		}
	}
	if sdk.ID() == python.ID && len(names) > 0 {
		checkKeywords(t, m, blocks, names, types)
	}
}

// checkKeywords wants the SDK's keywords in its order, typed with only the classes or only the dicts.
func checkKeywords(t *testing.T, m *model.Member, blocks []lang.Block, names, types []string) {
	for _, form := range []lang.Form{lang.ClassForm, lang.DictForm} {
		var got, want []string
		overload, _, _ := strings.Cut(shown(blocks, lang.Signature, form), "\n)")
		for _, match := range pythonLine.FindAllStringSubmatch(overload, -1)[2:] {
			got = append(append(got, match[1]), words(match[2], noise...)...)
		}
		for i, name := range names {
			all := words(types[i], noise...)
			want = append(append(want, name), slices.DeleteFunc(slices.Clone(all), func(w string) bool {
				return form == lang.ClassForm && strings.HasSuffix(w, "ArgsDict") || form == lang.DictForm && slices.Contains(all, w+"Dict")
			})...)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s, %s form (-want +got):\n%s", m.Token, form, diff)
		}
	}
}

func checkFunction(t *testing.T, sdk lang.SDK, m *model.Member, fact memberFacts) {
	checkModule(t, sdk, m, fact)
	got := word.FindAllString(shown(sdk.Blocks(m), lang.Signature, lang.ClassForm), -1)
	for _, name := range fact.Names {
		if !slices.Contains(got, name) {
			t.Errorf("%s %s: no %s in %v", sdk.ID(), m.Token, name, got)
		}
	}
}

func checkTypedDicts(t *testing.T, sdk lang.SDK, pkg *model.Package, want facts) {
	got := maps.Clone(want.TypedDicts)
	clear(got)
	for _, m := range pkg.Types {
		for _, b := range sdk.Blocks(m) {
			if b.Form != lang.DictForm {
				continue
			}
			name := strings.Fields(sdk.Import(m).String())[1] + "." + words(b.Code.String())[1]
			keys := got[name]
			for _, match := range pythonLine.FindAllStringSubmatch(b.Code.String(), -1) {
				if strings.HasPrefix(match[2], "NotRequired[") {
					keys.Optional = append(keys.Optional, match[1])
				} else {
					keys.Required = append(keys.Required, match[1])
				}
			}
			got[name] = keys
		}
	}
	if diff := cmp.Diff(want.TypedDicts, got, cmpopts.EquateEmpty(), cmpopts.SortSlices(strings.Compare)); diff != "" {
		t.Errorf("TypedDicts (-want +got):\n%s", diff)
	}
}

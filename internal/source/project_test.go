//go:build unix

package source

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// standInCLI puts a script on PATH as pulumi. It returns a function that gives the arguments of the runs
// since it was last called, sorted.
func standInCLI(t *testing.T, script string) (runs func() []string) {
	bin := t.TempDir()
	log := filepath.Join(bin, "log")
	cli := write(t, filepath.Join(bin, "pulumi"), "#!/bin/sh\nshift 2\nIFS='|'\necho \"$*\" >>"+log+"\n"+script+"\n")
	if err := os.Chmod(cli, 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin+":"+os.Getenv("PATH"))
	return func() []string {
		text, _ := os.ReadFile(log)
		_ = os.Remove(log)
		return slices.Sorted(slices.Values(strings.FieldsFunc(string(text), func(c rune) bool { return c == '\n' })))
	}
}

const printSmall = "echo '" + small + "'"

func TestWhichPackagesAreAskedForAgain(t *testing.T) {
	isolate(t)
	runs := standInCLI(t, printSmall)
	write(t, "app/web/PulumiPlugin.yaml", "runtime: nodejs")
	write(t, "app/web/pom.xml", "")
	write(t, "app/vpc/main.tf", "")
	write(t, "app/crds.yaml", "")
	spec := Spec{Project: filepath.Dir(write(t, "app/Pulumi.yaml", "\ufeff"+`name: app
packages:
  web: ./web
  pinned: {source: tf, version: 1.0.0, parameters: [acme/a, 1.10]}
  newest: {source: tf, version: 1.0.0, parameters: [acme/b]}
  range: {source: tf, version: 1.0.0, parameters: [acme/c, ">=1.0.0"]}
  branch: github.com/acme/d@main
  commit: https://me:`+secret+`@h.test/acme/e@0123abc
  vpc: {source: mod, version: 1.0.0, parameters: [./vpc, --name, vpc], pluginDownloadURL: "https://h.test"}
  crds: {source: k8s, version: 4.34.0, extensions: [manifest=crds.yaml, "it's two"]}
`))}
	const (
		web  = "./web"
		vpc  = "mod@1.0.0|--server|https://h.test|--|./vpc|--name|vpc"
		crds = `k8s@4.34.0|--extension|manifest=crds.yaml 'it'\''s two'`
	)
	l := &Loader{}
	var shown []string
	for _, entry := range list(t, l, spec) {
		shown = append(shown, entry.Package+": "+strings.Join(entry.AddArguments, "|"))
	}
	wantLines(t, shown, "web: "+web, "pinned: tf@1.0.0|acme/a|1.10", "newest: tf@1.0.0|acme/b", "range: tf@1.0.0|acme/c|>=1.0.0",
		"branch: github.com/acme/d@main", "commit: https://h.test/acme/e@0123abc", "vpc: "+vpc, "crds: "+crds)
	if got := runs(); len(got) != 8 || !slices.Contains(got, "https://me:"+secret+"@h.test/acme/e@0123abc") {
		t.Errorf("the first runs are %q", got)
	}

	summary(t, list(t, &Loader{}, spec))
	wantLines(t, runs(), "github.com/acme/d@main", "tf@1.0.0|acme/b", "tf@1.0.0|acme/c|>=1.0.0")

	for _, file := range []string{"web/node_modules/a.js", "web/.cache/a", "web/target/a.jar", "web/site/.docgen-manifest.json", "index.ts"} {
		write(t, "app/"+file, "changed")
	}
	summary(t, list(t, l, spec))
	wantLines(t, runs())
	for _, file := range []string{"web/bin/index.js", "vpc/main.tf", "crds.yaml"} {
		write(t, "app/"+file, "changed")
	}
	summary(t, list(t, l, spec))
	wantLines(t, runs(), web, crds, vpc)
	wantLines(t, Inputs(spec), "app/Pulumi.yaml", "app/crds.yaml", "app/vpc", "app/web")

	stored, _ := filepath.Glob(filepath.Join(CacheDir(), "plugins", "v1", "*", "*.json"))
	if len(stored) != 5 {
		t.Fatalf("the cache has %d entries, want one for each pinned or local package", len(stored))
	}
	write(t, stored[0], "{")
	if got := summary(t, list(t, l, spec)); strings.Contains(strings.Join(got, ""), "broken") || len(runs()) != 1 {
		t.Errorf("with a damaged entry: %q", got)
	}
}

func TestPackagesThatNeedNoCLI(t *testing.T) {
	isolate(t)
	t.Setenv("PATH", t.TempDir())
	api := registry(t, small)
	t.Setenv("PULUMI_BACKEND_URL", api.URL)
	write(t, "a.json", small)
	write(t, "b/PulumiPlugin.yaml", "runtime: go")
	write(t, "b/schema.json", small)
	write(t, "b/Readme.md", "B.")
	spec := Spec{Schema: write(t, "Pulumi.yaml", "packages: {a: ./a.json, b: ./b, net: net@2.0.0}"), PackageDocs: map[string]string{"a": "a.md"}}
	entries := list(t, &Loader{}, spec)
	wantLines(t, summary(t, entries), " a.json pages", " b/schema.json pages", "2.0.0 net@2.0.0 pages")
	wantLines(t, []string{entries[0].Docs.Path, entries[1].Docs.Path}, "a.md", "b/Readme.md")
	before := api.hits.Load()
	summary(t, list(t, &Loader{}, spec))
	if api.hits.Load() != before {
		t.Error("a pinned package was asked for again")
	}

	write(t, "b/schema.json", `{"$schema": "https://json-schema.org/draft/2020-12/schema"}`)
	wantProblem(t, &Loader{}, spec, "Pulumi.yaml:1: package b: ", "no pulumi on PATH; install it from https://")
}

func TestAPackageOutsideTheRegistryComesFromTheCLI(t *testing.T) {
	isolate(t)
	api := registry(t, small)
	t.Setenv("PULUMI_BACKEND_URL", api.URL)
	runs := standInCLI(t, "echo 'a plugin logs this'; "+printSmall)
	write(t, "Pulumi.yaml", "packages: {own: own@1.0.0}")
	wantSchema(t, &Loader{}, "Pulumi.yaml", small)
	before := api.hits.Load()
	wantSchema(t, &Loader{}, ".", small)
	wantLines(t, runs(), "own@1.0.0")
	if api.hits.Load() != before {
		t.Error("the second build needed the Registry")
	}
}

func TestFailuresOfAProject(t *testing.T) {
	isolate(t)
	t.Setenv("PULUMI_ACCESS_TOKEN", "pul-"+secret)
	t.Setenv(timeLimitVariable, "1s")
	standInCLI(t, `case $1 in
*slow*) echo 'still compiling' >&2; sleep 60 ;;
*bad*) printf '\033[31merror: no such repository %s, with %s\n' "$1" "$PULUMI_ACCESS_TOKEN" >&2; exit 3 ;;
*mute*) ;;
*) `+printSmall+` ;;
esac`)
	spec := Spec{Project: write(t, "Pulumi.yaml", `packages:
  good: h.test/a/good
  slow: h.test/a/slow
  bad: https://me:`+secret+`@h.test/a/bad
  mute: h.test/a/mute
`)}
	report := wantProblem(t, &Loader{}, spec,
		"Pulumi.yaml:3: package slow: `pulumi package get-schema` took longer than 1s", "said: still compiling",
		"Pulumi.yaml:4: package bad: ", "exit status 3, and said: error: no such repository https://h.test/a/bad",
		"package mute: `pulumi package get-schema` printed no schema")
	if strings.Contains(report, secret) || strings.Contains(report, "good") {
		t.Errorf("the report is %s", report)
	}
	wantProblem(t, &Loader{}, Spec{Project: ".", PackageDocs: map[string]string{"god": ""}}, `did you mean "good"?`)
	for content, want := range map[string]string{
		"name: a": "lists no packages", "packages: [a]": ":1: packages must be a mapping", "packages:\n  a: [b]": ":2: package a:",
		"packages: {a: ./gone}": "package a: there is no file or folder gone", "packages: {a: --help}": "cannot start with -",
		"packages: {a: {version: 1.0.0}}": "package a has no source", "a: [": "invalid YAML", "- a": "not a Pulumi project",
	} {
		wantProblem(t, &Loader{}, Spec{Project: write(t, "Pulumi.yaml", content)}, want)
	}
}

func TestOnlyAPluginIsRun(t *testing.T) {
	isolate(t)
	runs := standInCLI(t, printSmall)
	for _, name := range []string{"pulumi-resource-a", "b/pulumi-resource-b", "script", "pulumi-resource-c.json"} {
		if err := os.Chmod(write(t, name, small), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	write(t, "web/PulumiPlugin.yaml", "runtime: nodejs")
	write(t, "s.json", `{"name":"p","pluginDownloadURL":"./web","dependencies":[{"name":"./web"}]}`)
	for _, source := range []string{"pulumi-resource-a", "./b", "web/", "web/PulumiPlugin.yaml", "./script", "pulumi-resource-c.json", "s.json"} {
		if _, err := new(Loader).Load(t.Context(), source); err != nil {
			t.Error(err)
		}
	}
	wantLines(t, runs(), "./b/pulumi-resource-b", "./pulumi-resource-a", "./web")
}

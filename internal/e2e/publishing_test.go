package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"

	"github.com/docgen/docgen/internal/scaffold"
	"github.com/docgen/docgen/internal/testenv"
)

// netlifyContexts gives the base URL for each kind of deploy.
var netlifyContexts = map[string]string{"production": productionURL, "deploy-preview": previewURL, "branch-deploy": previewURL}

const (
	productionURL = "https://docs.example.com"
	previewURL    = "https://preview.example.com"
)

func goVersion(tb testing.TB) string {
	tb.Helper()
	mod, err := modfile.ParseLax("go.mod", []byte(readFile(tb, testenv.Root("go.mod"))), nil)
	must(tb, err)
	return mod.Go.Version
}

// deploy reads netlify.toml with Netlify's parser, and runs its command as Netlify would. It returns
// what that printed, and the folder to publish.
func (p *project) deploy(context string) (stdout, publish string) {
	p.Helper()
	parsed := p.run(0, testenv.Tool(p, "node"), nodeModule(p, "@netlify/config/bin.js"),
		"--offline", "--cwd", p.dir, "--repositoryRoot", p.dir, "--branch", "main", "--context", context)
	var resolved struct {
		Config struct {
			Build struct {
				Command, Publish string
				Environment      map[string]string
			}
		}
	}
	must(p, json.Unmarshal([]byte(parsed.stdout), &resolved))
	build := resolved.Config.Build
	equal(p, "GO_VERSION", build.Environment["GO_VERSION"], goVersion(p))
	p.env = append(p.env, "CONTEXT="+context, "URL="+productionURL, "DEPLOY_PRIME_URL="+previewURL)
	return p.run(0, testenv.Tool(p, "bash"), "-c", build.Command).stdout, build.Publish
}

func TestOurNetlifyConfig(t *testing.T) {
	t.Parallel()
	testenv.Tool(t, "make")
	p := newProject(t)
	for _, name := range []string{"netlify.toml", "Makefile"} {
		p.write(name, readFile(t, testenv.Root(name)))
	}
	p.env = append(p.env, "MAKEFLAGS=n") // print the commands, which would download the schemas
	for context, base := range netlifyContexts {
		commands, publish := p.deploy(context)
		contains(t, commands, "build --config kubernetes.yaml", `--output "`+filepath.Base(publish)+`"`, `check "`+filepath.Base(publish)+`"`)
		equal(t, "commands with the base URL of "+context, strings.Count(commands, `--base-url "`+base+`"`), 2)
	}
}

func TestTheNetlifyConfigOfInit(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.docgen(0, "init", "--host", "netlify")
	// In place of go install, which would download a release.
	p.write("tools/go", "#!/bin/sh\nmkdir -p \"$GOBIN\" && ln -sf \"$DOCGEN\" \"$GOBIN/docgen\"\n")
	must(t, os.Chmod(p.path("tools/go"), 0o755))
	p.env = append(p.env, "DOCGEN="+binary, "PATH="+p.path("tools")+string(filepath.ListSeparator)+os.Getenv("PATH"))
	for context, base := range netlifyContexts {
		report, publish := p.deploy(context)
		contains(t, report, "0 broken")
		contains(t, readFile(t, filepath.Join(publish, "index.html")), `<link rel="canonical" href="`+base+`/">`)
	}
}

func TestScaffoldNamesOurGoVersion(t *testing.T) {
	t.Parallel()
	equal(t, "scaffold.GoVersion", scaffold.GoVersion, goVersion(t))
}

func TestWorkflowsPassActionlint(t *testing.T) {
	t.Parallel()
	actionlint, p := testenv.Tool(t, "actionlint"), newProject(t)
	p.docgen(0, "init", "--host", "github-pages")
	const written = ".github/workflows/docs.yml"
	contains(t, p.read(written), `go-version: "`+goVersion(t)+`"`)
	ours, err := os.ReadDir(testenv.Root(".github/workflows"))
	must(t, err)
	p.run(0, actionlint, written)
	for _, workflow := range ours {
		p.run(0, actionlint, testenv.Root(".github/workflows/"+workflow.Name()))
	}
}

// make runs the repository's Makefile. The binary goes to the project, to leave the checkout alone.
func (p *project) make(args ...string) output {
	p.Helper()
	p.env = append(p.env, "MAKEFLAGS=")
	return p.run(0, testenv.Tool(p, "make"), append([]string{"-C", testenv.Root(""), "DOCGEN=" + p.path("bin/docgen")}, args...)...)
}

func TestMakeKubernetes(t *testing.T) {
	t.Parallel()
	testenv.Shared(t, "schemas")
	p := newProject(t)
	contains(t, p.make("kubernetes", "check", "SCHEMAS=../shared/schemas", "OUTPUT="+p.path("site")).stdout, " 0 broken")
	contains(t, p.read("site/"+chartPage+"index.html"), "kubernetes:helm.sh/v4:Chart")
	contains(t, p.read("site/kubernetes@4.10.0/index.html"), "not the newest")
}

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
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
	actionlint, p := testenv.Tool(t, "actionlint"), pullRequest(t)
	p.docgen(0, "init", "--host", "github-pages")
	const written = ".github/workflows/docs.yml"
	contains(t, p.read(written), `go-version: "`+goVersion(t)+`"`)
	ours, err := os.ReadDir(testenv.Root(".github/workflows"))
	must(t, err)
	p.run(0, actionlint, written, ".github/workflows/docs-check.yml")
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

// pullRequest makes a provider's clone with one release, which is also on origin/main.
func pullRequest(t *testing.T) *project {
	testenv.Tool(t, "git")
	p := newProject(t)
	p.env = append(p.env, "PATH="+filepath.Dir(binary)+string(filepath.ListSeparator)+os.Getenv("PATH"),
		"GIT_CONFIG_GLOBAL="+os.DevNull, "GITHUB_STEP_SUMMARY="+p.path("summary.md"))
	p.write("schema.json", `{"name": "p", "resources": {"p:index:Port": {"inputProperties": {"size": {"type": "string"}}}}}`)
	p.shell(0, `git init -q && git add -A && git -c user.name=a -c user.email=a@example.com commit -qm one
		git tag v1.0.0 && git update-ref refs/remotes/origin/main HEAD`)
	return p
}

func (p *project) shell(status int, script string) output {
	p.Helper()
	return p.run(status, testenv.Tool(p, "bash"), "-ec", script)
}

func TestTheCommandsOfThePublishingPage(t *testing.T) {
	t.Parallel()
	p := pullRequest(t)
	p.edit("schema.json", `"size"`, `"depth": {"type": "string"}, "size"`)
	for _, block := range regexp.MustCompile("(?ms)^```sh\n(.*?)^```").FindAllStringSubmatch(readFile(t, testenv.Root("docs/publishing.md")), -1) {
		p.shell(0, block[1])
	}
	contains(t, p.read("public/p/index.html"), `href="https://example.com/docs/p/"`)
	contains(t, p.read("summary.md"), "depth")
	equal(t, "the hosts", scaffold.HostsIn(p.dir), scaffold.Hosts)
}

// workflowSteps returns a script for each step of a workflow's job that runs docgen, with what GitHub would fill in.
func (p *project) workflowSteps(file, job string) []string {
	var workflow struct {
		Jobs map[string]struct {
			Steps []struct {
				Run string
				Env map[string]string
			}
		}
	}
	filledIn := strings.NewReplacer("${{ github.base_ref }}", "main", "${{ steps.pages.outputs.base_url }}", productionURL+"/repo")
	must(p, yaml.Unmarshal([]byte(filledIn.Replace(p.read(".github/workflows/"+file))), &workflow))
	var scripts []string
	for _, step := range workflow.Jobs[job].Steps {
		if !strings.Contains(step.Run, "docgen ") {
			continue
		}
		script := step.Run
		for name, value := range step.Env {
			script = name + "='" + value + "'\n" + script
		}
		scripts = append(scripts, script)
	}
	return scripts
}

func TestTheWorkflowsOfInit(t *testing.T) {
	t.Parallel()
	p := pullRequest(t)
	p.docgen(0, "init", "--host", "github-pages")
	publish, check := p.workflowSteps("docs.yml", "publish")[0], p.workflowSteps("docs-check.yml", "check")
	links, lint, diff := check[0], check[1], check[2]
	for _, script := range []string{publish, links, lint, diff} {
		p.shell(0, script)
	}
	contains(t, p.read("site/p/index.html"), productionURL+"/repo/p/")

	p.edit("schema.json", `"size"`, `"depth"`)
	contains(t, p.shell(2, diff).stdout, "::error ", "file=schema.json,line=1")
	contains(t, p.read("summary.md"), "size")
	p.write("content/guide.md", "[Gone](gone.md)\n")
	contains(t, p.shell(2, links).stdout, "file=content/guide.md,line=1")
	p.shell(2, publish)

	p.shell(0, "git rm -q --cached schema.json && git -c user.name=a -c user.email=a@example.com commit -qm none && git update-ref refs/remotes/origin/main HEAD")
	p.shell(0, diff)
	contains(t, p.read("summary.md"), "has no schema.json")
}

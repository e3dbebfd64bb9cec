package e2e

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/testenv"
)

var versionLine = regexp.MustCompile(`^docgen version \S+\n$`)

func TestVersion(t *testing.T) {
	t.Parallel()
	if got := newProject(t).docgen(0, "--version").stdout; !versionLine.MatchString(got) {
		t.Errorf("--version printed %q", got)
	}
}

func TestHelpHasExamplesThatParse(t *testing.T) {
	t.Parallel()
	p, example := newProject(t), regexp.MustCompile(`(?m)^  (?:.*\| )?docgen (.+)$`)
	for _, command := range []string{"", "build", "serve", "check", "lint", "diff", "init"} {
		_, section, _ := strings.Cut(p.docgen(0, strings.Fields(command+" --help")...).stdout, "Examples:\n")
		section, _, _ = strings.Cut(section, "\n\n")
		examples := example.FindAllStringSubmatch(section, -1)
		if len(examples) == 0 {
			t.Errorf("docgen %s --help has no example", command)
		}
		for _, match := range examples {
			// With --help the flags are parsed, and nothing is run.
			p.docgen(0, append(strings.Fields(match[1]), "--help")...)
		}
	}
}

func TestAMisspeltCommandGetsASuggestion(t *testing.T) {
	t.Parallel()
	contains(t, newProject(t).docgen(1, "biuld").stderr, "Did you mean", "build")
}

func TestCompletion(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	for _, shell := range []string{"bash", "zsh", "fish", "powershell"} {
		contains(t, p.docgen(0, "completion", shell).stdout, "docgen", "__complete")
	}
	for line, want := range map[string]string{"se": "serve", "build --str": "--strict", "check --format j": "junit", "init --host n": "netlify"} {
		contains(t, p.docgen(0, slices.Concat([]string{"__complete"}, strings.Fields(line))...).stdout, want)
	}
	p.write("docgen.bash", p.docgen(0, "completion", "bash").stdout)
	contains(t, p.run(0, testenv.Tool(t, "bash"), "-c", ". ./docgen.bash && complete -p docgen").stdout, "docgen")
}

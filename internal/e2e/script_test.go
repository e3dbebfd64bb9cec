package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/docgen/docgen/internal/testenv"
)

// TestScripts runs each file of testdata/scripts. A script's first lines say what it proves. Beside
// testscript's own commands it has docgen on its PATH, the repository's root in $REPO, and these:
//
//	exits STATUS COMMAND...          runs a program that must end with that status
//	shown PAGE [LANGUAGE [FORM]]     prints the text of a page that such a reader sees
//	needs PROGRAM...                 skips the script, outside CI, unless the programs are on PATH
func TestScripts(t *testing.T) {
	t.Parallel()
	noteSources()
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "scripts"),
		Setup: func(env *testscript.Env) error {
			env.Values[scriptTest{}] = env.T()
			env.Setenv("PATH", filepath.Dir(binary)+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("REPO", testenv.Root(""))
			env.Setenv("DOCGEN_CACHE_DIR", filepath.Join(env.WorkDir, ".cache"))
			env.Setenv("PULUMI_HOME", filepath.Join(env.WorkDir, ".pulumi"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exitsCommand, "shown": shownCommand, "needs": needsCommand},
	})
}

// scriptTest is the key under which a script keeps its test.
type scriptTest struct{}

func exitsCommand(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits STATUS COMMAND...")
	}
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := err.(*exec.ExitError); ok { //nolint:errorlint // Exec does not wrap it.
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

func shownCommand(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 1 || len(args) > 3 {
		ts.Fatalf("usage: shown PAGE [LANGUAGE [FORM]]")
	}
	page, err := goquery.NewDocumentFromReader(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
	main := page.Find("main")
	for i, choice := range args[1:] {
		hook := []string{"data-lang", "data-form"}[i]
		main.Find("[" + hook + "]").FilterFunction(func(_ int, part *goquery.Selection) bool {
			return !slices.Contains(strings.Fields(part.AttrOr(hook, "")), choice)
		}).Remove()
	}
	fmt.Fprintln(ts.Stdout(), main.Text())
}

func needsCommand(ts *testscript.TestScript, _ bool, programs []string) {
	for _, program := range programs {
		testenv.Tool(ts.Value(scriptTest{}).(testing.TB), program)
	}
}

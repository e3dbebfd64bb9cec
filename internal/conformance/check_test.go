//go:build conformance

package conformance

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// generator is the name that generated SDKs give as their author's.
const generator = "docgen"

// toolchain is all that differs between languages.
type toolchain struct {
	id lang.ID
	// publishedAs is the language's folder among a package's published SDKs. It is empty where there is no SDK.
	publishedAs string
	generate    func(t *testing.T, s *subject) (files, error)
	// predates reports whether the generator is too old to write a member as current SDKs have it. It may be nil.
	predates func(m *model.Member) bool
	// install lays an SDK's files out below a project's folder.
	install func(t *testing.T, s *subject, sdk files) files
	// claims writes programs that use each name under the type shown.
	claims func(p *project) []program
	// file is where a program lies below its project's folder, and its text there.
	file func(name string, p program) (path, text string)
	// compile checks every project in one process. It returns a line for each fault, which starts
	// with the file and the line.
	compile func(t *testing.T, root string, projects []*project) string
}

var toolchains = []toolchain{pythonToolchain, typescriptToolchain, goToolchain, csharpToolchain, javaToolchain, yamlToolchain, hclToolchain}

// project is a folder with one package's SDK in one language, and programs that use it.
type project struct {
	*subject
	folder string
	tools  toolchain
	sdk    lang.SDK
	// needed holds what docgen says of the packages that the subject needs.
	needed   []lang.SDK
	programs []program
	// words are the identifiers in the SDK's files.
	words map[string]bool
	// sdkFaults are those of the SDK itself, which can hide a program's.
	sdkFaults []string
	// resultFaults are the shown results of functions that disagree with their signatures.
	resultFaults []string
}

// program is a source file. An example is one part, and a list of claims has a part for each.
type program []*part

// part is some whole lines of a program, on which the compiler gives a verdict.
type part struct {
	kind        partKind
	about, text string
	faults      []string
}

type partKind string

const (
	kindExample partKind = "examples"
	kindClaim   partKind = "names and signatures"
	kindControl partKind = "controls" // spoiled on purpose, so the compiler must refuse it
	kindFrame   partKind = "frames"   // what stands around claims
)

func (p program) text() string {
	var text strings.Builder
	for _, part := range p {
		text.WriteString(part.text + "\n")
	}
	return text.String()
}

func (p program) partAt(line int) *part {
	for _, part := range p {
		line -= strings.Count(part.text, "\n") + 1
		if line <= 0 {
			return part
		}
	}
	return p[len(p)-1]
}

// check holds packages against their SDKs in each language. Compilers are slow to start, so each
// gets all the packages at once.
func check(t *testing.T, subjects ...*subject) {
	for _, tools := range toolchains {
		t.Run(string(tools.id), func(t *testing.T) {
			t.Parallel()
			root := workFolder(t)
			var projects []*project
			for _, s := range subjects {
				p := tools.setUp(t, s, projectFolder(root, len(projects)))
				if p != nil {
					p.programs = append(examples(t, p), tools.claims(p)...)
					projects = append(projects, p)
				}
			}
			if len(projects) == 0 {
				t.Skip("there is no SDK")
			}
			tools.collectFaults(t, root, projects)
			report(t, projects)
		})
	}
}

// projectFolder has a number in its name, by which a compiler's faults find their project.
func projectFolder(root string, index int) string {
	return filepath.Join(root, fmt.Sprint("project", index))
}

var keep = flag.String("keep", "", "leave the SDKs and the programs below this `folder`")

func workFolder(t *testing.T) string {
	if *keep == "" {
		return t.TempDir()
	}
	folder := filepath.Join(*keep, filepath.FromSlash(t.Name()))
	must(t, os.MkdirAll(filepath.Dir(folder), 0o755))
	must(t, os.Mkdir(folder, 0o755))
	return folder
}

// setUp makes a project without programs. It returns nil if the package is excused from the
// language, or if a random or a published package has no SDK in it.
func (tools toolchain) setUp(t *testing.T, s *subject, folder string) *project {
	if slices.Contains(s.without, tools.id) {
		return nil
	}
	p := &project{subject: s, folder: folder, tools: tools, sdk: s.describe(t, tools.id)}
	installed := files{}
	for _, each := range s.withNeeds() {
		sdk, err := tools.obtain(t, each)
		if err != nil && (s.random || s.published != "") {
			t.Logf("%s has no SDK: %.160q", s.name, err)
			return nil
		}
		must(t, err)
		maps.Copy(installed, tools.install(t, each, sdk))
	}
	for _, other := range s.needs {
		p.needed = append(p.needed, other.describe(t, tools.id))
	}
	installed.write(t, folder)
	if tools.publishedAs != "" {
		p.words = installed.words()
	}
	return p
}

func (tools toolchain) obtain(t *testing.T, s *subject) (sdk files, err error) {
	if s.published != "" && tools.publishedAs != "" {
		return readFiles(filepath.Join(s.published, tools.publishedAs))
	}
	defer func() {
		if reason := recover(); reason != nil {
			err = fmt.Errorf("the generator panicked: %v", reason)
		}
	}()
	return tools.generate(t, s)
}

// faultLine matches a fault in a project's file, and the indented lines that explain it.
var faultLine = regexp.MustCompile(`(?m)^.*?\bproject(\d+)/(?:programs/program(\d+))?[^:(\n]*[:(](\d+)[\d:,) -]*(.*(?:\n[ \x{a0}]{2,}[^/\n].*)*)`)

// collectFaults compiles the programs, and gives each fault to its part.
func (tools toolchain) collectFaults(t *testing.T, root string, projects []*project) {
	for _, p := range projects {
		must(t, os.MkdirAll(filepath.Join(p.folder, "programs"), 0o755))
		for i, program := range p.programs {
			path, text := tools.file(fmt.Sprint("programs/program", i), program)
			files{path: []byte(text)}.write(t, p.folder)
		}
	}
	output := tools.compile(t, root, projects)
	number := func(digits string) int {
		n, err := strconv.Atoi(digits)
		must(t, err)
		return n
	}
	for _, match := range faultLine.FindAllStringSubmatch(output, -1) {
		p := projects[number(match[1])]
		if match[2] == "" {
			p.sdkFaults = append(p.sdkFaults, match[0])
			continue
		}
		part := p.programs[number(match[2])].partAt(number(match[3]))
		part.faults = append(part.faults, match[4])
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the compiler also said:\n%.1000s", strings.TrimSpace(faultLine.ReplaceAllString(output, "")))
		}
	})
}

func folders(projects []*project) []string {
	var folders []string
	for _, p := range projects {
		folders = append(folders, p.folder)
	}
	return folders
}

func fileWithExtension(extension string) func(string, program) (string, string) {
	return func(name string, p program) (string, string) { return name + extension, p.text() }
}

//go:build release

package e2e

import (
	"crypto/sha256"
	"fmt"
	"os"
	"runtime"
	"testing"

	"github.com/docgen/docgen/internal/testenv"
)

// worksAlone uses a binary in an empty folder, where it has only what it embeds.
func worksAlone(t *testing.T, docgen string) {
	t.Helper()
	p := newProject(t)
	p.run(0, docgen, "init")
	p.run(0, docgen, "build", "--strict")
	contains(t, p.run(0, docgen, "check", "public").stdout, " 0 broken")
	contains(t, p.read("public/"+servicePage+"index.html"), "nimbus:compute:Service")
}

func TestReleaseArchive(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("runs the Linux archive")
	}
	p := newProject(t)
	p.make("dist", "PLATFORMS=linux/"+runtime.GOARCH, "DIST="+p.path("dist"), "VERSION=v9.8.7")
	name := "docgen_v9.8.7_linux_" + runtime.GOARCH + ".tar.gz"
	equal(t, "checksums.txt", p.read("dist/checksums.txt"), fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(p.read("dist/"+name))), name))

	p.run(0, testenv.Tool(t, "tar"), "-xzf", "dist/"+name)
	equal(t, "LICENSE", p.read("LICENSE"), readFile(t, testenv.Root("LICENSE")))
	equal(t, "--version", p.run(0, p.path("docgen"), "--version").stdout, "docgen version v9.8.7\n")
	worksAlone(t, p.path("docgen"))
}

func TestReleaseByGoInstall(t *testing.T) {
	p := newProject(t)
	p.run(0, testenv.Tool(t, "git"), "clone", "--quiet", fileURL(testenv.Root("")), "clone")
	p.env = append(p.env, "GOBIN="+p.path("bin"))
	p.run(0, "go", "-C", "clone", "install", "./cmd/docgen")
	must(t, os.RemoveAll(p.path("clone")))

	if got := p.run(0, p.path("bin/docgen"), "--version").stdout; !versionLine.MatchString(got) {
		t.Errorf("--version printed %q", got)
	}
	worksAlone(t, p.path("bin/docgen"))
}

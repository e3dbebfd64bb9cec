package e2e

import (
	"testing"

	"github.com/docgen/docgen/internal/testenv"
)

func TestStartUpAsksTheTerminalNothing(t *testing.T) {
	t.Parallel()
	p := newProject(t)
	p.env = append(p.env, "TERM=xterm", "CI=")
	shown := p.run(0, testenv.Tool(t, "python3"), "-c", "import pty, sys; pty.spawn(sys.argv[1:])", binary, "--version").stdout
	contains(t, shown, "docgen version")
	lacks(t, shown, "\x1b")
}

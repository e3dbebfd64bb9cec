// Package noquery keeps a program from asking the terminal for its colours at start-up. Pulumi's
// packages import Bubble Tea, whose init does that: it eats typed input, and waits five seconds where
// nothing answers. Import this package for its effect.
//
// Bubble Tea does not ask a terminal whose TERM is "dumb". So hideterm sets that before Bubble Tea's
// init runs, and this package, whose init runs after both, puts the user's own value back.
package noquery

import (
	_ "github.com/charmbracelet/bubbletea" // This makes its init run before ours.

	"github.com/docgen/docgen/internal/noquery/hideterm"
)

func init() { hideterm.Restore() }

// Package hideterm sets TERM to "dumb" until Restore is called. It must import nothing but os, so that
// Go initializes it before Bubble Tea.
package hideterm

import "os"

var original, wasSet = os.LookupEnv("TERM")

func init() { _ = os.Setenv("TERM", "dumb") }

// Restore leaves TERM as the program found it.
func Restore() {
	if wasSet {
		_ = os.Setenv("TERM", original)
	} else {
		_ = os.Unsetenv("TERM")
	}
}

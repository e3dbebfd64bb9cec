// Package noquery stops a package that pulumi/pkg imports from asking the terminal for its colours at
// start-up, which eats typed input and waits five seconds where nothing answers. It imports only os,
// so Go initializes it before that package.
package noquery

import "os"

func init() {
	_ = os.Setenv("TERM", "dumb") // docgen itself does not read it, and starts no other program
}

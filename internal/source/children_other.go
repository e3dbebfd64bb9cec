//go:build !unix

package source

import "os/exec"

// runWithChildren runs a command. These systems have no process groups, so only the command itself is
// killed when its context ends.
func runWithChildren(cmd *exec.Cmd) error { return cmd.Run() }

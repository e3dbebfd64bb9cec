//go:build unix

package source

import (
	"os/exec"
	"syscall"
)

// runWithChildren runs a command in a process group of its own. When its context ends, the group is
// interrupted, and whatever is left after cmd.WaitDelay is killed.
func runWithChildren(cmd *exec.Cmd) error {
	interrupted := false
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error {
		interrupted = true
		return syscall.Kill(-cmd.Process.Pid, syscall.SIGINT)
	}
	err := cmd.Run()
	if interrupted {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // It fails if all have ended, as they should.
	}
	return err
}

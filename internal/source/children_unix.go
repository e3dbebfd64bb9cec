//go:build unix

package source

import "syscall"

// ownProcessGroup keeps Ctrl-C from ending the CLI before its plugins can be found.
func ownProcessGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

package source

import "syscall"

// ownProcessGroup keeps Ctrl-C from ending the CLI before its plugins can be found.
func ownProcessGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

//go:build unix

package output

import "golang.org/x/sys/unix"

// lastChange is the time at which anything about a regular file last changed, in nanoseconds. Unlike the
// modification time, no program can set it back.
func lastChange(path string) (when, size int64, ok bool) {
	var stat unix.Stat_t
	if err := unix.Lstat(path, &stat); err != nil || stat.Mode&unix.S_IFMT != unix.S_IFREG {
		return 0, 0, false
	}
	return stat.Ctim.Nano(), stat.Size, true
}

//go:build !unix

package output

// lastChange is not known on this system, so every file is read.
func lastChange(string) (when, size int64, ok bool) { return 0, 0, false }

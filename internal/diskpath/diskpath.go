// Package diskpath says where a path on disk really is, and which folders hold it.
package diskpath

import (
	"iter"
	"path/filepath"
)

// Real returns the absolute path of something that exists, without symbolic links.
func Real(name string) (string, error) {
	abs, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(abs)
}

// IsWithin reports whether target is the folder dir, or lies in it. It goes by the names alone.
func IsWithin(dir, target string) bool {
	rel, err := filepath.Rel(dir, target)
	return err == nil && filepath.IsLocal(rel)
}

// Above yields the folders that hold a path, from the nearest outward.
func Above(name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for above := filepath.Dir(name); above != name && yield(above); above = filepath.Dir(name) {
			name = above
		}
	}
}

package output

import (
	"strings"
	"testing"
)

// large has the shape of the Kubernetes site: 5,500 files and 65 MB.
func large(fill string) files {
	site := numbered(0, 2750)
	for path := range site {
		site[path] = path + strings.Repeat(fill, 11800)
	}
	return site
}

func BenchmarkFirstBuild(b *testing.B) {
	site := large("a")
	for b.Loop() {
		write(b, b.TempDir(), site)
	}
}

func BenchmarkRebuild(b *testing.B) {
	for name, fill := range map[string]string{"unchanged": "a", "changed": "b"} {
		b.Run(name, func(b *testing.B) {
			dir, last, next := b.TempDir(), large("a"), large(fill)
			write(b, dir, last)
			for b.Loop() {
				write(b, dir, next)
				last, next = next, last
			}
		})
	}
}

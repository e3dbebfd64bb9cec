// Package themes embeds the default theme.
package themes

import (
	"embed"
	"io/fs"
)

//go:embed default
var files embed.FS

// Default returns the default theme's templates/, css/, js/ and static/.
func Default() fs.FS {
	theme, _ := fs.Sub(files, "default") // fails only for an invalid path
	return theme
}

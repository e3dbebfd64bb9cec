package lang

import "slices"

// Committed is what the SDKs in a package's repository show of one release, which its schema does not say.
// The zero value shows nothing.
type Committed struct {
	// Folders lists the folders of the repository's sdk folder. It is nil if no SDK of the package is there.
	Folders []string
	// LacksDicts means that the Python SDK takes only classes.
	LacksDicts bool
	// IsDated means that the SDKs are older than the Output forms of functions. The generators of that time
	// had other rules for names, too.
	IsDated bool
}

// IsDated reports whether the language's SDK was made by a generator whose rules docgen does not know.
func (b *Base) IsDated() bool { return b.Options.Committed.IsDated && b.language.Folder != "" }

// isUncommitted reports whether the repository holds the package's SDKs, but none in this language.
func (b *Base) isUncommitted() bool {
	folders := b.Options.Committed.Folders
	return folders != nil && b.language.Folder != "" && !slices.Contains(folders, b.language.Folder)
}

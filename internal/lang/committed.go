package lang

import "slices"

// Committed is what the SDKs in a package's repository show of one release, which its schema does not say.
// The zero value shows nothing.
type Committed struct {
	// Folders lists the folders of the repository's sdk folder. It is nil if no SDK of the package is there.
	Folders []string
	// TopFolders lists the folders at the top of the repository, where some keep an SDK that they wrote by hand.
	TopFolders []string
	Generation
}

// Generation says what an SDK lacks because of the age of its generator.
type Generation struct {
	// LacksOutputOptions means that a function's Output form takes only the options of its direct form.
	LacksOutputOptions bool
	// LacksDicts means that the Python SDK takes only classes.
	LacksDicts bool
	// IsDated means that the SDKs are older than the Output forms of functions. The generators of that time
	// had other rules for names, too.
	IsDated bool
}

// ShowsAnything is false for the zero value.
func (c Committed) ShowsAnything() bool { return c.Folders != nil || c.Generation != Generation{} }

// Before adds what a later release shows to a release that has no SDKs of its own to show it.
func (c Committed) Before(later Committed) Committed {
	if c.Folders == nil {
		c.Generation = later.Generation
	}
	return c
}

// HasOwnRules reports whether the language's SDK was not made by rules that docgen knows.
func (b *Base) HasOwnRules() bool {
	return b.language.Folder != "" && b.Options.Committed.IsDated || b.isKeptApart()
}

// HasOutputOptions reports whether the SDK has InvokeOutputOptions.
func (b *Base) HasOutputOptions() bool { return !b.Options.Committed.LacksOutputOptions }

// isKeptApart reports whether the language's SDK lies apart from the generated ones, as a hand-written one does.
func (b *Base) isKeptApart() bool {
	return b.isOutsideSDKFolder() && slices.Contains(b.Options.Committed.TopFolders, b.language.Folder)
}

// isUncommitted reports whether the repository holds the package's SDKs, but none in this language.
func (b *Base) isUncommitted() bool { return b.isOutsideSDKFolder() && !b.isKeptApart() }

func (b *Base) isOutsideSDKFolder() bool {
	folders := b.Options.Committed.Folders
	return folders != nil && b.language.Folder != "" && !slices.Contains(folders, b.language.Folder)
}

package python

import (
	"bytes"
	"io/fs"
	"path"

	"github.com/docgen/docgen/internal/lang"
)

// sdkFolder is where a provider's repository keeps its SDKs, each in the folder of its language.
const sdkFolder = "sdk"

// ReadCommitted learns of a release from the Python SDK in its repository, which also dates the SDKs beside it.
// A file that cannot be read shows nothing.
func ReadCommitted(repository fs.FS, packageName string) lang.Committed {
	module, provider := findModule(repository, packageName)
	if module == "" {
		return lang.Committed{}
	}
	var committed lang.Committed
	entries, _ := fs.ReadDir(repository, sdkFolder)
	for _, entry := range entries {
		committed.Folders = append(committed.Folders, entry.Name())
	}
	// Today's generator imports TypedDict in every file. The first ones with dicts did so only where they used it.
	if bytes.Contains(provider, []byte("TypedDict")) {
		return committed
	}
	committed.LacksDicts = !bytes.Contains(firstInputs(repository, module), []byte("TypedDict"))
	utilities, err := fs.ReadFile(repository, path.Join(module, "_utilities.py"))
	committed.IsDated = err == nil && !bytes.Contains(utilities, []byte("lift_output_func"))
	return committed
}

// findModule returns the folder of the package's top module, and the code of its provider. That names the package.
func findModule(repository fs.FS, packageName string) (folder string, provider []byte) {
	parent := path.Join(sdkFolder, Language.Folder)
	entries, _ := fs.ReadDir(repository, parent)
	for _, entry := range entries {
		folder = path.Join(parent, entry.Name())
		provider, _ = fs.ReadFile(repository, path.Join(folder, "provider.py"))
		if bytes.Contains(provider, []byte("'"+packageName+"',")) {
			return folder, provider
		}
	}
	return "", nil
}

// firstInputs returns the first file of input classes in a module or below it, or nil.
func firstInputs(repository fs.FS, module string) (code []byte) {
	_ = fs.WalkDir(repository, module, func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() != "_inputs.py" {
			return err
		}
		code, _ = fs.ReadFile(repository, file)
		return fs.SkipAll
	})
	return code
}

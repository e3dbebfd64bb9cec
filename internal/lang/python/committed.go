package python

import (
	"bytes"
	"io/fs"
	"path"
	"strings"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// sdkFolder is where a provider's repository keeps its SDKs, each in the folder of its language.
const sdkFolder = "sdk"

// ReadCommitted learns of a release from the Python SDK in its repository, which also dates the SDKs beside it.
// A file that cannot be read counts as absent.
func ReadCommitted(repository fs.FS, pkg *model.Package) lang.Committed {
	module, provider := findModule(repository, pkg.Name)
	if module == "" {
		return lang.Committed{}
	}
	committed := lang.Committed{Folders: foldersIn(repository, sdkFolder), TopFolders: foldersIn(repository, ".")}

	// Today's generator imports TypedDict in every file. The first ones with dicts did so only where they used it.
	if !bytes.Contains(provider, []byte("TypedDict")) {
		inputs := firstFile(repository, module, func(name string) bool { return name == "_inputs.py" })
		committed.LacksDicts = !bytes.Contains(inputs, []byte("TypedDict"))
	}
	utilities, _ := fs.ReadFile(repository, path.Join(module, "_utilities.py"))
	committed.IsDated = committed.LacksDicts && !bytes.Contains(utilities, []byte("lift_output_func"))
	function := firstFunction(repository, module, pkg)
	committed.LacksOutputOptions = function != nil && !bytes.Contains(function, []byte("InvokeOutputOptions"))
	return committed
}

// findModule returns the folder of the package's top module, and the code of its provider. That names the package.
func findModule(repository fs.FS, packageName string) (folder string, provider []byte) {
	parent := path.Join(sdkFolder, Language.Folder)
	for _, name := range foldersIn(repository, parent) {
		folder = path.Join(parent, name)
		provider, _ = fs.ReadFile(repository, path.Join(folder, "provider.py"))
		if bytes.Contains(provider, []byte("'"+packageName+"',")) {
			return folder, provider
		}
	}
	return "", nil
}

func foldersIn(repository fs.FS, parent string) []string {
	var names []string
	entries, _ := fs.ReadDir(repository, parent)
	for _, entry := range entries {
		if entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}

// firstFunction returns the code of some function that has an Output form, or nil.
func firstFunction(repository fs.FS, module string, pkg *model.Package) []byte {
	hasOutputForm := map[string]bool{}
	for _, m := range pkg.Functions {
		if m.HasResult() && !m.IsOverlay {
			hasOutputForm[model.FoldName(m.Name)] = true
		}
	}
	if len(hasOutputForm) == 0 {
		return nil
	}
	return firstFile(repository, module, func(name string) bool {
		stem, isPython := strings.CutSuffix(name, ".py")
		return isPython && hasOutputForm[model.FoldName(stem)]
	})
}

// firstFile returns the code of the first file with a wanted name in a module or below it, or nil.
func firstFile(repository fs.FS, module string, isWanted func(name string) bool) (code []byte) {
	_ = fs.WalkDir(repository, module, func(file string, entry fs.DirEntry, err error) error {
		if err != nil || !isWanted(entry.Name()) {
			return err
		}
		code, _ = fs.ReadFile(repository, file)
		return fs.SkipAll
	})
	return code
}

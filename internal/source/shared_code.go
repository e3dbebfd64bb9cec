package source

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/diskpath"
)

// A component's schema may come partly from code outside its folder. This file finds that code.

var (
	// pathUpward matches a relative path in an import or a manifest, such as ../shared/types or ..\Lib\Lib.csproj.
	pathUpward = regexp.MustCompile(`\.\.[/\\][\w@./\\-]+`)
	goModule   = regexp.MustCompile(`(?m)^module\s+"?([^\s"]+)`)
)

// SharedCode lists the files and folders outside a plugin's own folder that its source is made from too.
func SharedCode(plugin string) []string {
	w := walkSource([]string{pluginSource{Ref{Location: plugin}}.path()})
	return w.roots[1:]
}

// codeUsedBy lists what a source file takes from elsewhere on disk. Its path is absolute.
func codeUsedBy(file string, content []byte) []string {
	folder := filepath.Dir(file)
	var used []string
	switch {
	case strings.EqualFold(filepath.Ext(file), ".md"):
		return nil
	case filepath.Ext(file) == ".go":
		used = goPackagesUsed(file, content)
	case filepath.Base(file) == "package.json":
		used = workspacePackagesUsed(file, content)
	}
	for _, written := range pathUpward.FindAll(content, -1) {
		path := filepath.Join(folder, filepath.FromSlash(strings.ReplaceAll(string(written), `\`, "/")))
		used = append(used, pathsMeant(path)...)
	}
	return used
}

// pathsMeant allows for an import that leaves out a file's extension, or gives that of the compiled file.
// A .NET project stands for its folder.
func pathsMeant(path string) []string {
	if strings.HasSuffix(filepath.Ext(path), "proj") {
		path = filepath.Dir(path)
	}
	if _, err := os.Stat(path); err == nil {
		return []string{path}
	}
	var paths []string
	entries, _ := os.ReadDir(filepath.Dir(path)) // Most such text names nothing.
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), strings.TrimSuffix(filepath.Base(path), ".js")+".") {
			paths = append(paths, filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
	return paths
}

// goPackagesUsed finds the folders of the packages that a Go file imports from the modules around it.
func goPackagesUsed(file string, content []byte) (packages []string) {
	for above := range diskpath.Above(file) {
		goMod, _ := os.ReadFile(filepath.Join(above, "go.mod")) // Most folders have none.
		module := goModule.FindSubmatch(goMod)
		if module == nil {
			continue
		}
		packages = append(packages, filepath.Join(above, "go.mod"))
		for _, rest := range strings.Split(string(content), `"`+string(module[1]))[1:] {
			inModule, _, _ := strings.Cut(rest, `"`)
			if path := filepath.Join(above, filepath.FromSlash(inModule)); folderExists(path) {
				// The folder counts only if it does not hold the plugin, but its own files always do.
				packages = append(append(packages, path), filesIn(path)...)
			}
		}
	}
	return packages
}

func filesIn(folder string) (files []string) {
	entries, _ := os.ReadDir(folder) // The plugin's build reports a folder that cannot be read.
	for _, entry := range entries {
		if entry.Type().IsRegular() && !strings.HasPrefix(entry.Name(), ".") {
			files = append(files, filepath.Join(folder, entry.Name()))
		}
	}
	return files
}

// workspacePackagesUsed finds where the dependencies of a package.json really are. A package manager links
// those of a workspace into a node_modules folder.
func workspacePackagesUsed(file string, content []byte) (packages []string) {
	var manifest struct{ Dependencies, DevDependencies map[string]string }
	_ = json.Unmarshal(content, &manifest) // The plugin itself reports a faulty one.
	names := slices.Concat(slices.Sorted(maps.Keys(manifest.Dependencies)), slices.Sorted(maps.Keys(manifest.DevDependencies)))
	for _, name := range names {
		for above := range diskpath.Above(file) {
			if path, err := filepath.EvalSymlinks(filepath.Join(above, "node_modules", filepath.FromSlash(name))); err == nil {
				packages = append(packages, path)
				break
			}
		}
	}
	return packages
}

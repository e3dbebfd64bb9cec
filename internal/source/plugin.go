package source

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"github.com/docgen/docgen/render/diag"
)

const binaryPrefix = "pulumi-resource-"

var pluginFiles = []string{"PulumiPlugin.yaml", "PulumiPlugin.yml"}

// pluginSource is a folder with a PulumiPlugin.yaml, that file itself, or a provider's binary or its folder.
type pluginSource struct{ ref Ref }

// IsPlugin reports whether a path is a plugin. It goes by names alone,
// so that no other file that is given as a schema is ever run.
func IsPlugin(path string) bool {
	name := filepath.Base(path)
	if !folderExists(path) {
		isBinary := strings.HasPrefix(name, binaryPrefix) && !extension.MatchString(name) && isExecutable(path)
		return isBinary || slices.Contains(pluginFiles, name)
	}
	return fileIn(path, pluginFiles...) != "" || binaryIn(path, "") != ""
}

// binaryIn returns the name of the provider binary in a folder that is named for the folder or for the
// package, or "".
func binaryIn(folder, packageName string) string {
	absolute, _ := filepath.Abs(folder) // With no working folder, nothing is found either way.
	for _, name := range []string{filepath.Base(absolute), packageName} {
		for _, file := range []string{binaryPrefix + name, binaryPrefix + name + ".exe"} {
			if isExecutable(filepath.Join(folder, file)) {
				return file
			}
		}
	}
	return ""
}

// RunsCode reports whether a path, given as a SOURCE, is a project or a plugin.
func RunsCode(path string) bool { return IsPlugin(path) || isProject(path) }

func isExecutable(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && (info.Mode()&0o111 != 0 || filepath.Ext(path) == ".exe")
}

// path returns the plugin's folder or binary.
func (s pluginSource) path() string {
	if slices.Contains(pluginFiles, filepath.Base(s.ref.Location)) {
		return filepath.Dir(s.ref.Location)
	}
	return filepath.Clean(s.ref.Location)
}

func (s pluginSource) dependency() dependency {
	source := filepath.ToSlash(s.path())
	if source == "." {
		source = "./"
	} else if filepath.IsLocal(source) {
		source = "./" + source // The CLI would look a bare name up in the Registry.
	}
	return dependency{PackageSpec: workspace.PackageSpec{Source: source}, folder: ".", path: s.path()}
}

func (s pluginSource) inputs() []string { return s.dependency().inputs() }

func (s pluginSource) list(ctx context.Context, l *Loader) ([]Entry, diag.List) {
	d := s.dependency()
	if err := d.check(); err != nil {
		return nil, inFile(s.path(), err)
	}
	entry, err := l.dependencyEntry(ctx, d)
	if err != nil {
		return nil, inFile(s.path(), err)
	}
	if s.ref.pinned() != "" {
		entry.Version = s.ref.pinned()
	}
	if s.path() == "." || !filepath.IsLocal(s.path()) {
		entry.AddArguments = nil // Such a path would be right on this machine alone.
	}
	return []Entry{entry}, nil
}

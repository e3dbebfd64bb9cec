package source

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"

	"github.com/docgen/docgen/internal/credential"
)

var (
	exactVersion = regexp.MustCompile(`^(v?\d+\.\d+\.\d+([-+].+)?|[0-9a-f]{7,64})$`)
	// A parameter such as 5.19.0, v20240101 or https://host/v1.2.0/crds.yaml, but no constraint such as >=5.0.0.
	parameterWithVersion = regexp.MustCompile(`^v?\d[\w.+-]*$|^[^<>~!^]*[/@=]v?\d+\.\d+\.\d+`)
)

// dependency is a package as Pulumi names it: an entry under packages in Pulumi.yaml, or a lone plugin.
type dependency struct {
	workspace.PackageSpec
	name string // in Pulumi.yaml, as is line
	line int
	// folder is where the CLI runs, and where relative paths start.
	folder string
	// path is the plugin or schema on disk, from the working folder. It is "" if it is downloaded.
	path string
	// runsApart says that the CLI must not see the project; see [misleadsCLI].
	runsApart bool
}

// dependencyEntry takes the schema from the disk or the Registry if it can, and otherwise asks the CLI.
func (l *Loader) dependencyEntry(ctx context.Context, d dependency) (Entry, error) {
	entry, err := l.findDependency(ctx, d)
	if !filepath.IsAbs(d.Source) { // Such a path would be right on this machine alone.
		for _, argument := range d.arguments() {
			entry.AddArguments = append(entry.AddArguments, credential.Strip(argument))
		}
	}
	entry.Docs.Path = d.readme()
	// With parameters, the version is that of the plugin, and not of the package that it makes.
	if d.path == "" && len(d.parameters()) == 0 {
		entry.Version = cmp.Or(entry.Version, releaseNumber(d.Version))
	}
	return entry, err
}

func (l *Loader) findDependency(ctx context.Context, d dependency) (Entry, error) {
	if file := d.schemaFile(); file != "" {
		return fileEntry(file, ""), nil
	}
	question := l.questionFor(d)
	if !d.mayBeInRegistry() || question.isAnswered() {
		return l.ask(ctx, question)
	}
	entry, registryErr := l.fromRegistry(ctx, Ref{d.Source, d.Version})
	if registryErr == nil || l.Mirror != "" {
		return entry, registryErr
	}
	// The CLI also knows plugins that are installed, or published outside the Registry.
	entry, err := l.ask(ctx, question)
	if err != nil {
		return entry, append(inFile("", registryErr), inFile("", err)...)
	}
	return entry, nil
}

// fromRegistry reads the schema once, which is the only way to learn whether the Registry can give it.
func (l *Loader) fromRegistry(ctx context.Context, ref Ref) (Entry, error) {
	entries, problems := registrySource{ref}.list(ctx, l)
	if err := problems.Err(); err != nil {
		return Entry{}, err
	}
	return l.inRegistry.get(entries[0].Name+"\n"+entries[0].ID, func() (Entry, error) {
		_, err := entries[0].read(ctx)
		return entries[0], err
	})
}

// check finds the faults that need no program to be run.
func (d dependency) check() error {
	if strings.HasPrefix(d.Source, "-") {
		return errors.New("a source cannot start with -")
	}
	if _, err := os.Stat(d.path); d.path != "" && err != nil {
		return fault("there is no file or folder "+d.path, missingHint(d.path))
	}
	return nil
}

func (d dependency) mayBeInRegistry() bool {
	return d.path == "" && len(d.parameters()) == 0 && d.PluginDownloadURL == "" &&
		registryName.MatchString(d.Source) && (d.Version == "" || versionPattern.MatchString(d.Version))
}

// schemaFile returns the schema that is on disk already, or "".
func (d dependency) schemaFile() string {
	if d.path == "" || len(d.parameters()) > 0 {
		return ""
	}
	if !folderExists(d.path) && extension.MatchString(d.path) {
		return d.path
	}
	file := fileIn(d.path, schemaFileNames...)
	if file == "" {
		return ""
	}
	if _, err := loadFile(file); IsOtherKind(err) {
		return ""
	}
	return file
}

// readme returns the README of a local plugin, or else of a local module among its parameters, or "".
func (d dependency) readme() string {
	folders := []string{d.path}
	if len(d.parameters()) > 0 {
		folders = d.parameterPaths() // The plugin's own is about the plugin, and not about this package.
	}
	for _, folder := range folders {
		files, _ := os.ReadDir(folder) // What is not a folder has no README.
		for _, file := range files {
			if strings.EqualFold(file.Name(), "README.md") {
				return filepath.Join(folder, file.Name())
			}
		}
	}
	return ""
}

func (d dependency) inputs() []string {
	if d.path == "" {
		return d.parameterPaths()
	}
	return append(d.parameterPaths(), d.path)
}

func (d dependency) parameters() []string { return slices.Concat(d.Parameters, d.Extensions) }

// parameterPaths returns the files and folders that parameters such as ./vpc and manifest=crds.yaml name.
func (d dependency) parameterPaths() []string {
	var paths []string
	for _, parameter := range d.parameters() {
		if _, path := d.pathIn(parameter); path != "" {
			paths = append(paths, path)
		}
	}
	return paths
}

// pathIn returns a parameter's text up to any "=", and what the rest names on disk, or "". A plain word is
// not taken for a folder, as it may be the name to give the package.
func (d dependency) pathIn(parameter string) (key, path string) {
	start := strings.IndexByte(parameter, '=') + 1
	path = d.onDisk(parameter[start:])
	if fileExists(path) || folderExists(path) && strings.ContainsAny(parameter[start:], `./\`) {
		return parameter[:start], path
	}
	return "", ""
}

func (d dependency) onDisk(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(d.folder, filepath.FromSlash(path))
}

// isPinned reports whether the schema stays the same while the local files do. A parameter such as
// hashicorp/tfe with no version after it means the newest, whatever the plugin's own version.
func (d dependency) isPinned() bool {
	if d.path != "" {
		return true
	}
	parameters := d.parameters()
	parametersArePinned := len(parameters) == 0 || len(d.parameterPaths()) > 0 || slices.ContainsFunc(parameters, parameterWithVersion.MatchString)
	address := d.address() // The SDK splits the short form at its first @, which may be that of a user.
	version := address[strings.LastIndexByte(address, '@')+1:]
	return parametersArePinned && d.Version != "" && exactVersion.MatchString(version)
}

// releaseNumber returns a version such as 2.1.0 without its v, and "" for a commit or a branch.
func releaseNumber(version string) string {
	if !exactVersion.MatchString(version) || !strings.Contains(version, ".") {
		return ""
	}
	return strings.TrimPrefix(version, "v")
}

// label is what progress and problems call the package.
func (d dependency) label() string {
	if d.name == "" && d.path == "." {
		return "the plugin in this folder"
	}
	return cmp.Or(d.name, d.path)
}

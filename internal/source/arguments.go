package source

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var plainWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// address is SOURCE[@VERSION], or a path.
func (d dependency) address() string {
	if strings.HasPrefix(d.Source, ".") || filepath.IsAbs(d.Source) {
		if binary := binaryIn(d.path, d.name); binary != "" && fileIn(d.path, pluginFiles...) == "" {
			return strings.TrimSuffix(d.Source, "/") + "/" + binary // The CLI does not find it from its folder.
		}
		return d.Source
	}
	if d.Version == "" {
		return d.Source
	}
	return d.Source + "@" + d.Version
}

// arguments returns the words that follow `pulumi package add` or `pulumi package get-schema`.
func (d dependency) arguments() []string {
	arguments := []string{d.address()}
	if d.PluginDownloadURL != "" {
		arguments = append(arguments, "--server", d.PluginDownloadURL)
	}
	if len(d.Extensions) > 0 {
		arguments = append(arguments, "--extension", shellWords(d.Extensions))
	}
	if slices.ContainsFunc(d.Parameters, func(parameter string) bool { return strings.HasPrefix(parameter, "-") }) {
		arguments = append(arguments, "--")
	}
	return append(arguments, d.Parameters...)
}

// shellWords joins words so that the CLI, which splits --extension as a shell would, gets them back.
func shellWords(words []string) string {
	quoted := slices.Clone(words)
	for i, word := range words {
		if !plainWord.MatchString(word) {
			quoted[i] = fmt.Sprintf("'%s'", strings.ReplaceAll(word, "'", `'\''`))
		}
	}
	return strings.Join(quoted, " ")
}

// misleadsCLI reports whether the CLI would get d wrong in the folder of a project with these packages. It
// refuses a whole project in which a package is a file, and it takes a source that is also the name of
// another package to mean that package.
func misleadsCLI(d dependency, all []dependency) bool {
	return slices.ContainsFunc(all, func(other dependency) bool {
		return other.name == d.Source && other.name != d.name || fileExists(other.path)
	})
}

// withAbsolutePaths returns the dependency as it is named from any folder.
func (d dependency) withAbsolutePaths() dependency {
	absolute := func(path string) string {
		path, _ = filepath.Abs(path) // With no working folder the CLI cannot run either.
		return path
	}
	inParameters := func(parameters []string) []string {
		parameters = slices.Clone(parameters)
		for i, parameter := range parameters {
			if key, path := d.pathIn(parameter); path != "" {
				parameters[i] = key + absolute(path)
			}
		}
		return parameters
	}
	d.Parameters, d.Extensions = inParameters(d.Parameters), inParameters(d.Extensions)
	if d.path != "" {
		d.Source = absolute(d.path)
	}
	return d
}

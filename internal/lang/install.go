package lang

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/internal/model"
)

// Install prefers what the site's author gives. It names a package of a language's registry only where the
// schema gives a sign that one is published, because a stranger can own any other name.
func (s *sdk) Install() Code {
	return s.Code(func(w *Writer) {
		info := &s.Package.Info
		given, isGiven := s.Options.Install[s.language.ID]
		switch {
		case isGiven:
			w.Text(strings.TrimSpace(given))
		case len(s.Options.AddArguments) > 0:
			writeAdd(w, s.Options.AddArguments...)
		case s.hasOptionLikeName():
		// No quotes would keep a command from taking the name for an option.
		case info.ExtensionParameterization != nil:
			base := info.ExtensionParameterization.BaseProvider
			writeAdd(w, withVersion(base.Name, base.Version), "--extension", unknownArguments)
			writeUnknownArgumentsNote(w)
		case info.Parameterization != nil:
			s.writeAddParameterized(w)
		case strings.HasPrefix(info.PluginDownloadURL, gitScheme):
			writeAdd(w, withVersion(strings.TrimPrefix(info.PluginDownloadURL, gitScheme), gitRevision(s.VersionOf(s.Package))))
		case s.isPublishedByPulumi() && !s.isUncommitted() || s.printer.IsPublished():
			s.printer.WriteInstall(w)
		case info.PluginDownloadURL != "":
			writeAdd(w, withVersion(s.Package.Name, s.VersionOf(s.Package)), "--server", info.PluginDownloadURL)
		}
	})
}

const (
	gitScheme        = "git://"
	unknownArguments = "ARGUMENTS"
)

// isPublishedByPulumi reports whether the schema comes from Pulumi's own repositories. The default names,
// such as pulumi_aws and @pulumi/aws, are Pulumi's, so they are a sign of nothing for anyone else.
func (b *Base) isPublishedByPulumi() bool {
	info := &b.Package.Info
	if len(info.Language) == 0 || info.Namespace != "" && info.Namespace != "pulumi" {
		return false
	}
	return strings.HasPrefix(strings.ToLower(repositoryOf(info)), "github.com/pulumi/")
}

// repositoryOf is the package's repository without its scheme. An import path stands in for a missing one.
func repositoryOf(info *schema.PackageInfoSpec) string {
	if info.Repository != "" {
		return strings.TrimPrefix(info.Repository, "https://")
	}
	for _, key := range slices.Sorted(maps.Keys(info.Language)) {
		var section struct{ ImportBasePath string }
		_ = json.Unmarshal(info.Language[key], &section) // The language reports a faulty section.
		if section.ImportBasePath != "" {
			return section.ImportBasePath
		}
	}
	return ""
}

// hasOptionLikeName reports whether a name that a command would hold starts with a dash.
func (s *sdk) hasOptionLikeName() bool {
	info := &s.Package.Info
	names := []string{s.Package.Name, s.Package.Version, strings.TrimPrefix(info.PluginDownloadURL, gitScheme)}
	if info.Parameterization != nil {
		names = append(names, info.Parameterization.BaseProvider.Name)
	}
	if info.ExtensionParameterization != nil {
		names = append(names, info.ExtensionParameterization.BaseProvider.Name)
	}
	for _, name := range s.printer.PackageNames() {
		names = append(names, name.Text)
	}
	return slices.ContainsFunc(names, isOptionLike)
}

func isOptionLike(word string) bool { return strings.HasPrefix(word, "-") }

// writeAdd writes the command that generates a package's SDK in the reader's project.
func writeAdd(w *Writer, arguments ...string) {
	w.Text("pulumi package add")
	for _, argument := range arguments {
		w.Text(" ", ShellWord(argument))
	}
}

func (b *Base) writeAddParameterized(w *Writer) {
	base := b.Package.Info.Parameterization.BaseProvider.Name
	if address, version := RemoteProvider(b.Package); address != "" {
		writeAdd(w, base, address, version)
		return
	}
	writeAdd(w, base, unknownArguments)
	writeUnknownArgumentsNote(w)
}

func writeUnknownArgumentsNote(w *Writer) {
	w.Text("  ")
	w.Comment("# those that this package was generated with")
}

// RemoteProvider gives the Terraform provider that a parameterized package was generated from, or empty strings.
// A parameter is the base provider's own business, but this one can be read.
func RemoteProvider(pkg *model.Package) (address, version string) {
	if pkg.Info.Parameterization == nil {
		return "", ""
	}
	var parameter struct{ Remote struct{ URL, Version string } }
	_ = json.Unmarshal(pkg.Info.Parameterization.Parameter, &parameter) // It need not be JSON.
	remote := parameter.Remote
	if remote.URL == "" || remote.Version == "" || isOptionLike(remote.URL) || isOptionLike(remote.Version) {
		return "", ""
	}
	return remote.URL, remote.Version
}

// gitRevision is the tag or the commit behind the version that Pulumi gives a package from git.
func gitRevision(version string) string {
	if commit, ok := strings.CutPrefix(version, "0.0.0-x"); ok {
		return commit
	}
	if version == "" || version == "0.0.0" {
		return ""
	}
	return "v" + version
}

func withVersion(source, version string) string {
	if version == "" {
		return source
	}
	return source + "@" + version
}

// VersionOf is the version by which a command or a program asks for a package. It may be empty.
func (b *Base) VersionOf(pkg *model.Package) string {
	if pkg == b.Package && b.Options.IsUnreleased {
		return ""
	}
	return pkg.Version
}

// Release is the package's version, or "" if it is one that each package manager spells its own way.
func (b *Base) Release() string {
	version := b.VersionOf(b.Package)
	if strings.ContainsAny(version, "-+") {
		return ""
	}
	return version
}

// Pinned is a shell word that names a package and, after the separator, its release.
func (b *Base) Pinned(name, separator string) string {
	if b.Release() == "" {
		return ShellWord(name)
	}
	return ShellWord(name + separator + b.Release())
}

// ShellWord quotes a word where a shell would otherwise act on it.
func ShellWord(word string) string {
	isSpecial := func(r rune) bool { return !IsWordRune(r) && !strings.ContainsRune("@/.:=-", r) }
	if word == "" || word[0] == '=' || strings.ContainsFunc(word, isSpecial) {
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return word
}

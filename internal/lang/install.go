package lang

import (
	"encoding/json"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
)

func (s *sdk) Install() Code {
	if param := s.Package.Info.Parameterization; param != nil {
		return s.Code(func(w *Writer) { addPackage(w, param) })
	}
	return s.Code(s.printer.WriteInstall)
}

// addPackage writes the command that generates a parameterized package's SDK in the reader's project.
// The parameter is the base provider's own business, but a remote provider's address can be read.
func addPackage(w *Writer, param *schema.ParameterizationSpec) {
	var known struct{ Remote struct{ URL, Version string } }
	_ = json.Unmarshal(param.Parameter, &known) // it need not be JSON
	w.Text("pulumi package add ", ShellWord(param.BaseProvider.Name), " ")
	if remote := known.Remote; remote.URL != "" && remote.Version != "" {
		w.Text(ShellWord(remote.URL), " ", ShellWord(remote.Version))
		return
	}
	w.Text("ARGUMENTS  ")
	w.Comment("# ", "those that this package was generated with")
}

// Release is the package's version, or "" if it is one that each package manager spells its own way.
func (b *Base) Release() string {
	if strings.ContainsAny(b.Package.Version, "-+") {
		return ""
	}
	return b.Package.Version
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
	if strings.ContainsFunc(word, func(r rune) bool { return !IsWordRune(r) && !strings.ContainsRune("@/.=-", r) }) {
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return word
}

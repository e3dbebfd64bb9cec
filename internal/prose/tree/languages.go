package tree

import (
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/prose/ascii"
)

// Shell is the one name for the languages of command lines.
const Shell = "shell"

// otherTags maps the tags of code that is in none of Pulumi's languages to one name for each.
var otherTags = map[string]string{
	"js": "javascript",
	"sh": Shell, "bash": Shell, "zsh": Shell, "console": Shell, "shell-session": Shell,
	"text": "", "txt": "", "plain": "", "plaintext": "", "none": "",
}

// otherLabels holds the names that a capital first letter does not give.
var otherLabels = map[string]string{
	"javascript": "JavaScript", "fsharp": "F#", "json": "JSON", "xml": "XML", "html": "HTML", "css": "CSS",
	"sql": "SQL", "toml": "TOML", "ini": "INI", "powershell": "PowerShell", "vb": "Visual Basic", "macos": "macOS",
}

// Canonical returns the one name that nodes use for the language that a fence or a chooser names.
func Canonical(tag string) string {
	if language := languages.ByTag(tag); language != nil {
		return string(language.ID)
	}
	tag = strings.ToLower(tag)
	if name, ok := otherTags[tag]; ok {
		return name
	}
	return tag
}

// LanguageOfExtension returns the tag for code from a file whose name ends so, such as ".py".
func LanguageOfExtension(extension string) string {
	for _, language := range languages.List {
		if slices.Contains(language.Extensions, strings.ToLower(extension)) {
			return string(language.ID)
		}
	}
	return strings.TrimPrefix(extension, ".")
}

// IsPulumi reports whether a canonical name is that of a language that readers can choose.
func IsPulumi(name string) bool { return languages.ByID(lang.ID(name)) != nil }

// ServedBy returns the language whose readers can make do with code in another, or "".
func ServedBy(name string) string {
	for _, language := range languages.List {
		if slices.Contains(language.StandIns, name) {
			return string(language.ID)
		}
	}
	return ""
}

// Label returns the name of a language or a choice for readers.
func Label(name string) string {
	if language := languages.ByID(lang.ID(name)); language != nil {
		return language.Label
	}
	if known, ok := otherLabels[name]; ok {
		return known
	}
	if ascii.IsLetter(ascii.At(name, 0)) {
		return strings.ToUpper(name[:1]) + name[1:]
	}
	return name
}

// LabelAll returns the labels of several names as a list.
func LabelAll(names []string) string {
	all := make([]string, len(names))
	for i, name := range names {
		all[i] = Label(name)
	}
	return strings.Join(all, ", ")
}

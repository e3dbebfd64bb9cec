package prose

import (
	"slices"
	"strings"
)

var pulumiLanguages = []string{"python", "typescript", "go", "csharp", "java", "yaml"}

var aliases = map[string]string{
	"py": "python", "python3": "python", "ts": "typescript", "nodejs": "typescript", "js": "javascript",
	"golang": "go", "dotnet": "csharp", "cs": "csharp", "c#": "csharp", "yml": "yaml",
	"terraform": "hcl", "tf": "hcl",
	"sh": "shell", "bash": "shell", "zsh": "shell", "console": "shell", "shell-session": "shell",
	"text": "", "txt": "", "plain": "", "plaintext": "", "none": "",
}

// labels holds the names that a capital first letter does not give.
var labels = map[string]string{
	"typescript": "TypeScript", "javascript": "JavaScript", "csharp": "C#", "fsharp": "F#", "yaml": "YAML",
	"hcl": "HCL", "json": "JSON", "xml": "XML", "html": "HTML", "css": "CSS", "sql": "SQL", "toml": "TOML",
	"ini": "INI", "powershell": "PowerShell", "vb": "Visual Basic", "macos": "macOS",
}

// canonical returns the one name that this package uses for a language.
func canonical(language string) string {
	language = strings.ToLower(language)
	if name, ok := aliases[language]; ok {
		return name
	}
	return language
}

func isPulumi(language string) bool { return slices.Contains(pulumiLanguages, language) }

// label returns the name of a language or a choice for readers.
func label(name string) string {
	if known, ok := labels[name]; ok {
		return known
	}
	if isLetter(at(name, 0)) {
		return strings.ToUpper(name[:1]) + name[1:]
	}
	return name
}

func labelAll(names []string) string {
	all := make([]string, len(names))
	for i, name := range names {
		all[i] = label(name)
	}
	return strings.Join(all, ", ")
}

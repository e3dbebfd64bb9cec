package guess

import (
	"strings"

	"github.com/docgen/docgen/internal/lang/yaml"
	"github.com/docgen/docgen/internal/prose/tree"
)

// isData reports whether a fence holds YAML that is no program, such as a stack's config or a manifest.
func isData(fence *tree.Node) bool {
	return fence.Tag == string(yaml.ID) && !isYAMLProgram(fence.Text)
}

// isYAMLProgram looks for the first line that only a Pulumi program, or a part of one, would have.
func isYAMLProgram(code string) bool {
	if strings.HasPrefix(code, "apiVersion:") || strings.Contains(code, "\napiVersion:") {
		return false
	}
	inSection := false // the last line opened one of a program's top-level maps
	for line := range strings.Lines(code) {
		trimmed := strings.TrimSpace(line)
		key, value, _ := strings.Cut(trimmed, ": ")
		switch {
		case trimmed == "":
			continue
		case inSection && trimmed[0] != '-': // A kustomization has a list of resources.
			return true
		case key == "runtime" && value == "yaml", key == "type" && strings.Contains(value, ":"), strings.Contains(line, "fn::"):
			return true
		}
		name, rest, _ := strings.Cut(line, ":")
		isSection := name == "resources" || name == "variables" || name == "outputs"
		if isSection && strings.HasPrefix(rest, " {") {
			return true
		}
		inSection = isSection
	}
	return false
}

package scope

import (
	"regexp"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/render/diag"
)

// Meaning is what a name stands for. It is zero where the name is not a package's, or where that is unsure.
type Meaning struct {
	// Member is the member that the name stands for, or the enum of the value that it is meant for.
	Member *model.Member
	Value  *model.EnumValue

	// Lacking is the package, if the name is surely meant for one of its members or values and it has none.
	Lacking *Package
	// Name is then the name as written, or in full where an import gives its module.
	Name string
	// Nearest is then the likeliest correction of the part that is wrong, or "".
	Nearest string
}

// maxPathLength bounds the work for one name. No SDK has a longer one.
const maxPathLength = 1000

// addedWords matches what SDKs put around a member's name to name their helpers, which the index lacks.
var addedWords = regexp.MustCompile(`(args|dict|result|state|array|map|ptr|output|input|invoke|plain|init|type|enum|resource|functions|builder)$`)

// helperModules are in an SDK beside the schema's modules.
var helperModules = []string{"config", "types", "inputs", "outputs", "enums", "utilities", "internal"}

// Lookup says what a Name or a Call stands for.
func (s *Scope) Lookup(node *snippet.Node) Meaning {
	full, p := s.pathOf(node.Text)
	if p == nil || len(full) > maxPathLength {
		return Meaning{}
	}
	x := p.index()
	// The longest part of the path that exists, and the part after it, are where the name goes wrong.
	known, parts := p.root, strings.Split(full, ".")[1:]
	for len(parts) > 0 && x.has(known+"."+parts[0]) {
		known, parts = known+"."+parts[0], parts[1:]
	}
	found := x.symbols[known]
	switch {
	case len(parts) == 0 || found.value != nil:
		return Meaning{Member: found.Member, Value: found.value}
	case found.Member != nil && found.Member.IsEnum():
		return x.lackingValue(node, found.Member, parts[0], x.children[known])
	case found.Member != nil:
		return Meaning{Member: found.Member}
	case node.Kind == snippet.Call:
		meaning := x.lackingMember(known, parts)
		meaning.Name = node.Text
		if !strings.Contains(node.Text, ".") && x.dialect.fullPath == nil {
			meaning.Name = p.ImportName + full[len(p.root):]
		}
		return meaning
	}
	return x.lackingConstant(node, known, parts[0])
}

func (x *index) has(path string) bool {
	_, isParent := x.children[path]
	return isParent || x.symbols[path].Member != nil
}

func (x *index) lackingValue(node *snippet.Node, enum *model.Member, name string, names []string) Meaning {
	// Languages give enums methods and lower-case attributes of their own.
	if node.Kind == snippet.Call || name == strings.ToLower(name) || len(names) == 0 {
		return Meaning{Member: enum}
	}
	return Meaning{Member: enum, Lacking: x.Package, Nearest: Nearest(name, names)}
}

// lackingConstant is for Go, whose enum values stand beside their enum and start with its name.
func (x *index) lackingConstant(node *snippet.Node, module, name string) Meaning {
	if x.isHelper(name) {
		return Meaning{}
	}
	for end := len(name) - 1; end > 0; end-- {
		enum := x.symbols[module+"."+name[:end]]
		if enum.Member == nil || enum.value != nil {
			continue
		}
		if !enum.Member.IsEnum() || x.has(module+"."+name[:end]+"."+x.SDK.EnumName(enum.Member, enum.Member.Values[0])) {
			break
		}
		return x.lackingValue(node, enum.Member, name, x.children[module])
	}
	return Meaning{}
}

func (x *index) lackingMember(module string, parts []string) Meaning {
	wrong := parts[0]
	modules := append(strings.Split(module, ".")[1:], wrong)
	if x.handWritten[model.FoldName(modules[0])] || len(modules) == 1 && x.handWritten[""] ||
		slices.Contains(helperModules, strings.ToLower(wrong)) || x.isHelper(wrong) {
		return Meaning{}
	}
	isLast := len(parts) == 1 || len(parts) == 2 && strings.HasPrefix(parts[1], "Invoke")
	nearest := x.nearest(module, wrong)
	respelled := x.byFoldedPath[model.FoldName(module+strings.Join(parts, ""))]
	elsewhere := x.byLastPart[parts[len(parts)-1]]
	switch {
	case respelled != nil:
		return Meaning{Lacking: x.Package, Nearest: x.calledAs(respelled)}
	case elsewhere != nil && (isLast || nearest != ""):
		return Meaning{Lacking: x.Package, Nearest: x.calledAs(elsewhere)}
	// An unknown module may be one that the SDK's authors wrote by hand, or a variable that hides the package.
	case isLast && (nearest != "" || x.dialect.looksLikeMember.MatchString(wrong)):
		return Meaning{Lacking: x.Package, Nearest: nearest}
	}
	return Meaning{}
}

// calledAs is the qualified name by which a program makes a resource or calls a function.
func (x *index) calledAs(m *model.Member) string {
	name := x.SDK.QualifiedName(m)
	if m.Kind != model.KindResource {
		return name
	}
	last := strings.LastIndexByte(name, '.') + 1
	return name[:last] + x.dialect.constructorPrefix + name[last:]
}

// isHelper reports whether a name is a member's with words added, such as GetDropletResult, that the index lacks.
func (x *index) isHelper(name string) bool {
	if x.dialect.indexesClasses && strings.HasSuffix(name, "Args") {
		return false
	}
	stem := strings.TrimPrefix(model.FoldName(name), "awaitable")
	for {
		ending := addedWords.FindString(stem)
		if ending == "" || ending == stem {
			return false
		}
		stem = strings.TrimSuffix(stem, ending)
		if x.stems[stem] || x.stems[strings.Replace(stem, "lookup", "get", 1)] {
			return true
		}
	}
}

func (x *index) nearest(module, wrong string) string {
	name := Nearest(wrong, x.children[module])
	if m := x.symbols[module+"."+name].Member; m != nil && x.dialect.fullPath != nil {
		return x.SDK.QualifiedName(m)
	}
	return name
}

// Nearest returns the name that differs from a word only by case and marks, or else the likeliest misspelling, or "".
func Nearest(word string, names []string) string {
	folded := model.FoldName(word)
	for _, name := range names {
		if model.FoldName(name) == folded {
			return name
		}
	}
	return diag.Nearest(word, names)
}

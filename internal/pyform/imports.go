package pyform

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/snippet/scope"
)

// class is a class of an SDK, by the module that has it.
type class struct{ module, name string }

// imports keeps an example's imports in step with the classes that one form names.
type imports struct {
	*example
	added   map[string]string // the module of each class that needs a new import
	changes map[string]int    // how the number of uses of each word has changed
	// first has the first import of each package that is on lines of its own. New lines go below it.
	first map[string]snippet.Import
}

func newImports(e *example) *imports {
	im := &imports{example: e, added: map[string]string{}, changes: map[string]int{}, first: map[string]snippet.Import{}}
	for _, statement := range slices.Backward(e.file.Imports) {
		if _, isAlone := im.lines(statement); isAlone && len(statement.Names) > 0 {
			im.first[scope.FirstWord(cmp.Or(statement.From, statement.Names[0].Name))] = statement
		}
	}
	return im
}

// canName reports whether the example reaches a class, or can import it with no clash.
func (im *imports) canName(c class) bool {
	if c.name == "" {
		return false
	}
	_, importsPackage := im.first[scope.FirstWord(c.module)]
	return im.scope.Spelling(c.module, c.name) != "" || importsPackage
}

// name returns what the example writes for a class, which it imports if it must.
func (im *imports) name(c class) string {
	if name := im.scope.Spelling(c.module, c.name); name != "" {
		im.changes[scope.FirstWord(name)]++
		return name
	}
	isFree := im.uses[c.name] == 0 && !im.scope.IsBound(c.name)
	if isFree && cmp.Or(im.added[c.name], c.module) == c.module {
		im.added[c.name] = c.module
		return c.name
	}
	// The name means something else here, so the module is imported in its place.
	im.added[c.module] = ""
	return c.module + "." + c.name
}

// release notes that a dotted name is written once less.
func (im *imports) release(name string) { im.changes[scope.FirstWord(name)]-- }

// edits adds the imports that the form needs, and drops the names that only the other form used.
func (im *imports) edits() []edit {
	byModule := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(im.added)) {
		byModule[im.added[name]] = append(byModule[im.added[name]], name)
	}
	var edits []edit
	for _, statement := range im.file.Imports {
		if statement.From != "" && len(statement.Names) > 0 {
			edits = append(edits, im.editNames(statement, byModule[statement.From])...)
			delete(byModule, statement.From)
		}
	}
	for _, module := range byModule[""] {
		edits = append(edits, im.newLine(module, "import "+module))
	}
	delete(byModule, "")
	for _, module := range slices.Sorted(maps.Keys(byModule)) {
		edits = append(edits, im.newLine(module, "from "+module+" import "+strings.Join(byModule[module], ", ")))
	}
	return edits
}

func (im *imports) newLine(module, line string) edit {
	above := im.first[scope.FirstWord(module)]
	lines, _ := im.lines(above)
	indent, _ := indentAt(im.code, above.Start)
	return edit{snippet.Span{Start: lines.End, End: lines.End}, indent + line + "\n"}
}

// editNames rewrites the list of a "from module import" statement.
func (im *imports) editNames(statement snippet.Import, added []string) []edit {
	names := statement.Names
	list := snippet.Span{Start: names[0].Start, End: names[len(names)-1].End}
	separator := ", "
	if indent, startsLine := indentAt(im.code, list.Start); startsLine && im.code[statement.End-1] == ')' {
		separator = ",\n" + indent
	}
	var kept []string
	for _, name := range names {
		word := cmp.Or(name.Alias, name.Name)
		if im.uses[word] == 0 || im.uses[word]+im.changes[word] > 0 {
			kept = append(kept, im.code[name.Start:name.End])
		}
	}
	lines, isAlone := im.lines(statement)
	canDrop := isAlone && !strings.Contains(im.code[lines.Start:lines.End], "#")
	switch {
	case len(kept) == len(names) || !canDrop:
		if len(added) == 0 {
			return nil
		}
		return []edit{{snippet.Span{Start: list.End, End: list.End}, separator + strings.Join(added, separator)}}
	case len(kept)+len(added) > 0:
		return []edit{{list, strings.Join(append(kept, added...), separator)}}
	case lines.Start == statement.Start:
		return []edit{{lines, ""}}
	}
	return nil // An indented import may be the only statement of its block.
}

// lines returns the lines of an import, and reports whether they hold nothing else but a comment.
func (im *imports) lines(statement snippet.Import) (snippet.Span, bool) {
	indent, startsLine := indentAt(im.code, statement.Start)
	if !startsLine {
		return snippet.Span{}, false
	}
	rest, _, endsLine := strings.Cut(im.code[statement.End:], "\n")
	lines := snippet.Span{Start: statement.Start - len(indent), End: statement.End + len(rest) + 1}
	rest = strings.TrimSpace(rest)
	return lines, endsLine && (rest == "" || rest[0] == '#')
}

package scope

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/snippet/match"
)

// maxWildcards bounds the work for each name in code that imports all of a great many modules.
const maxWildcards = 32

// ambiguous is the path of a word that two imports bind.
const ambiguous = "?"

// Scope is what the names in one piece of code mean, by its own imports. It implements match.Names.
type Scope struct {
	// Misnamed lists the imports that are meant for a package, under a name that it does not have.
	// They count as imports of that package.
	Misnamed []Misnamed

	dialect   *dialect
	packages  []*Package
	imported  map[*Package]bool
	paths     map[string]string // of each word that is bound
	words     map[string]string // the reverse: a word for each of those paths
	wildcards []string          // the paths of the modules of which every name is bound
}

// Misnamed is an import of a package under a wrong name.
type Misnamed struct {
	Offset  int
	Written string
	Package *Package
}

// New binds a file's imports. If several packages have one import name, the first counts. Guides often leave
// imports out, so a package's usual alias counts too, unless the file has another use for that word.
func New(id lang.ID, file *snippet.File, packages []*Package) *Scope {
	s := &Scope{dialect: dialects[id], packages: packages, imported: map[*Package]bool{}, paths: map[string]string{}, words: map[string]string{}}
	for _, statement := range file.Imports {
		s.bindImport(statement)
	}
	assigned := map[string]bool{}
	for _, statement := range file.Statements {
		if statement.Variable != nil {
			assigned[statement.Variable.Text] = true
		}
	}
	for _, p := range packages {
		if p.alias != "" && !s.imported[p] && !assigned[p.alias] && s.paths[p.alias] == "" {
			s.bind(p.alias, p.root)
		}
	}
	return s
}

func (s *Scope) bindImport(statement snippet.Import) {
	from := ""
	if statement.From != "" {
		from, _ = s.importedPath(statement.From, statement.Start)
	}
	for _, name := range statement.Names {
		switch {
		case name.Name == "*":
			if len(s.wildcards) < maxWildcards {
				s.wildcards = append(s.wildcards, from)
			}
		case from != "":
			s.bind(cmp.Or(name.Alias, name.Name), from+"."+name.Name)
		default:
			s.bindModule(name)
		}
	}
}

func (s *Scope) bindModule(name snippet.ImportedName) {
	module, p := s.importedPath(name.Name, name.Start)
	switch {
	case name.Alias != "":
		s.bind(name.Alias, module)
	case !strings.Contains(name.Name, "/"):
		s.bind(FirstWord(name.Name), FirstWord(module)) // import a.b binds a
	case p != nil && module == p.root:
		s.bind(p.alias, module)
	default:
		s.bind(path.Base(name.Name), module)
	}
}

// importedPath returns the path of an imported module, and its package if it is one of the scope's.
func (s *Scope) importedPath(written string, offset int) (string, *Package) {
	for _, p := range s.packages {
		if rest, ok := s.dialect.rest(written, p.ImportName); ok && p.ImportName != "" {
			s.imported[p] = true
			return p.root + rest, p
		}
	}
	for _, p := range s.packages {
		// Most imports are plainly of other things, and need no pattern.
		if s.dialect.lookalike == "" || !strings.Contains(model.FoldName(written), model.FoldName(p.Schema.Name)) {
			continue
		}
		if found := p.lookalike().FindStringSubmatch(written); found != nil {
			rest, _ := s.dialect.rest(written, found[1])
			s.imported[p] = true
			s.Misnamed = append(s.Misnamed, Misnamed{offset, found[1], p})
			return p.root + rest, p
		}
	}
	return written, nil
}

func (s *Scope) bind(word, to string) {
	if earlier := s.paths[word]; earlier != "" && earlier != to {
		delete(s.words, earlier)
		s.paths[word] = ambiguous
		return
	}
	s.paths[word], s.words[to] = to, word
}

// IsBound reports whether an import gives a word a meaning.
func (s *Scope) IsBound(word string) bool { return s.paths[word] != "" }

// Spelling returns the shortest name by which the imports reach a path, or "".
func (s *Scope) Spelling(module, name string) string {
	if slices.Contains(s.wildcards, module) && !s.IsBound(name) {
		return name
	}
	full := module + "." + name
	for end := len(full); end > 0; end = strings.LastIndexByte(full[:end], '.') {
		if word, ok := s.words[full[:end]]; ok {
			return word + full[end:]
		}
	}
	return ""
}

// pathOf returns the path of a dotted name and its package, or nil if it belongs to none of the scope's.
func (s *Scope) pathOf(name string) (string, *Package) {
	word := FirstWord(name)
	if bound, ok := s.paths[word]; ok && s.dialect.fullPath == nil {
		return bound + name[len(word):], s.packageAt(bound)
	}
	for _, module := range slices.Backward(s.wildcards) {
		if p := s.packageAt(module); p != nil && p.index().symbols[module+"."+name].Member != nil {
			return module + "." + name, p
		}
	}
	for _, p := range s.packages {
		if s.dialect.fullPath == nil || s.dialect.needsImport && !s.imported[p] {
			continue
		}
		if full := s.dialect.fullPath(p, name); full != "" {
			return full, p
		}
	}
	for _, p := range s.packages {
		// C# and Java may write a name in full, with no import.
		if rest, ok := strings.CutPrefix(name, p.ImportName); ok && strings.Contains(p.ImportName, ".") && strings.HasPrefix(rest, ".") {
			return p.root + rest, p
		}
	}
	return "", nil
}

func (s *Scope) packageAt(full string) *Package {
	root := FirstWord(full)
	for _, p := range s.packages {
		if p.root == root {
			return p
		}
	}
	return nil
}

// Callee returns what a dotted name calls.
func (s *Scope) Callee(name string) match.Callee {
	full, p := s.pathOf(name)
	if p == nil {
		return match.Callee{}
	}
	found := p.index().symbols[full]
	if found.Member == nil || found.Member.IsEnum() {
		return match.Callee{}
	}
	return found.Callee
}

// Inputs returns the node whose items are a call's inputs, or nil.
func (s *Scope) Inputs(call *snippet.Node, callee match.Callee) *snippet.Node {
	m := callee.Member
	if m.IsOverlay {
		return nil
	}
	if s.dialect.inputsAt == nil {
		return call
	}
	at, ok := s.dialect.inputsAt[callKind{m.Kind, callee.Role}]
	if !ok || at >= len(call.Items) || call.Items[at].Key != nil || call.Items[at].Value.Kind != snippet.Dict {
		return nil
	}
	// Some SDKs take such a function's inputs one by one.
	if m.Positional || !s.PackageOf(m).SDK.NamesFields(m) {
		return nil
	}
	return call.Items[at].Value
}

// Key returns the name that an item spells out.
func (s *Scope) Key(node *snippet.Node, item snippet.Item) (string, bool) {
	switch {
	case item.Key == nil:
		return "", false
	case node.Kind == snippet.Call:
		return item.Key.Text, item.Key.Kind == snippet.Name
	}
	return item.Key.Text, slices.Contains(s.dialect.keyKinds, item.Key.Kind)
}

// IsOwnKeyword reports whether a call takes a keyword that is no input, as Python's take opts.
func (s *Scope) IsOwnKeyword(key string) bool { return slices.Contains(s.dialect.ownKeywords, key) }

// Field returns the field that a keyword or a key names, or nil.
func (s *Scope) Field(of match.Callee, key string) *model.Field {
	p := s.PackageOf(of.Member)
	return p.fields.Get(of, p.indexFields)[key]
}

// External returns the member of another of the scope's packages that a reference names, or nil.
func (s *Scope) External(ref *model.Ref) *model.Member {
	for _, p := range s.packages {
		if p.Schema.Name == ref.Package {
			return p.Schema.Member(ref.Kind, ref.Token)
		}
	}
	return nil
}

// PackageOf returns the package of a member that the scope has given out.
func (s *Scope) PackageOf(m *model.Member) *Package {
	return s.packages[slices.IndexFunc(s.packages, func(p *Package) bool { return p.Schema == m.Package })]
}

package pyform

import (
	"cmp"
	"slices"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet"
	"github.com/docgen/docgen/internal/snippet/match"
)

// maxWildcards bounds the work for each name in code with a great many "from module import *" lines.
const maxWildcards = 32

// Scope is what the names in one piece of Python mean, by its own imports. It implements match.Names.
type Scope struct {
	packages  []*Package
	paths     map[string]string // the full name of each word that is bound
	words     map[string]string // the reverse: a word for each of those full names
	wildcards []string          // the modules of which every name is bound
}

// NewScope binds a file's imports. Guides often leave imports out, so the usual alias of a package
// also counts, unless the file gives that word another meaning or imports the package in another way.
func NewScope(file *snippet.File, packages []*Package) *Scope {
	s := &Scope{packages: packages, paths: map[string]string{}, words: map[string]string{}}
	imported := map[string]bool{}
	for _, statement := range file.Imports {
		for _, name := range statement.Names {
			imported[firstWord(cmp.Or(statement.From, name.Name))] = true
			switch {
			case name.Name == "*" && len(s.wildcards) < maxWildcards:
				s.wildcards = append(s.wildcards, statement.From)
			case statement.From != "":
				s.bind(boundWord(name), statement.From+"."+name.Name)
			case name.Alias != "":
				s.bind(name.Alias, name.Name)
			default:
				s.bind(firstWord(name.Name), firstWord(name.Name))
			}
		}
	}
	assigned := map[string]bool{}
	for _, statement := range file.Statements {
		if statement.Variable != nil {
			assigned[statement.Variable.Text] = true
		}
	}
	for _, p := range packages {
		if !imported[p.importName] && !assigned[p.usualAlias] && s.paths[p.usualAlias] == "" {
			s.bind(p.usualAlias, p.importName)
		}
	}
	return s
}

func boundWord(name snippet.ImportedName) string { return cmp.Or(name.Alias, name.Name) }

func (s *Scope) bind(word, path string) {
	delete(s.words, s.paths[word])
	s.paths[word], s.words[path] = path, word
}

// Callee returns what a dotted name calls.
func (s *Scope) Callee(name string) match.Callee {
	word := firstWord(name)
	if path, ok := s.paths[word]; ok {
		return s.calleeAt(path + name[len(word):])
	}
	for _, module := range slices.Backward(s.wildcards) {
		if callee := s.calleeAt(module + "." + name); callee.Member != nil {
			return callee
		}
	}
	return match.Callee{}
}

func (s *Scope) calleeAt(path string) match.Callee {
	importName := firstWord(path)
	for _, p := range s.packages {
		if p.importName == importName {
			return p.callees()[path]
		}
	}
	return match.Callee{}
}

// Field returns the field that a keyword or a key names, or nil.
func (s *Scope) Field(of match.Callee, key string) *model.Field {
	p := s.packageOf(of.Member)
	return p.fields.Get(of, p.indexFields)[key]
}

// External returns the member of another package of the site that a reference names, or nil.
func (s *Scope) External(ref *model.Ref) *model.Member {
	for _, p := range s.packages {
		if p.schema.Name == ref.Package {
			return p.schema.Member(ref.Kind, ref.Token)
		}
	}
	return nil
}

// packageOf returns the package of a member that the scope has given out.
func (s *Scope) packageOf(m *model.Member) *Package {
	return s.packages[slices.IndexFunc(s.packages, func(p *Package) bool { return p.schema == m.Package })]
}

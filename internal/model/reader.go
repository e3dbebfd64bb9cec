package model

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/internal/credential"
	"github.com/docgen/docgen/render/diag"
)

// reader decodes members of one package. It is not safe for concurrent use.
type reader struct {
	pkg      *Package
	problems diag.List

	// namedTypes wait until every member is read, because only then is a type known to be an enum.
	namedTypes []*Type
	// methods has the token of each method of a resource, by the method's name.
	methods map[*Member]map[string]string

	// Schemas repeat themselves: four in five of Kubernetes' descriptions are copies. These let the
	// model keep one of each. A table of fixed size costs next to nothing where texts do not repeat.
	recentTexts [4096]string
	languages   map[string]map[string]schema.RawMessage
	modules     map[string]string // by a token without its name
}

func newReader(p *Package) *reader {
	return &reader{
		pkg:       p,
		methods:   map[*Member]map[string]string{},
		languages: map[string]map[string]schema.RawMessage{},
		modules:   map[string]string{},
	}
}

func (r *reader) report(severity diag.Severity, kind, path, hint, format string, args ...any) {
	r.problems = append(r.problems, diag.Diagnostic{
		Severity: severity, Kind: kind, Place: diag.Place{File: r.pkg.File, Path: path},
		Message: credential.Mask(fmt.Sprintf(format, args...)), Hint: hint,
	})
}

func (r *reader) errorf(path, format string, args ...any) {
	r.report(diag.Error, "invalid schema", path, "", format, args...)
}

// text returns a text that is safe to publish, in the memory of an equal one if that was seen lately.
func (r *reader) text(text string) string {
	if text == "" {
		return ""
	}
	recent := &r.recentTexts[xxhash.Sum64String(text)%uint64(len(r.recentTexts))]
	if *recent != text {
		*recent = credential.Mask(text)
	}
	return *recent
}

func (r *reader) doc(about subject, description, deprecation string) Doc {
	return newDoc(about, r.text(description), r.text(deprecation))
}

// language returns language sections that are safe to publish, in the memory of any equal ones.
func (r *reader) language(sections map[string]schema.RawMessage) map[string]schema.RawMessage {
	if len(sections) == 0 {
		return nil
	}
	var key string
	for _, name := range slices.Sorted(maps.Keys(sections)) {
		key += name + "\x00" + string(sections[name]) + "\x00"
	}
	if r.languages[key] == nil {
		r.languages[key] = publishableSections(sections)
	}
	return r.languages[key]
}

// module returns the module of a well-formed token.
func (r *reader) module(token string) string {
	prefix := token[:strings.LastIndex(token, ":")]
	module, known := r.modules[prefix]
	if !known {
		module = r.pkg.moduleOf(token)
		r.modules[prefix] = module
	}
	return module
}

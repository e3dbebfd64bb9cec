package scope

import (
	"regexp"
	"strings"
	"sync"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet/match"
)

// Package is the names of one package in one language. It is safe for concurrent use.
type Package struct {
	Schema *model.Package
	SDK    lang.SDK
	// ImportName is what programs import, such as pulumi_aws or @pulumi/aws.
	ImportName string

	dialect   *dialect
	root      string // the import name as one word, with which the package's paths start
	alias     string
	lookalike func() *regexp.Regexp
	index     func() *index
	fields    memo.Map[match.Callee, map[string]*model.Field]
}

// NewPackage takes a package and its SDK in a language for which Reads holds. The names are indexed when
// code first needs them.
func NewPackage(schema *model.Package, sdk lang.SDK) *Package {
	p := &Package{Schema: schema, SDK: sdk, dialect: dialects[sdk.ID()]}
	p.ImportName = nameOf(sdk.PackageNames(), p.dialect.importName)
	p.root = oneWord(p.ImportName)
	if p.root == "" {
		p.root = oneWord(schema.Name)
	}
	if p.dialect.aliasOf != nil {
		p.alias = p.dialect.aliasOf(p)
	}
	p.index = sync.OnceValue(func() *index { return newIndex(p) })
	p.lookalike = sync.OnceValue(func() *regexp.Regexp {
		name := strings.Join(strings.FieldsFunc(regexp.QuoteMeta(schema.Name), isJoiner), "[-_]?")
		return regexp.MustCompile("(?i)" + strings.ReplaceAll(p.dialect.lookalike, "NAME", strings.ToValidUTF8(name, "")))
	})
	return p
}

func isJoiner(r rune) bool { return r == '-' || r == '_' }

// oneWord keeps the dots of a name from being taken for those of a path.
func oneWord(name string) string { return strings.ReplaceAll(name, ".", "\x00") }

func nameOf(names []lang.Name, what string) string {
	for _, name := range names {
		if name.What == what {
			return name.Text
		}
	}
	return ""
}

// qualifiedAlias is the first word of the SDK's qualified names.
func qualifiedAlias(p *Package) string {
	for m := range p.Schema.Members() {
		if name := p.SDK.QualifiedName(m); name != "" {
			return FirstWord(name)
		}
	}
	return ""
}

func (p *Package) indexFields(of match.Callee) map[string]*model.Field {
	fields := map[string]*model.Field{}
	if p.dialect.takesSchemaKeys && of.Role == match.Object {
		for _, f := range of.Fields() {
			fields[f.Name] = f
		}
	}
	for _, f := range of.Fields() {
		fields[p.Key(f)] = f
	}
	return fields
}

// Key is a field's name in code, without the quotes or the @ that some need.
func (p *Package) Key(f *model.Field) string { return strings.Trim(p.SDK.FieldName(f), `"@`) }

// FirstWord returns what comes before the first dot of a name.
func FirstWord(dotted string) string {
	word, _, _ := strings.Cut(dotted, ".")
	return word
}

// restAfter makes a dialect's rest for paths whose parts have this separator.
func restAfter(separator string) func(path, importName string) (string, bool) {
	return func(path, importName string) (string, bool) {
		rest, ok := strings.CutPrefix(path, importName)
		if !ok || rest != "" && !strings.HasPrefix(rest, separator) {
			return "", false
		}
		return strings.ReplaceAll(rest, separator, "."), true
	}
}

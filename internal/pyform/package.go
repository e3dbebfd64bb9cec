package pyform

import (
	"strings"
	"sync"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/python"
	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/snippet/match"
)

// Package is the Python names of one package. It is safe for concurrent use.
type Package struct {
	schema *model.Package
	sdk    python.SDK

	importName, usualAlias string
	callees                func() map[string]match.Callee // by full name, such as "pulumi_aws.s3.Bucket"
	fields                 memo.Map[match.Callee, map[string]*model.Field]
}

// NewPackage takes a package and its Python SDK. The names are indexed when an example first needs them.
func NewPackage(schema *model.Package, sdk lang.SDK) *Package {
	p := &Package{schema: schema, sdk: python.SDKOf(sdk)}
	p.callees = sync.OnceValue(p.indexCallees)
	for m := range schema.Members() {
		if name := sdk.QualifiedName(m); name != "" {
			p.importName, p.usualAlias = firstWord(p.sdk.Module(m)), firstWord(name)
			break
		}
	}
	return p
}

func (p *Package) indexCallees() map[string]match.Callee {
	callees := map[string]match.Callee{}
	for m := range p.schema.Members() {
		// The schema does not say what an overlay takes, as it is written by hand.
		if !p.sdk.Generates(m) || m.IsEnum() {
			continue
		}
		add := func(name string, role match.Role) {
			if name != "" {
				callees[p.sdk.Module(m)+"."+name] = match.Callee{Member: m, Role: role}
			}
		}
		switch m.Kind {
		case model.KindResource:
			add(p.sdk.Name(m), match.Inputs)
			add(p.sdk.Name(m)+".get", match.Lookup)
			add(p.sdk.ArgsClass(m), match.Arguments)
		case model.KindFunction:
			for _, name := range p.sdk.Names(m) {
				add(name, match.Inputs)
			}
		case model.KindType:
			add(p.sdk.InputClass(m, model.KindResource), match.Object)
			add(p.sdk.InputClass(m, model.KindFunction), match.Object)
		}
	}
	return callees
}

func (p *Package) indexFields(of match.Callee) map[string]*model.Field {
	fields := map[string]*model.Field{}
	if of.Role == match.Object {
		// An SDK also sends on a dict whose keys are spelled as the schema spells them.
		for _, f := range of.Fields() {
			fields[f.Name] = f
		}
	}
	for _, f := range of.Fields() {
		fields[p.sdk.FieldName(f)] = f
	}
	return fields
}

func firstWord(dotted string) string {
	word, _, _ := strings.Cut(dotted, ".")
	return word
}

//go:build conformance

package conformance

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/chroma/v2"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// claimWriter walks over all that pages show of a package, and sorts the claims into programs.
type claimWriter struct {
	*project
	prover prover
	scopes map[string][]*part
	count  int
}

// maxClaims is the most in one program. pyright gives up on a file with many thousands.
const maxClaims = 1000

func claimsBy(newProver func(*project) prover) func(*project) []program {
	return func(p *project) []program {
		w := &claimWriter{project: p, prover: newProver(p), scopes: map[string][]*part{}}
		outputClasses := w.outputClasses()
		for m := range p.shownMembers() {
			if m.Kind == model.KindType {
				// No output names a type that is only read from configuration.
				w.addType(m, cmp.Or(outputClasses[m], w.prover.outputClass(m, strings.ToUpper(m.Name[:1])+m.Name[1:])))
			} else {
				w.addCallable(m)
			}
		}
		var programs []program
		for _, scope := range slices.Sorted(maps.Keys(w.scopes)) {
			head, foot := w.prover.frame(scope)
			around := func(text string) program {
				return program{{kind: kindFrame, about: "the frame of " + scope, text: text}}
			}
			for claims := range slices.Chunk(w.scopes[scope], maxClaims) {
				programs = append(programs, slices.Concat(around(head), claims, around(foot)))
			}
		}
		return programs
	}
}

func (w *claimWriter) add(kind partKind, m *model.Member, class, about, claim string) {
	if claim == "" || kind == kindControl && !w.spoilClaims {
		return
	}
	w.count++
	scope := w.prover.scope(m, class)
	text := strings.ReplaceAll(claim, "§", fmt.Sprint("claim", w.count))
	w.scopes[scope] = append(w.scopes[scope], &part{kind: kind, about: m.Token + " " + about, text: text})
}

func (w *claimWriter) addType(m *model.Member, outputClass string) {
	class := w.sdk.QualifiedName(m)
	for _, name := range slices.Compact([]string{class, w.sdk.QualifiedNameIn(m, lang.DictForm)}) {
		w.add(kindClaim, m, class, "name", w.prover.typeName(m, name))
		w.add(kindControl, m, class, "with a wrong name", w.prover.typeName(m, name+"x"))
	}
	for _, value := range m.Values {
		if name := w.sdk.EnumName(m, value); name != "" {
			w.add(kindClaim, m, class, "member "+name, w.prover.enumMember(m, name))
			w.add(kindControl, m, class, "with a wrong member", w.prover.enumMember(m, name+"x"))
		}
	}
	for _, f := range m.Fields {
		name := w.sdk.FieldName(f)
		// An input class may lack a field, whose type is then shown as the output class has it.
		if w.sdk.Printer().CanSet(f) {
			isOutput := class == outputClass && w.sdk.FieldTypes(f).Output != nil
			w.addField(shownField{Field: f, class: class, name: name, typ: w.sdk.FieldTypes(f).Exact, isOutput: isOutput})
		}
		if typ := w.sdk.FieldTypes(f).Output; typ != nil {
			w.addField(shownField{Field: f, class: outputClass, name: name, typ: typ, isOutput: true})
		}
	}
	if definer, ok := w.prover.(definitionProver); ok {
		for _, block := range blocksWithRole(w.sdk.Blocks(m), lang.Definition) {
			for _, claim := range definer.definitions(m, block) {
				w.add(kindClaim, m, class, "definition "+block.Title, claim)
			}
		}
	}
}

var resultClass = regexp.MustCompile(`[\w.]*Result\d*`)

// addCallable adds a resource, a function or a method. The classes that hold its fields are those that its signatures name.
func (w *claimWriter) addCallable(m *model.Member) {
	if slices.ContainsFunc(w.sdk.Blocks(m), elidesType) {
		return
	}
	calls, lookups := w.addSignatures(m, w.sdk.Blocks(m)), w.addSignatures(m, w.sdk.Lookup(m))
	if len(calls) == 0 {
		panic("cannot read the signatures of " + m.Token)
	}
	if !w.sdk.NamesFields(m) {
		return
	}
	last := calls[len(calls)-1]
	if m.Positional {
		w.addPositionalInputs(m, last)
	} else {
		w.addInputs(m.Inputs, w.prover.classIn(m, parameterType(calls, "args")))
	}
	if len(lookups) > 0 {
		w.addInputs(m.State, w.prover.classIn(m, parameterType(lookups, "state")))
	}
	outputs, class := m.Outputs, w.sdk.QualifiedName(m)
	if m.ID != nil {
		outputs = append([]*model.Field{m.ID}, outputs...)
	}
	if m.Kind == model.KindFunction {
		class = w.prover.classIn(m, resultClass.FindString(last.result))
	}
	// A method that returns its one output itself has no class for it.
	if class != "" {
		for _, f := range outputs {
			w.addField(shownField{Field: f, class: class, name: w.sdk.FieldName(f), typ: w.sdk.FieldTypes(f).Exact, isOutput: true})
		}
	}
	if m.Returns != nil {
		w.addResult(m, calls)
	}
}

// elidesType reports whether a block leaves out a type that the schema does not prove.
func elidesType(block lang.Block) bool {
	return slices.ContainsFunc(block.Code, func(token lang.Token) bool { return token.Type == chroma.Comment && token.Text == lang.Elision })
}

func (w *claimWriter) addSignatures(m *model.Member, blocks []lang.Block) (all []signature) {
	class := w.sdk.QualifiedName(m)
	for _, block := range blocksWithRole(blocks, lang.Signature) {
		for _, s := range w.prover.grammar().signatures(block.Code) {
			all = append(all, s)
			w.add(kindClaim, m, class, "signature", w.prover.signature(m, s, block.Code))
			s.parameters = append([]parameter{{name: "extra", typ: w.prover.wrongType()}}, s.parameters...)
			w.add(kindControl, m, class, "with a wrong signature", w.prover.signature(m, s, block.Code))
		}
	}
	return all
}

func (w *claimWriter) addInputs(fields []*model.Field, class string) {
	for _, f := range fields {
		w.addField(shownField{Field: f, class: class, name: w.sdk.FieldName(f), typ: w.sdk.FieldTypes(f).Exact})
	}
}

// addPositionalInputs claims a signature that is made of the listed inputs.
func (w *claimWriter) addPositionalInputs(m *model.Member, s signature) {
	var code lang.Code // whose tokens link the names in the signature
	for _, block := range w.sdk.Blocks(m) {
		code = append(code, block.Code...)
	}
	s.parameters = slices.Clone(s.parameters)
	// Go's context comes before the inputs.
	first := slices.IndexFunc(s.parameters, func(p parameter) bool { return p.typ != "*pulumi.Context" })
	for i, f := range m.Inputs {
		s.parameters[first+i].name, s.parameters[first+i].typ = w.sdk.FieldName(f), w.sdk.FieldTypes(f).Exact.String()
	}
	w.add(kindClaim, m, w.sdk.QualifiedName(m), "inputs", w.prover.signature(m, s, code))
}

// addResult needs no compiler: a result's type is right if a signature that compiles has it.
func (w *claimWriter) addResult(m *model.Member, calls []signature) {
	shown := w.sdk.ResultType(m).String()
	// A page gives the schema's own type where it cannot know the SDK's.
	if shown == lang.Neutral(m.Returns).String() && strings.HasSuffix(calls[0].result, "<?>") {
		return
	}
	for _, s := range calls {
		if strings.Contains(strings.ToLower(s.result), strings.ToLower(shown)) {
			return
		}
	}
	w.resultFaults = append(w.resultFaults, fmt.Sprintf("%s returns %s, which no signature does", m.Token, shown))
}

// isNeutralUnion reports whether a type is in the schema's words, which claim nothing of the SDK.
func isNeutralUnion(typ lang.Code) bool { return strings.Contains(typ.String(), " or ") }

func (w *claimWriter) addField(f shownField) {
	if isNeutralUnion(f.typ) {
		return
	}
	about := "input " + f.Name
	if f.isOutput {
		about = "output " + f.Name
	}
	w.add(kindClaim, f.Owner, f.class, about, w.prover.field(f))

	misnamed, mistyped := f, f
	misnamed.name, mistyped.typ = "misspelled", lang.Code{{Text: w.prover.wrongType()}}
	w.add(kindControl, f.Owner, f.class, about+" with a wrong name", w.prover.field(misnamed))
	// These kinds take any value in some languages.
	if f.Type.Kind != model.Any && f.Type.Kind != model.JSON && f.Type.Kind != model.Union {
		w.add(kindControl, f.Owner, f.class, about+" with a wrong type", w.prover.field(mistyped))
	}
}

// outputClasses finds the classes by which the types of outputs name object types.
func (w *claimWriter) outputClasses() map[*model.Member]string {
	classes := map[*model.Member]string{}
	note := func(code lang.Code) {
		for _, token := range code {
			if token.Member != nil && token.Member.Kind == model.KindType && classes[token.Member] == "" {
				classes[token.Member] = w.prover.outputClass(token.Member, lastName(token.Text))
			}
		}
	}
	for m := range w.shownMembers() {
		for _, f := range m.Outputs {
			note(w.sdk.FieldTypes(f).Exact)
		}
		for _, f := range m.Fields {
			note(w.sdk.FieldTypes(f).Output)
		}
		if m.Returns != nil {
			note(w.sdk.ResultType(m))
		}
	}
	return classes
}

package lang

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/model"
)

// printer is what sets one language apart.
type printer interface {
	typePrinter
	valuePrinter

	// locate says where a member lives and what it is called. Callers go through sdk.place.
	locate(m *model.Member) place
	qualifiedName(m *model.Member) string
	names(m *model.Member) []string
	fieldName(f *model.Field) string
	enumName(m *model.Member, v *model.EnumValue) string

	install(w *writer)
	importLine(w *writer, c claim)

	constructor(w *writer, m *model.Member)
	lookup(w *writer, m *model.Member)
	function(w *writer, m *model.Member, form call)
	// program writes an example, all but its imports.
	program(w *writer, steps []*step)
	// refer claims the import that a member needs, and returns what a program writes before its name.
	refer(w *writer, m *model.Member) string
}

// methodPrinter is a language in which a program can call a resource's methods.
type methodPrinter interface {
	method(w *writer, m *model.Member)
}

// place is a member's module and name in one language.
type place struct{ module, name string }

// call is a way to call a function.
type call uint8

const (
	direct    call = iota // takes plain values and waits for the result
	viaOutput             // takes Inputs and returns an Output
)

var callTitles = [...]string{direct: "Direct form", viaOutput: "Output form"}

// sdk holds what all languages do alike.
type sdk struct {
	*catalog
	id      ID
	printer printer

	places     memo.Map[*model.Member, place]
	modules    memo.Map[string, string]
	primitives memo.Map[primitiveUse, Code]
	enumNames  memo.Map[*model.EnumValue, string]
}

func (s *sdk) ID() ID { return s.id }

func (s *sdk) Install() Code {
	if param := s.pkg.Info.Parameterization; param != nil {
		return s.code(func(w *writer) { addPackage(w, param) })
	}
	return s.code(s.printer.install)
}

// addPackage writes the command that generates a parameterized package's SDK in the reader's project.
// The parameter is the base provider's own business, but a remote provider's address can be read.
func addPackage(w *writer, param *schema.ParameterizationSpec) {
	var known struct{ Remote struct{ URL, Version string } }
	_ = json.Unmarshal(param.Parameter, &known) // it need not be JSON
	w.text("pulumi package add ", shellWord(param.BaseProvider.Name), " ")
	if remote := known.Remote; remote.URL != "" && remote.Version != "" {
		w.text(shellWord(remote.URL), " ", shellWord(remote.Version))
		return
	}
	w.text("ARGUMENTS  ")
	w.comment("# ", "those that this package was generated with")
}

func (s *sdk) Has(m *model.Member) bool {
	if _, hasMethods := s.printer.(methodPrinter); m.Receiver != nil && (!hasMethods || !s.Has(m.Receiver)) {
		return false
	}
	return !m.IsOverlay || len(m.OverlayLanguages) == 0 || slices.Contains(m.OverlayLanguages, s.id.Section())
}

func (s *sdk) Import(m *model.Member) Code {
	if p, ok := s.printer.(*pythonPrinter); ok && m.Kind == model.KindType {
		return p.importType(m)
	}
	if m.Receiver != nil {
		m = m.Receiver
	}
	return s.code(func(w *writer) {
		s.printer.refer(w, m)
		w.imports(w.claims)
	})
}

func (s *sdk) place(m *model.Member) place {
	return s.places.Get(m, func(m *model.Member) place {
		at := s.printer.locate(m)
		at.module = s.modules.Get(at.module, strings.Clone) // one copy for all of its members
		return at
	})
}

func (s *sdk) Name(m *model.Member) string { return s.place(m).name }

func (s *sdk) QualifiedName(m *model.Member) string {
	if m.Receiver != nil {
		return s.printer.qualifiedName(m.Receiver) + "." + s.Name(m)
	}
	return s.printer.qualifiedName(m)
}

func (s *sdk) Names(m *model.Member) []string {
	names := []string{s.Name(m)}
	if m.Receiver == nil && !m.IsEnum() {
		for _, name := range s.printer.names(m) {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

func (s *sdk) FieldName(f *model.Field) string { return s.printer.fieldName(f) }

func (s *sdk) FieldType(f *model.Field) Code {
	if s.id == Go && f == f.Owner.ID {
		return s.code(func(w *writer) { w.text("pulumi.IDOutput") })
	}
	u := s.fieldUse(f)
	if t := f.Type; t.Kind <= model.JSON && f.Const == nil {
		// Most fields are primitives, whose spelling does not depend on their home.
		u.home = nil
		return s.primitives.Get(primitiveUse{t.Kind, t.Plain, u}, func(primitiveUse) Code {
			return s.code(func(w *writer) { w.typ(t, u) })
		})
	}
	return s.code(func(w *writer) { w.typ(f.Type, u) })
}

type primitiveUse struct {
	kind  model.TypeKind
	plain bool
	use
}

func (s *sdk) ResultType(m *model.Member) Code {
	if m.Returns == nil {
		return nil
	}
	return s.code(func(w *writer) { w.typ(m.Returns, use{home: m}) })
}

func (s *sdk) EnumName(m *model.Member, v *model.EnumValue) string {
	return s.enumNames.Get(v, func(v *model.EnumValue) string {
		if name := s.printer.enumName(m, v); name == identifier(name) {
			return name
		}
		return ""
	})
}

func (s *sdk) Blocks(m *model.Member) []Block {
	python, isPython := s.printer.(*pythonPrinter)
	switch {
	case !s.Has(m):
		return nil
	case m.Kind == model.KindType && isPython:
		return python.definitions(m)
	case m.Kind == model.KindType:
		return nil
	case m.Receiver != nil:
		return []Block{s.block(Signature, AnyForm, "", func(w *writer) { s.printer.(methodPrinter).method(w, m) })}
	case m.Kind == model.KindFunction && len(s.calls(m)) == 0:
		return nil
	}
	forms := []Form{AnyForm}
	if isPython {
		forms = python.forms(m)
	}
	var blocks []Block
	steps := s.example(m)
	for _, form := range forms {
		if m.Kind == model.KindResource {
			blocks = append(blocks, s.block(Signature, form, "", func(w *writer) { s.printer.constructor(w, m) }))
		} else {
			blocks = append(blocks, s.functionBlocks(m, form)...)
		}
		blocks = append(blocks, s.exampleBlock(form, steps))
	}
	return blocks
}

func (s *sdk) Lookup(m *model.Member) []Block {
	// A hand-written resource need not have the generated look-up.
	if !m.IsCustom() || m.IsOverlay {
		return nil
	}
	return []Block{s.block(Signature, AnyForm, "", func(w *writer) { s.printer.lookup(w, m) })}
}

func (s *sdk) functionBlocks(m *model.Member, form Form) []Block {
	var blocks []Block
	calls := s.calls(m)
	for _, c := range calls {
		title := ""
		if len(calls) > 1 {
			title = callTitles[c]
		}
		blocks = append(blocks, s.block(Signature, form, title, func(w *writer) { s.printer.function(w, m, c) }))
	}
	return blocks
}

func (s *sdk) block(role Role, form Form, title string, write func(*writer)) Block {
	return Block{Role: role, Form: form, Title: title, Code: s.code(func(w *writer) {
		w.form = form
		write(w)
	})}
}

func (s *sdk) exampleBlock(form Form, steps []*step) Block {
	// The imports come first, but only the body knows what they are.
	var claimed []claim
	body := s.code(func(w *writer) {
		w.form, w.inProgram = form, true
		s.printer.program(w, steps)
		claimed = slices.Clone(w.claims)
	})
	slices.SortFunc(claimed, func(a, b claim) int { return strings.Compare(a.path, b.path) })
	return s.block(Example, form, "", func(w *writer) {
		if s.id == Go {
			goHeader(w, claimed)
		} else {
			w.imports(claimed)
		}
		if len(w.buf) > 0 {
			w.text("\n\n")
		}
		w.append(body)
	})
}

// calls lists the forms of a function. Its example and its list of inputs show the last.
func (s *sdk) calls(m *model.Member) []call {
	hasOutputForm := m.HasResult()
	switch s.id {
	case YAML:
		return []call{direct}
	case Java:
		hasOutputForm = true
	case TypeScript:
		hasOutputForm = hasOutputForm || m.OutputOnly
	case Go:
		hasOutputForm = hasOutputForm && !s.settings(m.Package).golang.DisableFunctionOutputVersions
	}
	var calls []call
	if !m.OutputOnly {
		calls = append(calls, direct)
	}
	if hasOutputForm {
		calls = append(calls, viaOutput)
	}
	return calls
}

func (s *sdk) usualCall(m *model.Member) call {
	if slices.Contains(s.calls(m), viaOutput) {
		return viaOutput
	}
	return direct
}

// resultFields are the fields of a function's result, whether it is inline or a named object.
func resultFields(m *model.Member) (fields []*model.Field, isObject bool) {
	if m.Returns != nil && m.Returns.Kind == model.Object {
		return m.Returns.Member.Fields, true
	}
	return m.Outputs, m.HasOutputs
}

// liftedResult is the one field that a method returns in place of its result object, or nil.
func liftedResult(m *model.Member, enabled bool) *model.Field {
	if fields, _ := resultFields(m); enabled && len(fields) == 1 && !m.ReturnsPlain {
		return fields[0]
	}
	return nil
}

func anyRequired(fields []*model.Field) bool {
	return slices.ContainsFunc(fields, func(f *model.Field) bool { return f.Required })
}

// optionsType names a resource's options, in the languages that tell components from the rest.
func optionsType(m *model.Member) string {
	return pick(m.IsComponent, "ComponentResourceOptions", "CustomResourceOptions")
}

// release is the package's version, unless it is one that each package manager spells its own way.
func (s *sdk) release() string {
	return pick(strings.ContainsAny(s.pkg.Version, "-+"), "", s.pkg.Version)
}

// pinned is a shell word that names a package and, after sep, its release.
func (s *sdk) pinned(name, sep string) string {
	return shellWord(pick(s.release() == "", name, name+sep+s.release()))
}

func pick[T any](cond bool, yes, no T) T {
	if cond {
		return yes
	}
	return no
}

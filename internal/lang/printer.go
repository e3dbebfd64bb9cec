package lang

import "github.com/docgen/docgen/internal/model"

// Printer is what sets one language apart. A printer embeds the Base that it is given, which has the
// usual answer for many of these methods.
type Printer interface {
	Namer
	TypePrinter
	ValuePrinter
	CodePrinter

	// Knows says how much the schema proves of a member that is not an overlay.
	Knows(m *model.Member) Knowledge
	// KnowsResult reports whether the schema proves the type that a function's Returns has in the SDK.
	KnowsResult(m *model.Member) bool
	// KnowsUnion reports whether the schema proves how the SDK spells a union at a position.
	KnowsUnion(union *model.Type, u Use) bool
	// KnowsOptional reports whether the SDK has a usable type for an optional member of another package.
	KnowsOptional(t *model.Type, u Use) bool
	// KnowsGuessed says how much a token alone proves of a member of a package that the site lacks: its
	// whole name, its name without the module, or nothing.
	KnowsGuessed(m *model.Member) Knowledge
	// Counts is the usage that the generator records for the types at a place of a resource, a function or a method.
	Counts(owner *model.Member, place Usage) Usage
	// Calls lists the ways to call a function. Its example and its list of inputs show the last.
	Calls(m *model.Member) []Call
	// InputUse is the position of the inputs of a resource, a method or one way to call a function.
	InputUse(m *model.Member, c Call) Use
	// ArgsUsage is the places from which an object type gets an input class whose fields take Outputs.
	ArgsUsage() Usage
	// CanSet reports whether the input class of an object type has the field.
	CanSet(f *model.Field) bool
	// IsRequired reports whether a field is required at a position.
	IsRequired(f *model.Field, u Use) bool
	// HasForms reports whether this package's inputs can be written in the dict form as well.
	HasForms() bool
	// Forms lists the forms in which the inputs of a resource or a function differ, or else AnyForm.
	Forms(m *model.Member) []Form
}

// Namer says what a language calls things.
type Namer interface {
	// Locate says where a member lives and what it is called. Base.Location remembers its answers.
	Locate(m *model.Member) Location
	// Module is where a member lives below the root of its package.
	Module(m *model.Member) string
	PackageNames() []Name
	QualifiedName(m *model.Member, form Form) string
	// OtherNames lists the names of a resource, a function or an object type, beside the one from Locate.
	// A function's Output form comes first, if it has a name of its own.
	OtherNames(m *model.Member) []Name
	FieldName(f *model.Field) string
	// NameEnumValue names a value of an enum, or returns "". Base.EnumName remembers its answers.
	NameEnumValue(m *model.Member, v *model.EnumValue) string
}

// CodePrinter writes a language's commands, signatures and programs.
type CodePrinter interface {
	// IsPublished reports whether the schema gives a sign that WriteInstall names something of its author's.
	IsPublished() bool
	WriteInstall(w *Writer)
	// Refer claims the import that a member needs, and returns what a program writes before its name.
	Refer(w *Writer, m *model.Member) string
	WriteImportLine(w *Writer, c Claim)
	// WriteImport writes what brings a member into a program.
	WriteImport(w *Writer, m *model.Member)
	// WriteHeader writes what comes before the body of a program, which has made those claims.
	WriteHeader(w *Writer, claims []Claim)

	WriteConstructor(w *Writer, m *model.Member)
	WriteFunction(w *Writer, m *model.Member, c Call)
	// WriteProgram writes the body of an example.
	WriteProgram(w *Writer, steps []*Step)
	// Definitions gives the classes of a type, in a language that shows them.
	Definitions(m *model.Member) []Block
}

// LookupPrinter is the printer of a language in which a program can read an existing resource by its ID.
type LookupPrinter interface {
	WriteLookup(w *Writer, m *model.Member)
}

// MethodPrinter is the printer of a language in which a program can call a resource's methods.
type MethodPrinter interface {
	WriteMethod(w *Writer, m *model.Member)
}

// Location is a member's module and name in one language.
type Location struct{ Module, Name string }

// Call is a way to call a function.
type Call uint8

// The ways to call a function.
const (
	Direct    Call = iota // takes plain values and waits for the result
	ViaOutput             // takes Inputs and returns an Output
)

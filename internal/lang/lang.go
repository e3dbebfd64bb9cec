// Package lang says what each language's SDK calls things: names, types, signatures and examples.
//
// It has the SDK interface, which pages are made from, and the walks over types and example values that all
// languages share. What sets a language apart is its Printer, in a package below this one. The package
// languages lists them.
package lang

import (
	"strings"

	"github.com/alecthomas/chroma/v2"

	"github.com/docgen/docgen/internal/model"
)

// ID names a language as the data-lang page hook and docgen.yaml do.
type ID string

// Token is a piece of generated code. If it names a type or a resource, Member or Ref says which.
type Token struct {
	Type   chroma.TokenType
	Text   string
	Member *model.Member
	Ref    *model.Ref
}

// Code is generated code, ready to highlight without a lexer. It may be shared, and must not be changed.
type Code []Token

func (c Code) String() string {
	if len(c) == 1 {
		return c[0].Text
	}
	size := 0
	for _, token := range c {
		size += len(token.Text)
	}
	var text strings.Builder
	text.Grow(size)
	for _, token := range c {
		text.WriteString(token.Text)
	}
	return text.String()
}

// Role is what a block of code shows. Its values are the data-code page hook.
type Role string

// The roles.
const (
	Signature  Role = "signature"
	Definition Role = "definition"
	Example    Role = "example"
)

// Form is a way to write Python inputs. Its values are the data-form page hook.
type Form string

// The forms. AnyForm is for other languages, and for Python where both forms are the same.
const (
	AnyForm   Form = ""
	ClassForm Form = "class"
	DictForm  Form = "dict"
)

// Block is a block of generated code.
type Block struct {
	Role Role
	Form Form
	// Title tells blocks of one role and form apart, such as "Output class". It may be empty.
	Title string
	Code  Code
	// AllInputs marks the second example, which sets every input. A member has none if it would equal the first.
	AllInputs bool
	// Partial marks an example in which a comment stands for something required, so that it may not compile.
	Partial bool
}

// Options adjusts the SDKs of one package.
type Options struct {
	// InputTypes overrides the schema's language.python.inputTypes.
	InputTypes string
	// Referenced finds the package, at the version, that a reference names. Its own language sections then
	// give the names of its types. Referenced may be nil, and may return nil.
	Referenced func(ref *model.Ref) *model.Package
	// Install holds the install commands that the site's author gives.
	Install map[ID]string
	// AddArguments follow "pulumi package add" where a project says how it adds the package.
	AddArguments []string
	// Committed is what the SDKs in the package's repository show of this release.
	Committed Committed
	// IsUnreleased means that the package has gone on from its version, so that no command may name that.
	IsUnreleased bool
}

// Name is a name that programs use, with the words for what it names, such as "import path".
type Name struct{ What, Text string }

// SDK describes one package in one language. It is safe for concurrent use.
type SDK interface {
	ID() ID
	Language() *Language
	// Printer is for the language's own package, which may offer more than this interface does.
	Printer() Printer
	// HasForms reports whether this package's inputs can be written in the dict form as well.
	HasForms() bool
	// Install is the shell command, or the build file's lines, that add the SDK to a project.
	// It is nil if the schema gives no sign of where the SDK comes from.
	Install() Code
	// PackageNames lists the names by which programs install and import the package.
	PackageNames() []Name

	// HasOwnRules reports whether the SDK is hand-written or very old, so that docgen knows none of its names.
	HasOwnRules() bool
	// Has reports whether the SDK has the member. An overlay or a method may be missing from some.
	Has(m *model.Member) bool
	// Generates reports whether the schema proves what the SDK calls the member. It does not for an overlay, a
	// type that only overlays reach, or a type without a class. Such a member has no code and no names here.
	Generates(m *model.Member) bool
	// NamesFields reports whether the schema also proves what the SDK calls the member's fields. If it does not,
	// the member has no example, and its fields have the schema's names and neutral types.
	NamesFields(m *model.Member) bool

	// Import is the code that brings the member into a program. It is nil where none is needed.
	Import(m *model.Member) Code
	// Name is the member's unqualified name: ring_bell for a method, LookupVolume for a function.
	// It is the schema's name for a member that is not generated.
	Name(m *model.Member) string
	// QualifiedName is the member's name as a program writes it, such as kubernetes.helm.v4.Chart.
	// It is "" if programs have no name for it.
	QualifiedName(m *model.Member) string
	// QualifiedNameIn is QualifiedName for one form, which names an object type's dict or its class.
	QualifiedNameIn(m *model.Member, form Form) string
	// Names lists every unqualified name that the SDK gives the member: Lid, LidArgs, LidArgsDict.
	Names(m *model.Member) []string
	// MemberNames lists the member's module and names. They leave out what PackageNames has.
	MemberNames(m *model.Member) []Name
	// EnumName is the name of the enum's member for a value, or "" where the language has none.
	EnumName(m *model.Member, v *model.EnumValue) string

	// FieldName is the field's name.
	FieldName(f *model.Field) string
	// IsRequired reports whether the field is required in this SDK, which may differ from the schema.
	IsRequired(f *model.Field) bool
	// FieldTypes spells the field's type.
	FieldTypes(f *model.Field) *FieldTypes
	// ResultType is the type of a function's Returns.
	ResultType(m *model.Member) Code

	// Blocks gives a resource's constructors and examples, a function's signatures and examples, a
	// method's signatures, or a type's definitions. It is empty where the SDK has none.
	Blocks(m *model.Member) []Block
	// Lookup gives the signatures of a resource's static get. It is empty where the SDK has none.
	Lookup(m *model.Member) []Block
}

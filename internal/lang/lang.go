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
	var text strings.Builder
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
	// Packages finds another package of the site, whose own language sections then give the names of
	// its types. It may be nil, and may return nil.
	Packages func(name string) *model.Package
}

// SDK describes one package in one language. It is safe for concurrent use.
type SDK interface {
	ID() ID
	Language() *Language
	// Install is the shell command, or the build file's lines, that add the SDK to a project.
	Install() Code
	// Has reports whether the SDK has the member. An overlay or a method may be missing from some.
	Has(m *model.Member) bool
	// Import is the line that brings the member into a program. It is nil where none is needed.
	Import(m *model.Member) Code
	// Name is the member's unqualified name: ring_bell for a method, LookupVolume for a function.
	Name(m *model.Member) string
	// QualifiedName is the member's name as a program writes it, such as kubernetes.helm.v4.Chart.
	QualifiedName(m *model.Member) string
	// Names lists every unqualified name that the SDK gives the member: Lid, LidArgs, LidArgsDict.
	Names(m *model.Member) []string
	// FieldName is the field's name.
	FieldName(f *model.Field) string
	// FieldType is the field's type. A field of an object type gets its input type, unless the SDK
	// has the object only as an output. A Python input names both the class and the dict.
	FieldType(f *model.Field) Code
	// ResultType is the type of a function's Returns.
	ResultType(m *model.Member) Code
	// EnumName is the name of the enum's member for a value, or "" where the language has none.
	EnumName(m *model.Member, v *model.EnumValue) string
	// Blocks gives a resource's constructors and examples, a function's signatures and examples, a
	// method's signatures, or a type's definitions. It is empty where the SDK has none.
	Blocks(m *model.Member) []Block
	// Lookup gives the signatures of a resource's static get. It is empty where the SDK has none.
	Lookup(m *model.Member) []Block
}

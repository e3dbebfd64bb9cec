package lang

import (
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

// Language is one entry of the list of languages.
type Language struct {
	ID ID
	// Label is the language's name for readers.
	Label string
	// Section is its key in a schema's language sections and in overlaySupportedLanguages.
	Section string
	// Folder holds its SDK, below the sdk folder of a provider's repository. It is "" if the language needs no SDK.
	Folder string
	// Tags are the lower-case words that mean it after a code fence or in a chooser. The first is its ID.
	Tags []string
	// StandIns are the tags of other languages whose code serves its readers where they have none of their own.
	StandIns []string
	// Extensions end the names of its files, and start with a dot.
	Extensions []string
	// SpanAttribute is the attribute of a description's span that holds its spelling of a name.
	SpanAttribute string
	// AnchorSuffix ends the Pulumi Registry's field anchors, after an underscore.
	AnchorSuffix string
	// HasForms reports whether its inputs can be written in a class form and in a dict form.
	HasForms bool
	// Switches are the keys of its section that reshape an SDK, and so may break programs when they change.
	Switches []Switch

	Syntax Syntax
	// NewPrinter makes the language's printer for one package, and reports the faults of its language sections.
	NewPrinter func(base *Base) (Printer, diag.List)
}

// Syntax is the punctuation that the shared walks write.
type Syntax struct {
	Indent string
	// Comment starts a comment that runs to the end of the line.
	Comment     string
	True, False string
	// UnionSeparator stands between the variants of a union.
	UnionSeparator string
	// TrailingComma reports whether the last parameter of a list of several lines ends in a comma.
	TrailingComma bool
}

// Describe describes a package in the language. A malformed language section is a warning, and what can be
// read of it still counts.
func (l *Language) Describe(pkg *model.Package, opts Options) (SDK, diag.List) {
	base := newBase(l, pkg, opts)
	printer, problems := l.NewPrinter(base)
	base.printer = printer
	return &sdk{Base: base}, problems
}

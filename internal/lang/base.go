package lang

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/model"
)

// Base is what every printer builds on. It is safe for concurrent use, and learns everything on first use.
type Base struct {
	Package *model.Package
	Options Options

	language *Language
	printer  Printer

	// These are tables of the package's own members, by Index. Members of other packages are rare.
	locations []atomic.Pointer[Location]
	known     []atomic.Uint32 // Each is a Knowledge, or 0 before it is found.

	modules     memo.Map[string, string]
	enumNames   memo.Map[schema.Enum, string]
	externals   memo.Map[*model.Type, *model.Type]
	ownUsages   func() usages
	otherUsages memo.Map[*model.Package, usages]
	standIns    memo.Map[standIn, *model.Package]
}

func newBase(language *Language, pkg *model.Package, opts Options) *Base {
	b := &Base{
		Package: pkg, Options: opts, language: language,
		locations: make([]atomic.Pointer[Location], pkg.MemberCount()),
		known:     make([]atomic.Uint32, pkg.MemberCount()),
	}
	b.ownUsages = sync.OnceValue(func() usages { return b.findUsages(pkg) })
	return b
}

// isOwn reports whether the member has a place in the tables.
func (b *Base) isOwn(m *model.Member) bool { return m.Package == b.Package && !IsGuessed(m) }

// Location says where a member lives and what it is called.
func (b *Base) Location(m *model.Member) Location {
	if !b.isOwn(m) {
		return b.printer.Locate(m)
	}
	if at := b.locations[m.Index].Load(); at != nil {
		return *at
	}
	at := b.printer.Locate(m)
	at.Module = b.modules.Get(at.Module, strings.Clone) // All members of a module share one copy.
	b.locations[m.Index].Store(&at)
	return at
}

// Name is the member's unqualified name.
func (b *Base) Name(m *model.Member) string { return b.Location(m).Name }

// MainName is the member's Name, unless it is a function that has only its Output form.
func (b *Base) MainName(m *model.Member) string {
	if m.OutputOnly && m.Receiver == nil && !slices.Contains(b.printer.Calls(m), Direct) {
		return b.printer.OtherNames(m)[0].Text
	}
	return b.Name(m)
}

// EnumName is the name of the enum's member for a value, or "" where the language has none.
func (b *Base) EnumName(m *model.Member, v *model.EnumValue) string {
	name := b.printer.NameEnumValue(m, v)
	if name != Identifier(name) {
		return ""
	}
	return name
}

// Calls gives a function its direct form unless the schema forbids it, and an Output form if it has a result.
func (b *Base) Calls(m *model.Member) []Call {
	if m.HasResult() {
		return WithOutputCall(m)
	}
	return WithoutOutputCall(m)
}

// WithOutputCall lists the ways to call a function that has an Output form.
func WithOutputCall(m *model.Member) []Call { return append(WithoutOutputCall(m), ViaOutput) }

// WithoutOutputCall lists the ways to call a function that has no Output form.
func WithoutOutputCall(m *model.Member) []Call {
	if m.OutputOnly {
		return nil
	}
	return []Call{Direct}
}

// UsualCall is the way of calling that examples and lists of inputs show. Resources and methods take Inputs.
func (b *Base) UsualCall(m *model.Member) Call {
	if m.Kind != model.KindFunction || m.Receiver != nil || slices.Contains(b.printer.Calls(m), ViaOutput) {
		return ViaOutput
	}
	return Direct
}

// CanSet says that an input class has every field of its type.
func (b *Base) CanSet(*model.Field) bool { return true }

// IsRequired follows the schema.
func (b *Base) IsRequired(f *model.Field, _ Use) bool { return f.Required }

// Module is the module of the member's Location.
func (b *Base) Module(m *model.Member) string { return b.Location(m).Module }

// HasForms says that the language has no dict form.
func (b *Base) HasForms() bool { return false }

// Forms says that there is one way to write inputs.
func (b *Base) Forms(*model.Member) []Form { return []Form{AnyForm} }

// Definitions shows no classes.
func (b *Base) Definitions(*model.Member) []Block { return nil }

// WriteImport writes the imports that a program needs to name the member.
func (b *Base) WriteImport(w *Writer, m *model.Member) {
	b.printer.Refer(w, m)
	b.WriteHeader(w, w.claims)
}

// WriteHeader writes a line for each import.
func (b *Base) WriteHeader(w *Writer, claims []Claim) {
	for i, c := range claims {
		w.Separate(i, "\n")
		b.printer.WriteImportLine(w, c)
	}
}

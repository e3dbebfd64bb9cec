package lang

import "github.com/docgen/docgen/internal/model"

// Usage is the set of places from which an object type is reached, through any depth of fields. SDKs have
// only the classes that a type's usage needs, and some name a class by it.
type Usage uint16

// The places. A method counts as a function, and state inputs as a resource's inputs.
const (
	InResourceInput Usage = 1 << iota
	InFunctionInput
	InOutputFormInput // The function has a result, and so an Output form.
	InResourceOutput
	InFunctionOutput
	InConfig
	AsResult // A function returns the type itself. What lies below it is InFunctionOutput.

	fromOverlay
	fromGenerated

	InInput    = InResourceInput | InFunctionInput
	InOutput   = InResourceOutput | InFunctionOutput
	InFunction = InFunctionInput | InFunctionOutput
	Anywhere   = InInput | InOutput | InConfig | AsResult
)

// UsedAs reports whether the member is an object type that the language's generator reaches from any of the places.
func (b *Base) UsedAs(m *model.Member, places Usage) bool {
	switch {
	case IsGuessed(m):
		return false
	case m.Package == b.Package:
		return b.ownUsages()[m.Index]&places != 0
	}
	return b.otherUsages.Get(m.Package, b.findUsages)[m.Index]&places != 0
}

// Counts treats the stack's configuration, which programs read, and a result as outputs.
func (b *Base) Counts(_ *model.Member, place Usage) Usage {
	switch place {
	case InConfig:
		return InResourceOutput
	case AsResult:
		return InFunctionOutput
	}
	return place
}

// usages holds the usage of each object type of a package, by the type's Index.
type usages []Usage

func (b *Base) findUsages(pkg *model.Package) usages {
	found := make(usages, pkg.MemberCount())
	for m := range pkg.Members() {
		if m.Kind == model.KindType {
			break
		}
		b.addUsages(found, m)
		for _, method := range m.Methods {
			b.addUsages(found, method)
		}
	}
	for _, f := range pkg.Config {
		found.spread(f.Type, b.printer.Counts(f.Owner, InConfig)|fromGenerated)
	}
	return found
}

func (b *Base) addUsages(found usages, m *model.Member) {
	origin := fromGenerated
	if isHandWritten(m) {
		origin = fromOverlay
	}
	for f := range m.AllFields() {
		found.spread(f.Type, b.printer.Counts(m, placeOf(f))|origin)
	}
	if m.Returns != nil {
		found.spread(m.Returns, b.printer.Counts(m, AsResult)|origin)
	}
}

// placeOf is the place of a field of a resource, a function or a method.
func placeOf(f *model.Field) Usage {
	isOutput := f.Side == model.SideOutput
	switch {
	case f.Owner.Kind == model.KindResource && isOutput:
		return InResourceOutput
	case f.Owner.Kind == model.KindResource:
		return InResourceInput
	case isOutput:
		return InFunctionOutput
	case f.Owner.HasResult():
		return InFunctionInput | InOutputFormInput
	}
	return InFunctionInput
}

func (found usages) spread(t *model.Type, usage Usage) {
	switch t.Kind {
	case model.Array, model.Map:
		found.spread(t.Elem, usage)
	case model.Union:
		for _, variant := range t.Options {
			found.spread(variant, usage)
		}
	case model.Object:
		if found[t.Member.Index]&usage == usage {
			return
		}
		found[t.Member.Index] |= usage
		if usage&AsResult != 0 {
			usage = usage&^AsResult | InFunctionOutput
		}
		for _, f := range t.Member.Fields {
			found.spread(f.Type, usage)
		}
	}
}

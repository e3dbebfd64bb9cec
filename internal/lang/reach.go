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
	// InMarkedInput is an input that takes Outputs, unless the way to the type leads through a union and is plain
	// at every level. The Go generator marks only such types as inputs.
	InMarkedInput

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
		found.spreadPlain(f.Type, b.printer.Counts(m, placeOf(f))|origin, false)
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
		return InResourceInput | InMarkedInput
	case isOutput:
		return InFunctionOutput
	case f.Owner.HasResult():
		return InFunctionInput | InOutputFormInput | InMarkedInput
	}
	return InFunctionInput
}

// spreadPlain spreads a usage from a field for as long as the levels of its type are plain.
func (found usages) spreadPlain(t *model.Type, usage Usage, inUnion bool) {
	switch {
	case !t.Plain:
		found.spread(t, usage)
	case IsCollection(t):
		found.spreadPlain(t.Elem, usage, inUnion)
	case t.Kind == model.Union:
		for _, variant := range t.Options {
			found.spreadPlain(variant, usage, true)
		}
	case inUnion:
		found.spread(t, usage&^InMarkedInput)
	default:
		found.spread(t, usage)
	}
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
		for _, below := range t.Member.FieldObjects {
			found.spread(below, usage)
		}
	}
}

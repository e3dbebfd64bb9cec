package golang

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// KnowsOptional is false for an object of another package whose SDK has no type such as PortPtrInput. The
// generator then declares a pointer to an interface, which no example could fill.
func (p *printer) KnowsOptional(t *model.Type, u lang.Use) bool {
	if t.Kind != model.Object || t.Member.Package == p.Package || lang.IsGuessed(t.Member) {
		return true
	}
	has := p.pointers.Get(t.Member.Package, p.findPointers)[t.Member.Index]
	switch {
	case u.Output:
		return has != 0
	case u.TakesOutput(t):
		return has&ptrInput != 0
	}
	return true
}

// pointerTypes says which of an object's optional types an SDK has. One with PtrInput has PtrOutput as well.
type pointerTypes uint8

const (
	ptrInput pointerTypes = 1 << iota
	ptrOutput
)

// findPointers gives the optional types of each object of a package, by its Index. The generator makes them only
// for an object that the package itself has as an optional value.
func (p *printer) findPointers(pkg *model.Package) []pointerTypes {
	settings := p.settings.Of(pkg)
	walk := &pointerWalk{found: make([]pointerTypes, pkg.MemberCount()), seen: map[pointerStep]bool{}}
	asOutput := ptrOutput
	if settings.GenerateExtraInputTypes {
		asOutput = ptrInput
	}
	for m := range pkg.Members() {
		hasOutputForm := m.HasResult() && !settings.DisableFunctionOutputVersions
		if m.Kind == model.KindFunction && !hasOutputForm && !settings.GenerateExtraInputTypes {
			continue
		}
		for f := range m.AllFields() {
			kind := ptrInput
			if f.Side == model.SideOutput {
				kind = asOutput
			}
			walk.add(f.Type, m.IsProvider || !f.Required, kind)
		}
	}
	return walk.found
}

type pointerWalk struct {
	found []pointerTypes
	seen  map[pointerStep]bool
}

type pointerStep struct {
	object     *model.Member
	isOptional bool
	kind       pointerTypes
}

// add marks the optional objects in a type. All that is below an optional object is optional, down to a collection.
func (w *pointerWalk) add(t *model.Type, isOptional bool, kind pointerTypes) {
	switch t.Kind {
	case model.Array, model.Map:
		w.add(t.Elem, false, kind)
	case model.Union:
		for _, variant := range t.Options {
			w.add(variant, isOptional, kind)
		}
	case model.Object:
		step := pointerStep{t.Member, isOptional, kind}
		if w.seen[step] {
			return
		}
		w.seen[step] = true
		if isOptional {
			w.found[t.Member.Index] |= kind
		}
		for _, f := range t.Member.Fields {
			w.add(f.Type, isOptional || !f.Required, kind)
		}
	}
}

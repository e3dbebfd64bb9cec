package history

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// Version is one side of a comparison.
type Version struct {
	Package *model.Package
	// PythonDicts means that the Python SDK takes dicts as well as classes.
	PythonDicts bool
}

// VersionOf describes a package. An override that is not empty replaces its language.python.inputTypes.
func VersionOf(pkg *model.Package, inputTypesOverride string) Version {
	var python struct{ InputTypes string }
	_ = json.Unmarshal(pkg.Info.Language["python"], &python) // an absent section has the default
	return Version{pkg, cmp.Or(inputTypesOverride, python.InputTypes) != "classes"}
}

type comparer struct {
	older, newer *model.Package
	successors   map[string]*model.Member // by the token of a renamed resource
	changes      []Change
}

// Compare returns what changed from older to newer.
func Compare(older, newer Version) *Step {
	c := &comparer{older: older.Package, newer: newer.Package, successors: Successors(older.Package, newer.Package)}
	if older.PythonDicts != newer.PythonDicts {
		c.flag(Change{Breaking: older.PythonDicts}, PythonDicts, older.PythonDicts, newer.PythonDicts)
	}
	c.doc(Change{}, model.Doc{Description: c.older.Info.Description}, model.Doc{Description: c.newer.Info.Description})
	c.members()
	slices.SortStableFunc(c.changes, func(a, b Change) int {
		return cmp.Or(cmp.Compare(a.group(), b.group()), cmp.Compare(a.rank(), b.rank()))
	})
	return &Step{Package: c.newer.Name, From: c.older.Version, To: c.newer.Version, Changes: c.changes}
}

// rank orders a group: the package, resources and functions, their parts, and then the many types.
func (c Change) rank() int {
	switch {
	case c.Member == nil:
		return 0
	case c.Field != nil || c.Value != nil:
		return 2
	case c.Member.Kind == model.KindType:
		return 3
	}
	return 1
}

// add records a change to the thing that at names.
func (c *comparer) add(at Change, kind Kind, breaking bool, before, after string) {
	at.Kind, at.Breaking, at.Old, at.New, at.Gone = kind, breaking, before, after, kind == Removed
	c.changes = append(c.changes, at)
}

func (c *comparer) flag(at Change, kind Kind, before, after bool) {
	if before != after {
		c.add(at, kind, at.Breaking, strconv.FormatBool(before), strconv.FormatBool(after))
	}
}

// Successors maps the token of each resource that is gone to one that names it as an alias, a new one
// if there is a choice. An alias to a resource that still exists is no rename.
func Successors(older, newer *model.Package) map[string]*model.Member {
	successors := map[string]*model.Member{}
	for _, m := range newer.Resources {
		for _, alias := range m.Aliases {
			gone := older.Member(m.Kind, alias) != nil && newer.Member(m.Kind, alias) == nil
			if known := successors[alias]; gone && (known == nil || find(older, known) != nil && find(older, m) == nil) {
				successors[alias] = m
			}
		}
	}
	return successors
}

func (c *comparer) members() {
	formerly := map[*model.Member]*model.Member{}
	for before := range c.older.Members() {
		switch after := c.successors[before.Token]; {
		case find(c.newer, before) != nil:
		case after != nil && before.Kind == model.KindResource:
			c.add(Change{Member: after, renamed: before}, Renamed, true, memberName(before), memberName(after))
			formerly[after] = cmp.Or(formerly[after], before)
		default:
			c.add(Change{Member: before}, Removed, true, "", "")
		}
	}
	for after := range c.newer.Members() {
		c.member(cmp.Or(find(c.older, after), formerly[after]), after)
	}
}

// find returns the counterpart in p of a member of another version, or nil.
func find(p *model.Package, m *model.Member) *model.Member {
	switch {
	case m.IsProvider:
		return p.Provider
	case m.Receiver != nil:
		return method(find(p, m.Receiver), m.Name)
	}
	if found := p.Member(m.Kind, m.Token); found != nil && found.Receiver == nil {
		return found
	}
	return nil
}

func method(resource *model.Member, name string) *model.Member {
	if resource != nil {
		for _, m := range resource.Methods {
			if m.Name == name {
				return m
			}
		}
	}
	return nil
}

func (c *comparer) member(before, after *model.Member) {
	at := Change{Member: after}
	if before == nil {
		c.add(at, Added, false, "", "")
		return
	}
	c.doc(at, before.Doc, after.Doc)
	if a, b := shape(before), shape(after); a != b {
		c.add(at, Retyped, true, a, b)
		if after.Kind == model.KindType {
			return // its fields or values have nothing in common
		}
	}
	sides := []model.Side{model.SideInput, model.SideOutput, model.SideState, model.SideField, model.SideConfig}
	if after.Kind == model.KindFunction {
		c.call(at, before, after)
		if !c.result(at, before, after) {
			sides = sides[:1]
		}
	}
	c.fields(before, after, sides)
	c.values(before, after)
	for _, m := range before.Methods {
		if method(after, m.Name) == nil {
			c.add(Change{Member: m}, Removed, true, "", "")
		}
	}
	for _, m := range after.Methods {
		c.member(method(before, m.Name), m)
	}
}

func shape(m *model.Member) string {
	switch {
	case m.IsEnum():
		return (&model.Type{Kind: m.EnumKind}).String() + " enum"
	case m.Kind == model.KindType:
		return "object"
	case m.IsComponent:
		return "component"
	}
	return string(m.Kind)
}

// call compares how a function is called. Positional inputs may grow only at the end.
func (c *comparer) call(at Change, before, after *model.Member) {
	a, b := positions(before), positions(after)
	if before.Positional != after.Positional || len(b) < len(a) || !slices.Equal(a, b[:len(a)]) {
		spell := func(names []string) string {
			if len(names) == 0 {
				return "named arguments"
			}
			return "arguments (" + strings.Join(names, ", ") + ")"
		}
		c.add(at, Signature, true, spell(a), spell(b))
	}
	if before.OutputOnly != after.OutputOnly {
		forms := map[bool]string{false: "direct and Output forms", true: "only an Output form"}
		c.add(at, Signature, after.OutputOnly, forms[before.OutputOnly], forms[after.OutputOnly])
	}
}

func positions(m *model.Member) []string {
	var names []string
	if m.Positional {
		for _, f := range m.Inputs {
			names = append(names, f.Name)
		}
	}
	return names
}

// result compares what a function returns, and reports whether its outputs are worth comparing too.
func (c *comparer) result(at Change, before, after *model.Member) bool {
	spell := func(m *model.Member) string {
		prefix := "returning "
		if m.ReturnsPlain && m.Receiver != nil {
			prefix += "plain "
		}
		switch {
		case m.Returns != nil:
			return prefix + c.canonical(m.Returns, false)
		case m.HasOutputs:
			return prefix + "an object"
		}
		return "returning nothing"
	}
	a, b := spell(before), spell(after)
	if a != b {
		narrowed := before.Returns != nil && after.Returns != nil && before.ReturnsPlain == after.ReturnsPlain &&
			c.fits(after.Returns, before.Returns, false)
		c.add(at, Signature, !narrowed && (before.Returns != nil || before.HasOutputs), a, b)
	}
	return a == b
}

// values compares enums. Programs name a value whichever way it flows, so its loss always breaks.
func (c *comparer) values(before, after *model.Member) {
	if !after.IsEnum() {
		return
	}
	olds, news := byValue(before), byValue(after)
	for _, v := range before.Values {
		if news[v.Value] == nil {
			c.add(Change{Member: after, Value: v}, Removed, true, "", "")
		}
	}
	for _, v := range after.Values {
		at, same := Change{Member: after, Value: v}, olds[v.Value]
		if same == nil {
			c.add(at, Added, flowOf(before)&output != 0, "", "")
			continue
		}
		// One value may have several names.
		if i := slices.IndexFunc(same, func(old *model.EnumValue) bool { return old.Name == v.Name }); i >= 0 {
			c.doc(at, same[i].Doc, v.Doc)
		} else if slices.ContainsFunc(news[v.Value], func(kept *model.EnumValue) bool { return kept.Name == same[0].Name }) {
			c.add(at, Added, false, "", "")
		} else {
			c.add(at, Renamed, true, same[0].Name, v.Name)
			c.doc(at, same[0].Doc, v.Doc)
		}
	}
}

func byValue(m *model.Member) map[any][]*model.EnumValue {
	values := make(map[any][]*model.EnumValue, len(m.Values))
	for _, v := range m.Values {
		values[v.Value] = append(values[v.Value], v)
	}
	return values
}

func (c *comparer) doc(at Change, before, after model.Doc) {
	a, b := before.Description, after.Description
	switch {
	case before == after:
		return
	case after.Deprecated && !before.Deprecated:
		c.add(at, Deprecated, false, "", after.Deprecation)
	case before.Deprecated && !after.Deprecated:
		c.add(at, Undeprecated, false, before.Deprecation, "")
	case before.Deprecation != after.Deprecation:
		a, b = a+"\n\n"+before.Deprecation, b+"\n\n"+after.Deprecation
	}
	if !sameWords(a, b) {
		c.add(at, Reworded, false, strings.TrimSpace(a), strings.TrimSpace(b))
	}
}

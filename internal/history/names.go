package history

import (
	"bytes"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// nameComparer asks each language for its names in both versions. It knows no language's rules or settings.
type nameComparer struct {
	*comparer
	sdks []sdkPair
	// sameSettings means that both versions have the same language sections.
	sameSettings bool
	// moved holds the changes to modules that are recorded, since all of a module's members have them.
	moved map[moduleMove]bool
}

// sdkPair is one language's SDK in two versions.
type sdkPair struct {
	language     string
	older, newer namedSDK
}

const (
	// moduleName is the lang.Name that all members of a module share.
	moduleName = "module"
	// outputForm is the lang.Name of a function that a language's settings can take away.
	outputForm = "Output form"
)

type moduleMove struct{ module, language, from, to string }

func pairSDKs(older, newer []namedSDK) []sdkPair {
	pairs := make([]sdkPair, len(newer))
	for i := range pairs {
		pairs[i] = sdkPair{newer[i].Language().Label, older[i], newer[i]}
	}
	return pairs
}

// comparePackage compares the names of the package as a whole, and prepares for those of its members.
func (n *nameComparer) comparePackage(older, newer Version) {
	sdks := pairSDKs(older.sdks, newer.sdks)
	for _, sdk := range sdks {
		had, has := sdk.older.HasForms(), sdk.newer.HasForms()
		// A new generator changes nothing in an SDK that has no object to give as a dict.
		isMoot := older.options.Committed.LacksDicts != newer.options.Committed.LacksDicts && !takesObjects(n.newer)
		if had != has && !isMoot {
			n.add(target{}, Change{Kind: PythonDicts, Breaking: had, Language: sdk.language, Old: strconv.FormatBool(had), New: strconv.FormatBool(has)})
		}
	}
	if n.older.Name != n.newer.Name {
		// Every name has changed, so none is worth comparing.
		n.add(target{}, Change{Kind: Renamed, Breaking: true, Old: n.older.Name, New: n.newer.Name, Path: "#/name"})
		return
	}
	n.sdks, n.moved = sdks, map[moduleMove]bool{}
	n.sameSettings = sameSections(n.older.Info.Language, n.newer.Info.Language)
	for _, sdk := range sdks {
		n.compareSettings(sdk)
	}
	// A name may have the major version in it. That follows from the number alone, so it is no change to the schema.
	for _, sdk := range pairSDKs(older.withoutVersion().sdks, newer.withoutVersion().sdks) {
		var what, before, after []string
		for _, renamed := range renamedNames(sdk.older.PackageNames(), sdk.newer.PackageNames()) {
			what, before, after = append(what, renamed.what), append(before, renamed.from), append(after, renamed.to)
		}
		if what != nil {
			n.add(target{}, Change{
				Kind: SDKName, Breaking: true, Language: sdk.language, NameOf: english.WordSeries(what, "and"),
				Old: strings.Join(slices.Compact(before), ", "), New: strings.Join(slices.Compact(after), ", "), Path: sdk.settingsPath(),
			})
		}
	}
}

func takesObjects(pkg *model.Package) bool {
	return slices.ContainsFunc(pkg.Types, func(m *model.Member) bool { return lang.IsObject(m) && m.UsedIn(model.InInput) })
}

func (sdk sdkPair) settingsPath() string { return "#/language/" + sdk.newer.Language().Section }

func sameSections(a, b map[string]schema.RawMessage) bool {
	return maps.EqualFunc(a, b, func(a, b schema.RawMessage) bool { return bytes.Equal(a, b) })
}

type renamedName struct{ what, from, to string }

// renamedNames lists the names that two versions both have, but spell differently.
func renamedNames(before, after []lang.Name) []renamedName {
	var renamed []renamedName
	for _, name := range before {
		i := slices.IndexFunc(after, func(other lang.Name) bool { return other.What == name.What })
		if i >= 0 && !slices.Contains(after, name) {
			renamed = append(renamed, renamedName{name.What, name.Text, after[i].Text})
		}
	}
	return renamed
}

// nameOf returns "" if there is no such name.
func nameOf(names []lang.Name, what string) string {
	if i := slices.IndexFunc(names, func(name lang.Name) bool { return name.What == what }); i >= 0 {
		return names[i].Text
	}
	return ""
}

// compareMember records the first name of a member that changed in each language. Its other names,
// such as that of its arguments' class, follow from that.
func (n *nameComparer) compareMember(before, after *model.Member) {
	if KeyOf(before) != KeyOf(after) || after.OutputOnly && !before.OutputOnly {
		return // Its rename, or the loss of its direct form, is a break already.
	}
	if before.IsOverlay && len(before.OverlayLanguages) == 0 {
		return // The schema did not say which SDKs had it.
	}
	for _, sdk := range n.sdks {
		if !sdk.older.Has(before) {
			continue
		}
		change := Change{Kind: SDKName, Breaking: true, Language: sdk.language}
		if !sdk.newer.Has(after) {
			n.add(target{member: after}, change)
			continue
		}
		oldNames, newNames := sdk.older.memberNames()[before.Index], sdk.newer.memberNames()[after.Index]
		if lost := nameOf(oldNames, outputForm); lost != "" && newNames != nil && nameOf(newNames, outputForm) == "" && after.HasResult() {
			change.NameOf, change.Old = outputForm, lost
			n.add(target{member: after}, change)
			continue
		}
		for _, renamed := range renamedNames(oldNames, newNames) {
			change.NameOf, change.Old, change.New = renamed.what, renamed.from, renamed.to
			if renamed.what != moduleName {
				n.add(target{member: after}, change)
				break
			}
			n.moveModule(after.Parent.Name, sdk, change)
		}
	}
}

func (n *nameComparer) moveModule(module string, sdk sdkPair, change Change) {
	move := moduleMove{module, sdk.language, change.Old, change.New}
	if !n.moved[move] {
		n.moved[move] = true
		change.Module, change.Path = module, sdk.settingsPath()
		n.add(target{}, change)
	}
}

func (n *nameComparer) compareField(before *model.Field, to target) {
	after := to.field
	if before.Owner == nil || after.Owner == nil {
		return // This is a configuration key of an extension, which has no provider of its own.
	}
	// Asking for the name of every field of every version would take most of a build.
	if n.sameSettings && sameSections(before.Language, after.Language) && sameOwner(before.Owner, after.Owner) {
		return
	}
	for _, sdk := range n.sdks {
		if sdk.older.NamesFields(before.Owner) && sdk.newer.NamesFields(after.Owner) {
			n.compareName(to, sdk, sdk.older.FieldName(before), sdk.newer.FieldName(after))
		}
	}
}

// sameOwner reports whether all that an owner adds to the names of its fields is unchanged.
func sameOwner(before, after *model.Member) bool {
	return before.Token == after.Token && sameSections(before.Language, after.Language)
}

func (n *nameComparer) compareValue(before, after target) {
	for _, sdk := range n.sdks {
		oldName, newName := sdk.older.EnumName(before.member, before.value), sdk.newer.EnumName(after.member, after.value)
		n.compareName(after, sdk, oldName, newName)
	}
}

func (n *nameComparer) compareName(to target, sdk sdkPair, before, after string) {
	if before != after && before != "" && after != "" {
		n.add(to, Change{Kind: SDKName, Breaking: true, Language: sdk.language, NameOf: "name", Old: before, New: after})
	}
}

package history

import (
	"sync"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/model"
)

// Version is one side of a comparison.
type Version struct {
	pkg       *model.Package
	name      string
	languages []lang.ID
	options   lang.Options
	sdks      []namedSDK
}

// NewVersion prepares a package for comparisons with others that have the same languages. The name is
// what readers call the version, such as "1.2.0" or "unreleased", and may be empty.
func NewVersion(pkg *model.Package, name string, ids []lang.ID, options lang.Options) Version {
	sdks, _ := languages.New(pkg, ids, options) // Its problems are reported where the version has pages.
	v := Version{pkg: pkg, name: name, languages: ids, options: options}
	for _, sdk := range sdks {
		v.sdks = append(v.sdks, namedSDK{sdk, sync.OnceValue(func() [][]lang.Name { return allMemberNames(pkg, sdk) })})
	}
	return v
}

// withoutVersion is good only for the names of the package as a whole.
func (v Version) withoutVersion() Version {
	return NewVersion(&model.Package{Name: v.pkg.Name, Info: v.pkg.Info, Compatibility: v.pkg.Compatibility}, "", v.languages, v.options)
}

// withoutCommitted goes by the schema alone.
func (v Version) withoutCommitted() Version {
	if !v.options.Committed.ShowsAnything() {
		return v
	}
	v.options.Committed = lang.Committed{}
	return NewVersion(v.pkg, v.name, v.languages, v.options)
}

// namedSDK is an SDK that remembers its members' names, since a version is compared with two others.
type namedSDK struct {
	lang.SDK
	// memberNames is by model.Member.Index.
	memberNames func() [][]lang.Name
}

func allMemberNames(pkg *model.Package, sdk lang.SDK) [][]lang.Name {
	names := make([][]lang.Name, pkg.MemberCount())
	for m := range pkg.Shown() {
		names[m.Index] = sdk.MemberNames(m)
		for _, method := range m.Methods {
			names[method.Index] = sdk.MemberNames(method)
		}
	}
	return names
}

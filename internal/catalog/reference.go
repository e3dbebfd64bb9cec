package catalog

import (
	"cmp"
	"net/url"
	"regexp"
	"strings"

	"github.com/blang/semver"

	"github.com/docgen/docgen/internal/model"
)

// Target is what a reference in a text names.
type Target struct {
	Ref model.Ref
	// Property is the name of the field, if the reference names one.
	Property string
	// Version and Member are nil if the package is not in the catalog. Field is set along with them.
	Version *Version
	Member  *model.Member
	Field   *model.Field
}

// fieldReference splits a reference into the member's, the list that it names, and the property.
var fieldReference = regexp.MustCompile(`^(.*?)/(inputProperties|properties|inputs/properties|outputs/properties|stateInputs/properties|listInputs/properties)/([^/]+)$`)

// ResolveText finds what a reference such as "#/resources/a:b:C/inputProperties/d" names, in a text
// of the version from, which is nil outside any package.
func (c *Catalog) ResolveText(text string, from *Version) (Target, bool) {
	var target Target
	var list string
	if match := fieldReference.FindStringSubmatch(text); match != nil {
		text, list = match[1], match[2]
		target.Property, _ = url.PathUnescape(match[3])
	}
	ref, ok := cmp.Or(from, c.Only(), &Version{Package: &model.Package{}}).ParseRef(text)
	if !ok {
		return Target{}, false
	}
	if from == nil && ref.Package == "" {
		ref.Package, _, _ = strings.Cut(ref.Token, ":")
	}
	target.Ref, target.Version = ref, c.Named(ref.Package, ref.Version, from)
	if target.Version == nil {
		return target, !strings.HasPrefix(text, "#")
	}
	target.Member = target.Version.Member(ref.Kind, ref.Token)
	if target.Member == nil || list == "" {
		return target, target.Member != nil
	}
	for _, side := range []model.Side{model.SideInput, model.SideOutput, model.SideState, model.SideField, model.SideList} {
		f := target.Member.Field(side, target.Property)
		if f != nil && f.Place().Path == target.Member.Place().Path+"/"+list+"/"+target.Property {
			target.Field = f
			return target, true
		}
	}
	return Target{}, false
}

// Named returns the version that a text of from means by a package's name: from itself, or else as Find.
func (c *Catalog) Named(name, version string, from *Version) *Version {
	if from != nil && from.Name == name {
		return from
	}
	return c.Find(name, version)
}

// Find is the one rule for which version a reference means, for its names and its link alike. It returns
// the version with that number if it has pages, or else the next of the same major version that has, or
// else the last before it, or else the package's newest. It returns nil for a package that the site lacks.
func (c *Catalog) Find(name, version string) *Version {
	series := c.byName[name]
	if series == nil {
		return nil
	}
	wanted, err := semver.ParseTolerant(version)
	if err != nil || len(series.Versions) == 1 {
		return series.Newest
	}
	found := series.Newest
	for _, v := range series.Versions {
		if !v.HasPages() || v.IsUnreleased() {
			continue
		}
		number := v.number()
		switch {
		case number.Equals(wanted):
			return v
		case number.Major != wanted.Major || v.maturity() == preRelease:
		case number.GT(wanted):
			return v
		default:
			found = v
		}
	}
	return found
}

// Resolve finds the member that a type of another package names. The member is nil if the version lacks
// it, and both are nil if the site lacks the package.
func (c *Catalog) Resolve(ref *model.Ref) (*Version, *model.Member) {
	v := c.Find(ref.Package, ref.Version)
	if v == nil {
		return nil, nil
	}
	return v, v.Member(ref.Kind, ref.Token)
}

func (c *Catalog) referencedPackage(ref *model.Ref) *model.Package {
	if v := c.Find(ref.Package, ref.Version); v != nil {
		return v.Package
	}
	return nil
}

// VersionOf returns the version whose package that is, or nil.
func (c *Catalog) VersionOf(pkg *model.Package) *Version {
	if series := c.byName[pkg.Name]; series != nil {
		for _, v := range series.Versions {
			if v.Package == pkg {
				return v
			}
		}
	}
	return nil
}

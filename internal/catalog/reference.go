package catalog

import (
	"cmp"
	"net/url"
	"regexp"
	"strings"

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
var fieldReference = regexp.MustCompile(`^(.*?)/(inputProperties|properties|inputs/properties|outputs/properties|stateInputs/properties)/([^/]+)$`)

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
	for f := range target.Member.AllFields() {
		if f.Name == target.Property && f.Place().Path == target.Member.Place().Path+"/"+list+"/"+target.Property {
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

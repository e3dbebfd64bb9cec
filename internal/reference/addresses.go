package reference

import (
	"net/url"
	"strings"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
)

// The names that docgen keeps for its own files.
const (
	// HTMLFile is the name of a page's file in its folder.
	HTMLFile = "index.html"
	// SchemaFile is the name of a published schema in its version's folder.
	SchemaFile = "schema.json"
	// AssetDir holds files that are named by their content, and so can be cached for good.
	AssetDir = "_assets/"
	// DataDir holds what scripts load: navigation and search.
	DataDir = "_data/"
)

// registryPath is where the Pulumi Registry's website keeps its packages.
const registryPath = "/registry/packages/"

// addresses knows where everything in a site is. An href that it gives starts with prose.Root, or is a full URL.
type addresses struct {
	Catalog *catalog.Catalog
	// BasePath is the path that the site is published under, such as "/" or "/docs/".
	BasePath string

	external   map[string]string // the docs of packages that are not in the site
	topics     map[string]*Topic // by folder
	files      map[string]bool   // the paths of all else that a text can link to
	omitted    map[string]bool   // the folders of the pages that the config leaves out
	topFolders map[string]bool   // the first folder of each of those
}

// AddFile lets texts link to a file that is not a page. It must not be called once pages are being made.
func (a *addresses) AddFile(path string) {
	a.files[path] = true
	a.noteTopFolder(path)
}

func (a *addresses) noteTopFolder(path string) {
	if folder, _, ok := strings.Cut(path, "/"); ok {
		a.topFolders[folder] = true
	}
}

// MemberHref is the address of a member's page, or of a method's section. It is empty if the member has no page.
func MemberHref(v *catalog.Version, m *model.Member) string {
	if m.Omitted {
		return ""
	}
	if m.Anchor != "" {
		return prose.Root + v.Dir + m.Path + "#" + m.Anchor
	}
	return prose.Root + v.Dir + m.Path
}

// FieldHref is the address of a field's entry. It is empty if its owner has no page.
func FieldHref(v *catalog.Version, f *model.Field) string {
	if f.Owner.Omitted {
		return ""
	}
	return prose.Root + v.Dir + f.Owner.Path + "#" + f.Anchor
}

// refHref is the address of a member of any package, or "" if it is not known.
func (a *addresses) refHref(ref *model.Ref) string {
	v, m := a.Catalog.Resolve(ref)
	switch {
	case v == nil:
		return externalHref(a.external[ref.Package], ref)
	case m == nil:
		return ""
	}
	return a.href(v, m)
}

// href is the address of a member's page or, if the site leaves that out, of its docs elsewhere. It may be empty.
func (a *addresses) href(v *catalog.Version, m *model.Member) string {
	if !m.Omitted {
		return MemberHref(v, m)
	}
	base := a.external[v.Name]
	if base == "" && v.InRegistry() {
		base = prose.PulumiSite + registryPath + url.PathEscape(v.Name)
	}
	return externalHref(base, &model.Ref{Package: v.Name, Kind: m.Kind, Token: m.Token})
}

// externalHref is the address of a member in the docs at base, or "" if base is.
func externalHref(base string, ref *model.Ref) string {
	if base == "" {
		return ""
	}
	if ref.Kind == model.KindType && strings.Contains(base, registryPath) {
		return strings.TrimSuffix(base, "/") + "/" + ref.ModulePath() // The Registry has no pages for types.
	}
	return strings.TrimSuffix(base, "/") + "/" + ref.Path()
}

// tokenHref is where a token of a version's generated code leads, or "".
func (a *addresses) tokenHref(v *catalog.Version, t lang.Token) string {
	switch {
	case t.Member != nil && t.Member.Package == v.Package:
		return a.href(v, t.Member)
	case t.Member != nil:
		return a.href(a.Catalog.VersionOf(t.Member.Package), t.Member)
	case t.Ref != nil:
		return a.refHref(t.Ref)
	}
	return ""
}

// PathHref is the address of the page or the file at a path from the site's root, if there is one.
// A page that the config leaves out is found, but has no address.
func (a *addresses) PathHref(path string) (string, bool) {
	path = a.unpinned(path)
	if a.files[path] {
		return prose.Root + pathEscaper.Replace(url.PathEscape(path)), true
	}
	dir := strings.TrimSuffix(path, HTMLFile)
	if dir != "" && !strings.HasSuffix(dir, "/") {
		dir += "/"
	}
	if a.topics[dir] == nil {
		return "", a.omitted[dir]
	}
	return prose.Root + dir, true
}

// unpinned reads NAME@VERSION/... as NAME/... where that version is the newest.
func (a *addresses) unpinned(path string) string {
	folder, rest, _ := strings.Cut(path, "/")
	if !strings.Contains(folder, "@") {
		return path
	}
	for _, series := range a.Catalog.Series {
		if v := series.Newest; folder == model.VersionDir(v.Name, v.Version) {
			return v.Dir + rest
		}
	}
	return path
}

var pathEscaper = strings.NewReplacer("%2F", "/", "&", "%26", ":", "%3A")

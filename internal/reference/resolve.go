package reference

import (
	"cmp"
	"strings"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
)

// resolver tells prose where the names and paths in a version's texts lead. Its version is nil outside any package.
type resolver struct {
	*Site
	version *catalog.Version
}

func (r resolver) Ref(text string) (prose.Target, bool) {
	found, ok := r.Catalog.ResolveText(text, r.version)
	if !ok {
		return prose.Target{}, false
	}
	if found.Member == nil || found.Member.Omitted {
		return prose.Target{Href: r.refHref(&found.Ref), Names: map[string]string{"": cmp.Or(found.Property, found.Ref.Name())}}, true
	}
	if found.Field != nil {
		return fieldTarget(found.Version, found.Field), true
	}
	m := found.Member
	target := prose.Target{Href: MemberHref(found.Version, m), Names: map[string]string{"": m.Name}}
	for _, sdk := range found.Version.SDKs {
		if m.Kind == model.KindFunction && sdk.Has(m) {
			target.Names[string(sdk.ID())] = sdk.Name(m)
		}
	}
	return target, true
}

func fieldTarget(v *catalog.Version, f *model.Field) prose.Target {
	target := prose.Target{Href: FieldHref(v, f), Names: map[string]string{"": f.Name}}
	for _, sdk := range v.SDKs {
		target.Names[string(sdk.ID())] = sdk.FieldName(f)
	}
	return target
}

func (r resolver) Mention(name string) (string, bool) {
	v, m := r.Catalog.Mention(name, r.version)
	if m == nil || m.Omitted {
		return "", false
	}
	return MemberHref(v, m), true
}

func (r resolver) Page(path string) (string, bool) {
	if rest, ok := strings.CutPrefix(path, registryPath); ok {
		name, rest, _ := strings.Cut(rest, "/")
		if v := r.Catalog.Named(name, "", r.version); v != nil {
			href, ok := r.PathHref(v.Dir + strings.ToLower(rest))
			if ok && href == "" {
				href = prose.PulumiSite + path // The author linked to the Registry, and this site leaves the page out.
			}
			return href, ok
		}
		return "", false
	}
	return r.PathHref(strings.TrimPrefix(strings.TrimPrefix(path, r.BasePath), "/"))
}

func (r resolver) Owns(path string) bool {
	if rest, ok := strings.CutPrefix(path, registryPath); ok {
		name, _, _ := strings.Cut(rest, "/")
		return r.Catalog.Named(name, "", r.version) != nil
	}
	if r.BasePath != "/" && strings.HasPrefix(path, r.BasePath) {
		return true
	}
	folder, _, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
	return r.topFolders[folder]
}

func (r resolver) Anchor(href, fragment string) (string, bool) {
	t := r.Topic(strings.TrimPrefix(href, prose.Root))
	if t == nil {
		return fragment, true // What a fragment means in a file, such as a PDF, is not known.
	}
	return r.Site.Anchor(t, fragment)
}

// isFromTag reports whether a version was read from a git tag, whose faults nobody can mend.
func isFromTag(v *catalog.Version) bool { return v != nil && v.Tag != "" }

func (r resolver) Ignores(destination string) bool {
	return isFromTag(r.version) || r.ignores(destination)
}

func (r resolver) Forms(language, code string) (class, dict string) {
	return r.forms.convert(language, code, r.version)
}

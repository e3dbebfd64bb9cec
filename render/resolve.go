package render

import (
	"cmp"
	"net/url"
	"path"
	"regexp"
	"strings"

	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
)

// resolver tells prose where names and paths lead. Its edition is nil outside any package.
type resolver struct {
	site    *Site
	edition *edition
}

// named returns the edition that a text means by a package's name: its own, or else the newest.
func (r resolver) named(name, version string) *edition {
	if r.edition != nil && r.edition.Name == name {
		return r.edition
	}
	return r.site.find(name, version)
}

// refField splits a reference into the member's, the list that it names, and the property.
var refField = regexp.MustCompile(`^(.*?)/(inputProperties|properties|inputs/properties|outputs/properties|stateInputs/properties)/([^/]+)$`)

func (r resolver) Ref(text string) (prose.Target, bool) {
	var list, property string
	if match := refField.FindStringSubmatch(text); match != nil {
		text, list = match[1], match[2]
		property, _ = url.PathUnescape(match[3])
	}
	from := cmp.Or(r.edition, r.site.onlyPackage(), &edition{Package: &model.Package{}})
	ref, ok := from.ParseRef(text)
	if !ok {
		return prose.Target{}, false
	}
	if r.edition == nil && ref.Package == "" {
		ref.Package, _, _ = strings.Cut(ref.Token, ":")
	}
	e := r.named(ref.Package, ref.Version)
	if e == nil {
		names := map[string]string{"": cmp.Or(property, ref.Name())}
		return prose.Target{Href: r.site.refHref(&ref), Names: names}, !strings.HasPrefix(text, "#")
	}
	m := e.Member(ref.Kind, ref.Token)
	if m == nil {
		return prose.Target{}, false
	}
	target := prose.Target{Href: e.href(m), Names: map[string]string{"": m.Name}}
	if list == "" {
		for _, sdk := range e.sdks {
			if m.Kind == model.KindFunction && sdk.Has(m) {
				target.Names[string(sdk.ID())] = sdk.Name(m)
			}
		}
		return target, true
	}
	for f := range m.AllFields() {
		if f.Name == property && f.Place().Path == m.Place().Path+"/"+list+"/"+property {
			target.Href, target.Names[""] = e.fieldHref(f), f.Name
			for _, sdk := range e.sdks {
				target.Names[string(sdk.ID())] = sdk.FieldName(f)
			}
			return target, true
		}
	}
	return prose.Target{}, false
}

// refHref is the address of a member of another package, or "" if it is not known.
func (s *Site) refHref(ref *model.Ref) string {
	if e := s.find(ref.Package, ref.Version); e != nil {
		if m := e.Member(ref.Kind, ref.Token); m != nil {
			return e.href(m)
		}
		return ""
	}
	base := s.cfg.External[ref.Package]
	if base == "" {
		return ""
	}
	if ref.Kind == model.KindType && strings.Contains(base, registryPath) {
		return strings.TrimSuffix(base, "/") + "/" + ref.ModulePath() // the Registry has no pages for types
	}
	return strings.TrimSuffix(base, "/") + "/" + ref.Path()
}

func (r resolver) Mention(name string) (string, bool) {
	if len(name) > 200 || strings.ContainsAny(name, " \n=\"") {
		return "", false
	}
	name = strings.TrimSuffix(name, "()")
	e := cmp.Or(r.edition, r.site.onlyPackage())
	key := name
	if at := strings.IndexAny(name, ".:/_"); at >= 0 {
		// The key has the package's name in it, which only a path such as apps/v1/Deployment leaves out.
		e, key = cmp.Or(r.named(name[:at], ""), e), letters(name)
		if e != nil && strings.Contains(name, "/") && e.mentions()[key] == nil {
			key = letters(e.Name) + key
		}
	}
	if e == nil {
		return "", false
	}
	m := cmp.Or(e.Member(model.KindResource, name), e.Member(model.KindFunction, name), e.mentions()[key])
	if m == nil {
		return "", false
	}
	return e.href(m), true
}

// indexMentions maps the ways to name a resource or a function to it, or to nil where they could
// mean several. A name on its own counts only if it has a hump, as "Project" may be just a word.
func (e *edition) indexMentions() map[string]*model.Member {
	index := map[string]*model.Member{}
	for m := range e.Members() {
		if m.Kind == model.KindType {
			break
		}
		keys := []string{letters(e.Name + m.Module + m.Name), letters(e.Name + m.Parent.Name + m.Name)}
		if tail := m.Name[1:]; tail != strings.ToLower(tail) && tail != strings.ToUpper(tail) {
			keys = append(keys, m.Name)
		}
		for _, key := range keys {
			if other, seen := index[key]; seen && other != m {
				index[key] = nil
			} else {
				index[key] = m
			}
		}
	}
	return index
}

// letters reduces a name to what every language's spelling of it shares.
func letters(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case 'A' <= r && r <= 'Z':
			return r + 'a' - 'A'
		case 'a' <= r && r <= 'z' || '0' <= r && r <= '9' || r > 127:
			return r
		}
		return -1
	}, name)
}

const registryPath = "/registry/packages/"

func (r resolver) Page(path string) (string, bool) {
	if rest, ok := strings.CutPrefix(path, registryPath); ok {
		name, rest, _ := strings.Cut(rest, "/")
		if e := r.named(name, ""); e != nil {
			return r.site.href(e.dir + strings.ToLower(rest))
		}
		return "", false
	}
	return r.site.href(strings.TrimPrefix(strings.TrimPrefix(path, r.site.basePath), "/"))
}

// relativeTo resolves the relative links of a page's description, which were written for the Registry's
// matching URLs. A link to an .html file was written for some other site.
func (s *Site) relativeTo(p *page) func(target string) (string, bool) {
	return func(target string) (string, bool) {
		joined := path.Join(p.dir, strings.ToLower(target))
		if path.Ext(target) == ".html" || !strings.HasPrefix(joined+"/", p.edition.dir) {
			return "", false
		}
		return s.href(joined)
	}
}

// href is the address of the page or the file at a path from the site's root, if there is one.
func (s *Site) href(path string) (string, bool) {
	if s.files[path] != nil {
		return prose.Root + escapePath(path), true
	}
	dir := strings.TrimSuffix(path, htmlFile)
	if dir != "" && !strings.HasSuffix(dir, "/") {
		dir += "/"
	}
	if s.pages[dir] == nil {
		return "", false
	}
	return prose.Root + dir, true
}

var pathEscaper = strings.NewReplacer("%2F", "/", "&", "%26", ":", "%3A")

func escapePath(path string) string { return pathEscaper.Replace(url.PathEscape(path)) }

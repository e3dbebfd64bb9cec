package reference

import (
	"cmp"
	"strings"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/content"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
)

// Kind is the sort of thing that a page is about. Its values are the data-kind page hook.
type Kind string

// The kinds, beside those of model.Kind.
const (
	KindGuide   Kind = "guide"
	KindPackage Kind = "package"
	KindModule  Kind = "module"
	KindChanges Kind = "changes"
)

// Topic is what one page is about, and where that page lies. A site holds all its topics, and makes
// their pages on request.
type Topic struct {
	// Dir is the page's folder, from the site's root: "" or "a/b/".
	Dir  string
	Kind Kind

	// Version is nil outside any package.
	Version *catalog.Version
	Module  *model.Module
	Member  *model.Member
	// Guide is the page's text. A package's overview and the home page may have one too. On a
	// member's page it is the addition.
	Guide *content.Guide
	// Below lists the guides whose parent this page is.
	Below []*Topic

	// name is the title of a page that is about no module, member or guide.
	name    string
	content func(*builder) []Block
}

// Title is the page's name.
func (t *Topic) Title() string {
	switch {
	case t.Member != nil:
		return t.Member.Name
	case t.Module != nil:
		return cmp.Or(t.Module.Name, "API reference")
	case t.Guide != nil && t.Guide.Title != "":
		return t.Guide.Title
	case t.Kind == KindPackage:
		return t.Version.Title()
	}
	return t.name
}

// Label says what sort of thing the page is about, such as "Component". It may be empty.
func (t *Topic) Label() string {
	switch {
	case t.Member != nil:
		return MemberLabel(t.Member)
	case t.Module != nil && t.Module.Parent != nil:
		return "Module"
	case t.Kind == KindPackage:
		return "Package"
	}
	return ""
}

// MemberLabel says what sort of member m is.
func MemberLabel(m *model.Member) string {
	switch {
	case m.IsProvider:
		return "Provider"
	case m.IsComponent:
		return "Component"
	case m.IsEnum():
		return "Enum"
	case m.Receiver != nil:
		return "Method"
	case m.Kind == model.KindFunction:
		return "Function"
	case m.Kind == model.KindType:
		return "Type"
	}
	return "Resource"
}

// Summary says in one plain sentence what the page is about. It is never empty.
func (s *Site) Summary(t *Topic) string {
	var text string
	switch {
	case t.Member != nil:
		text = s.MemberSummary(t.Version, t.Member).Text
	case t.Guide != nil:
		text = s.GuideSummary(t)
	case t.Kind == KindPackage:
		text = s.parsers[t.Version].Summary(t.Version.Info.Description).Text
	}
	switch {
	case text != "":
		return text
	case t.Version != nil:
		return strings.TrimSpace(t.Title()+" "+strings.ToLower(t.Label())) + " of the Pulumi package " + t.Version.Name + "."
	}
	return "API reference for " + s.Title + "."
}

// MemberSummary is the gist of a member's description. It may be empty.
func (s *Site) MemberSummary(v *catalog.Version, m *model.Member) prose.Summary {
	return s.parsers[v].Summary(m.Description)
}

// VaryingSummary is a member's summary as HTML if its words depend on the language, and otherwise "".
func (s *Site) VaryingSummary(v *catalog.Version, m *model.Member) string {
	if html := s.MemberSummary(v, m).HTML; strings.Contains(html, " data-lang=") {
		return html
	}
	return ""
}

// GuideSummary is the description in the front matter of a topic's guide, or else the gist of its text.
func (s *Site) GuideSummary(t *Topic) string {
	if t.Guide.Description != "" {
		return t.Guide.Description
	}
	return s.parsers[t.Version].GuideSummary(t.Guide.Source()).Text
}

// VersionOf returns the topic's version or, outside any package, the site's only one. It may return nil.
func (s *Site) VersionOf(t *Topic) *catalog.Version { return cmp.Or(t.Version, s.Catalog.Only()) }

// Parent returns the nearest page above t, or nil for the home page.
func (s *Site) Parent(t *Topic) *Topic {
	if t.Member != nil {
		return s.topics[t.Version.Dir+t.Member.Parent.Path]
	}
	for dir := t.Dir; dir != ""; {
		dir = parentDir(dir)
		if above := s.topics[dir]; above != nil {
			return above
		}
	}
	return nil
}

// parentDir is the folder above one that ends in a slash.
func parentDir(dir string) string { return dir[:strings.LastIndex(dir[:len(dir)-1], "/")+1] }

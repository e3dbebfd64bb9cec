package prose

import (
	"net/url"
	"path"
	"strings"

	"github.com/yuin/goldmark/util"

	"github.com/docgen/docgen/internal/prose/ascii"
	"github.com/docgen/docgen/internal/prose/syntax"
	"github.com/docgen/docgen/internal/prose/tree"
)

const (
	// PulumiSite is the website that has the Pulumi Registry.
	PulumiSite   = "https://www.pulumi.com"
	registryRoot = "/registry/"
)

var (
	// pulumiFolders are the parts of pulumi.com that providers link to from its root.
	pulumiFolders = ascii.SetOf("blog docs registry learn tutorials templates what-is product pricing images logos icons videos uploads")
)

// destination returns where a link or an image leads. If nowhere, hint says what to write instead.
func (j *job) destination(link *tree.Node) (href, hint string) {
	address := j.address(link.Href)
	u, err := url.Parse(address)
	switch {
	case err != nil, address == "":
		return "", "write a valid URL"
	case u.Scheme != "":
		return j.absolute(u, address)
	case u.Path == "":
		return j.fragment(u.Fragment)
	}
	rooted := strings.HasPrefix(u.Path, "/")
	if link.IsRef || !rooted {
		if href, ok := j.relative(link, u.Path); ok {
			return j.withSuffix(href, u), ""
		}
	}
	if rooted {
		if href, ok := j.sitePage(u); ok {
			return href, ""
		}
		// On GitHub, such a path names a file of the repository.
		if j.guide && (path.Ext(u.Path) != "" || !j.isOnPulumiSite(u.Path)) {
			if href, ok := j.relative(link, u.Path); ok {
				return j.withSuffix(href, u), ""
			}
		}
		isLostGuide := j.guide && !link.IsRef && path.Ext(u.Path) == ".md"
		if j.isOnPulumiSite(u.Path) && !isLostGuide {
			return PulumiSite + address, ""
		}
	}
	if j.guide {
		return "", "name a page or file of this site, or write a full URL"
	}
	return "", "write a full URL, or {{% ref %}} for a part of a schema"
}

// address turns a destination as written into a URL reference.
func (j *job) address(written string) string {
	written = strings.TrimSpace(written)
	switch {
	case strings.HasPrefix(written, "//"):
		written = "https:" + written
	case strings.HasPrefix(written, "www.") && !j.guide:
		written = "https://" + written
	}
	return string(util.URLEscape([]byte(written), false))
}

// isOnPulumiSite reports whether a path that this site lacks was meant for pulumi.com.
func (j *job) isOnPulumiSite(path string) bool {
	folder, _, _ := strings.Cut(path[1:], "/")
	switch {
	case !pulumiFolders[folder]:
		return false
	case strings.HasPrefix(path, "/docs/providers/"):
		return false // This is Terraform's, in text that was bridged from there.
	case !j.guide && strings.HasPrefix(path, registryRoot) && !strings.Contains(path, "/api-docs/"):
		return true // A schema may name a guide that the Registry has and this site was not given.
	}
	return !j.ask().Owns(path)
}

func (j *job) absolute(u *url.URL, address string) (href, hint string) {
	if !syntax.IsSafeScheme(u.Scheme) {
		return "", "link with http, https or mailto"
	}
	if strings.HasPrefix(u.Scheme, "http") && u.Host == "" {
		return "", "write a URL with a host"
	}
	if (u.Host == "www.pulumi.com" || u.Host == "pulumi.com") && strings.HasPrefix(u.Path, registryRoot) {
		if href, ok := j.sitePage(u); ok {
			return href, ""
		}
	}
	if _, hasPassword := u.User.Password(); hasPassword {
		u.User = nil
		return u.String(), ""
	}
	return address, ""
}

func (j *job) sitePage(u *url.URL) (href string, ok bool) {
	href, ok = j.ask().Page(u.Path)
	if !ok {
		return "", false
	}
	return j.withSuffix(href, u), true
}

// fragment resolves a link within the page.
func (j *job) fragment(written string) (href, hint string) {
	id, lower := written, strings.ToLower(written)
	switch {
	case j.ids[written] != "":
		id = j.ids[written]
	case j.ids[lower] != "":
		id = j.ids[lower]
	case written == "", lower == "top":
		id = "top" // Browsers know this one without an element.
	case !j.pageHas(written):
		return "", "name a heading or a field of the same page"
	}
	return (&url.URL{Fragment: id}).String(), ""
}

func (j *job) pageHas(id string) bool {
	j.needsPage = true
	return j.page.HasID != nil && j.page.HasID(id)
}

func (j *job) relative(link *tree.Node, path string) (href string, ok bool) {
	j.needsPage = true
	if j.page.Relative == nil {
		return "", false
	}
	href, ok = j.page.Relative(path)
	// Outside the site, such a path leads to a page about the file, which cannot stand as an image.
	return href, ok && (link.Kind != tree.Image || strings.HasPrefix(href, Root))
}

// withSuffix adds the query and fragment of u to the address of a page of this site. A fragment that the
// page lacks stays, for the link check to report, unless it is the Registry's or nobody will mend it.
func (j *job) withSuffix(href string, u *url.URL) string {
	suffix := url.URL{RawQuery: u.RawQuery, Fragment: u.Fragment, RawFragment: u.RawFragment}
	if u.Fragment != "" && (strings.HasPrefix(u.Path, registryRoot) || j.ask().Ignores(u.String())) {
		id, exists := j.ask().Anchor(href, u.Fragment)
		if !exists {
			id = ""
		}
		suffix.Fragment, suffix.RawFragment = id, ""
	}
	return href + suffix.String()
}

package prose

import (
	"net/url"
	"strings"

	"github.com/yuin/goldmark/util"
)

const pulumiSite = "https://www.pulumi.com"

var (
	safeSchemes = setOf("http https mailto tel ftp")
	// pulumiFolders are the parts of pulumi.com that schemas link to from its root.
	pulumiFolders = setOf("blog docs registry learn tutorials templates what-is product pricing")
)

// destination returns where a link leads. If nowhere, hint says what to write instead; it is empty
// too if the fault has been reported already.
func (j *job) destination(marked string, line int) (href, hint string) {
	before, t, _ := j.cutToken(marked)
	isRef := before == "" && t != nil && t.spelling == nil
	if isRef && t.inSchema() {
		_, href = j.refTarget(t, line)
		return href, ""
	}
	written := strings.TrimSpace(j.asWritten(marked))
	if strings.HasPrefix(written, "//") {
		written = "https:" + written
	} else if strings.HasPrefix(written, "www.") && !j.guide {
		written = "https://" + written
	}
	written = string(util.URLEscape([]byte(written), false))
	u, err := url.Parse(written)
	switch {
	case err != nil, written == "":
		return "", "write a valid URL"
	case u.Scheme != "":
		return j.absolute(u, written)
	case u.Path == "":
		return j.fragment(u.Fragment)
	}
	rooted := strings.HasPrefix(u.Path, "/")
	if isRef || !rooted {
		if href, ok := j.relative(u.Path); ok {
			return withSuffix(href, u), ""
		}
	}
	if rooted {
		if href, ok := j.sitePage(u); ok {
			return href, ""
		}
		// /docs/providers/ is Terraform's, in text that was bridged from there.
		if folder, _, _ := strings.Cut(u.Path[1:], "/"); pulumiFolders[folder] && !strings.HasPrefix(u.Path, "/docs/providers/") {
			return pulumiSite + written, ""
		}
	}
	if j.guide {
		return "", "name a page or file of this site, or write a full URL"
	}
	return "", "write a full URL, or {{% ref %}} for a part of a schema"
}

func (j *job) absolute(u *url.URL, written string) (href, hint string) {
	if !safeSchemes[u.Scheme] {
		return "", "link with http, https or mailto"
	}
	if strings.HasPrefix(u.Scheme, "http") && u.Host == "" {
		return "", "write a URL with a host"
	}
	if (u.Host == "www.pulumi.com" || u.Host == "pulumi.com") && len(u.Path) > 1 {
		if href, ok := j.sitePage(u); ok {
			return href, ""
		}
	}
	return written, ""
}

func (j *job) sitePage(u *url.URL) (href string, ok bool) {
	if href, ok = j.ask().Page(u.Path); !ok {
		return "", false
	}
	if strings.HasPrefix(u.Path, "/registry/") {
		u.Fragment, u.RawFragment = "", "" // the Registry's anchors are not ids here
	}
	return withSuffix(href, u), true
}

func (j *job) fragment(id string) (href, hint string) {
	if own := j.ids[id]; own != "" {
		id = own
	} else if own := j.ids[strings.ToLower(id)]; own != "" {
		id = own
	} else if !j.pageHas(id) {
		return "", "name a heading or a field of the same page"
	}
	return (&url.URL{Fragment: id}).String(), ""
}

func (j *job) pageHas(id string) bool {
	j.needsPage = true
	return id != "" && j.page.HasID != nil && j.page.HasID(id)
}

func (j *job) relative(path string) (href string, ok bool) {
	j.needsPage = true
	if j.page.Relative == nil {
		return "", false
	}
	return j.page.Relative(path)
}

// withSuffix adds the query and fragment of u to href.
func withSuffix(href string, u *url.URL) string {
	return href + (&url.URL{RawQuery: u.RawQuery, Fragment: u.Fragment, RawFragment: u.RawFragment}).String()
}

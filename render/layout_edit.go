package render

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/gitutil"

	"github.com/docgen/docgen/internal/reference"
)

// editing says where the files below a folder can be edited. It is zero if that is not known.
type editing struct {
	// dir is absolute, and url is the address of that folder in its repository.
	dir, url string
}

// forges gives, for each host whose addresses are known, what comes between a repository and "edit" or "blob".
var forges = map[string]string{"github.com": "/", "gitlab.com": "/-/"}

// editURL is the address at which the guide on a page can be edited, or "".
func (s *Site) editURL(t *reference.Topic) string {
	guide := s.pages.GuideShownOn(t)
	if guide == nil || !guide.IsOnDisk() {
		return ""
	}
	folder := s.theme.editing()
	file, _ := filepath.Abs(guide.File) // If this fails, so does Rel.
	name, err := filepath.Rel(folder.dir, file)
	if folder.url == "" || err != nil || s.cfg.EditURL == "" && !filepath.IsLocal(name) {
		return ""
	}
	base, err := url.Parse(folder.url)
	if err != nil {
		return ""
	}
	escaped := (&url.URL{Path: filepath.ToSlash(name)}).EscapedPath()
	return base.JoinPath(escaped).String()
}

// findEditing takes the config's word, or else that of git. A repository may be private, so its name is
// used only if the site shows that already.
func (s *Site) findEditing() editing {
	dir, _ := filepath.Abs(filepath.Dir(s.cfg.File)) // If this fails, no guide is found below it.
	if s.cfg.EditURL != "" {
		return editing{dir: dir, url: s.cfg.EditURL}
	}
	repo, _ := gitutil.GetGitRepository(dir)
	if repo == nil {
		return editing{}
	}
	remote, _ := gitutil.GetGitRemoteURL(repo, "origin")
	origin, err := gitutil.TryGetVCSInfo(remote)
	if err != nil || forges[origin.Kind] == "" {
		return editing{}
	}
	address := "https://" + origin.Kind + "/" + origin.Owner + "/" + origin.Repo
	tree, err := repo.Worktree()
	if err != nil || !s.linksToRepository(address) {
		return editing{}
	}
	// An editor needs a branch. A clone made for CI does not know the default one, so the file is only shown.
	action := "blob/HEAD"
	const remoteBranches = "refs/remotes/origin/"
	if head, err := repo.Storer.Reference(remoteBranches + "HEAD"); err == nil && head.Target() != "" {
		action = "edit/" + strings.TrimPrefix(head.Target().String(), remoteBranches)
	}
	return editing{dir: tree.Filesystem().Root(), url: address + forges[origin.Kind] + action}
}

// linksToRepository reports whether a header link, or a schema's repository, is that repository.
func (s *Site) linksToRepository(address string) bool {
	var shown []string
	for _, link := range s.cfg.Links {
		shown = append(shown, link.URL)
	}
	for _, series := range s.pages.Catalog.Series {
		shown = append(shown, series.Newest.Info.Repository)
	}
	return slices.ContainsFunc(shown, func(link string) bool {
		return strings.EqualFold(strings.TrimSuffix(strings.TrimSuffix(link, "/"), ".git"), address)
	})
}

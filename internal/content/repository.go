package content

import (
	"cmp"
	"net/url"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/gitutil"

	"github.com/docgen/docgen/internal/diskpath"
	"github.com/docgen/docgen/render/config"
)

// Repository says where readers find the project's files on the web. It is zero if that is not known.
type Repository struct {
	// dir is absolute, and editURL is the address at which that folder is edited.
	dir, editURL string
	// isConfigured means that the config gave the address, which then also serves for the folders above dir.
	isConfigured bool
}

// forges gives, for each host whose addresses are known, what comes between a repository and "edit" or "blob".
var forges = map[string]string{"github.com": "/", "gitlab.com": "/-/"}

// FindRepository takes the config's word, or else that of git. A repository may be private, so git's
// word counts only if its address is among those that the site shows already.
func FindRepository(cfg *config.Config, shown []string) Repository {
	dir, _ := filepath.Abs(filepath.Dir(cfg.File)) // If this fails, no guide is found below it.
	if cfg.EditURL != "" {
		return Repository{dir: dir, editURL: cfg.EditURL, isConfigured: true}
	}
	repo, _ := gitutil.GetGitRepository(dir)
	if repo == nil {
		return Repository{}
	}
	remote, _ := gitutil.GetGitRemoteURL(repo, "origin")
	origin, err := gitutil.TryGetVCSInfo(remote)
	if err != nil || forges[origin.Kind] == "" {
		return Repository{}
	}
	address := "https://" + origin.Kind + "/" + origin.Owner + "/" + origin.Repo
	isShown := slices.ContainsFunc(shown, func(link string) bool {
		return strings.EqualFold(strings.TrimSuffix(strings.TrimSuffix(link, "/"), ".git"), address)
	})
	tree, err := repo.Worktree()
	if err != nil || !isShown {
		return Repository{}
	}
	// An editor needs a branch. A clone made for CI does not know the default one, so the file is only shown.
	action := "blob/HEAD"
	const remoteBranches = "refs/remotes/origin/"
	if head, err := repo.Storer.Reference(remoteBranches + "HEAD"); err == nil && head.Target() != "" {
		action = "edit/" + strings.TrimPrefix(head.Target().String(), remoteBranches)
	}
	return Repository{dir: tree.Filesystem().Root(), editURL: address + forges[origin.Kind] + action}
}

// EditURL is the address at which a file on disk can be edited, or "".
func (r Repository) EditURL(file string) string {
	file, _ = filepath.Abs(file) // If this fails, so does Rel.
	name, err := filepath.Rel(r.dir, file)
	if err != nil || !r.isConfigured && !filepath.IsLocal(name) {
		return ""
	}
	return joinURL(r.editURL, filepath.ToSlash(name))
}

// branchAddress splits the address of a branch's top folder into the repository's part and the branch.
var branchAddress = regexp.MustCompile(`^(https?://[^/]+/[^/]+/.+?/|https?://[^/]+/)(?:edit|blob)/(.+)$`)

// ViewURL is the address at which a guide's link shows a file or a folder of the project that lies outside
// the folders of guides, or "". The tag is that of the guide's version, if it has one.
func (r Repository) ViewURL(g *Guide, target, tag string) string {
	name := g.nameOf(target)
	if path.IsAbs(target) {
		name = g.tree.fromRoot(target)
	}
	if _, exists := g.tree.statBeyondGuides(name); !exists || r.editURL == "" {
		return ""
	}
	if g.IsOnDisk() && !g.tree.reader.IsInRepository(g.tree.fileName(name)) {
		return ""
	}
	dir, _ := diskpath.Real(r.dir) // If this fails, so does Rel.
	wayUp, err := filepath.Rel(dir, g.tree.reader.boundary.root)
	if err != nil {
		return ""
	}
	top := joinURL(r.editURL, filepath.ToSlash(wayUp))
	if parts := branchAddress.FindStringSubmatch(top); parts != nil {
		// GitHub and GitLab lead on from "blob" to "tree" for a folder.
		top = parts[1] + "blob/" + cmp.Or(escapePath(tag), parts[2])
	} else if tag != "" {
		return "" // How this host spells a tag is not known.
	}
	return joinURL(top, g.tree.pathFromRoot(name))
}

// joinURL returns "" if base is no address.
func joinURL(base, name string) string {
	parsed, err := url.Parse(base)
	if base == "" || err != nil {
		return ""
	}
	return parsed.JoinPath(escapePath(name)).String()
}

func escapePath(name string) string { return (&url.URL{Path: name}).EscapedPath() }

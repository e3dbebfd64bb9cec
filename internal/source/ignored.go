package source

import (
	"context"
	"path"
	"strings"
)

// IgnoredByGit returns a test of whether git keeps a file or a folder out of the repository around a folder.
// The test passes nothing if there is no repository, or no git.
func IgnoredByGit(ctx context.Context, folder string) func(file string) bool {
	repo, err := repositoryOf(ctx, folder)
	if err != nil {
		return func(string) bool { return false }
	}
	listing, _ := repo.git(ctx, "", "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
	ignored := map[string]bool{}
	for name := range strings.SplitSeq(listing, "\x00") {
		ignored[strings.TrimSuffix(name, "/")] = true
	}
	return func(file string) bool {
		for name := repo.pathOf(file); name != "" && name != "."; name = path.Dir(name) {
			if ignored[name] {
				return true
			}
		}
		return false
	}
}

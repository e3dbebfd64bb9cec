package source

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/docgen/docgen/internal/credential"
)

// repository is a git repository with a working tree.
type repository struct {
	top     string
	shallow bool
	objects *objectReader
}

// repositoryAround returns the repository that a file is in. The file need not exist.
func repositoryAround(ctx context.Context, file string) (*repository, error) {
	folder, _ := existingParent(file)
	out, err := (&repository{top: folder}).git(ctx, "", "rev-parse", "--is-shallow-repository", "--show-toplevel")
	if err != nil {
		return nil, err
	}
	shallow, top, _ := strings.Cut(strings.TrimSuffix(out, "\n"), "\n")
	top = filepath.FromSlash(top)
	return &repository{top: top, shallow: shallow == "true", objects: &objectReader{folder: top}}, nil
}

// repositoryOf returns the repository that a folder is in, or is the top of.
func repositoryOf(ctx context.Context, folder string) (*repository, error) {
	return repositoryAround(ctx, filepath.Join(folder, schemaFileNames[0]))
}

// existingParent splits a path into the real, absolute path of the nearest folder around it, and the rest.
func existingParent(file string) (folder, rest string) {
	file, _ = filepath.Abs(file) // It fails only with no working folder, which git then reports.
	folder, rest = filepath.Dir(file), filepath.Base(file)
	for !folderExists(folder) && folder != filepath.Dir(folder) {
		folder, rest = filepath.Dir(folder), filepath.Join(filepath.Base(folder), rest)
	}
	resolved, _ := filepath.EvalSymlinks(folder)
	return cmp.Or(resolved, folder), rest
}

// pathOf returns the path of a file or folder from the top of the repository, or "" if it is outside.
func (r *repository) pathOf(file string) string {
	inside, err := filepath.Rel(r.top, filepath.Join(existingParent(file)))
	inside = filepath.ToSlash(inside)
	if err != nil || !fs.ValidPath(inside) {
		return ""
	}
	return inside
}

func gitCommand(ctx context.Context, folder string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "git", append([]string{"--literal-pathspecs", "--no-optional-locks"}, args...)...)
	cmd.Dir = folder
	return cmd
}

// git runs a command and returns what it printed. What a user wrote goes in input, or after "--".
func (r *repository) git(ctx context.Context, input string, args ...string) (string, error) {
	cmd := gitCommand(ctx, r.top, args...)
	cmd.Stdin = strings.NewReader(input)
	out, err := cmd.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", fault("this source needs git, which is not on PATH", "install it from https://git-scm.com/downloads")
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		return "", fmt.Errorf("cannot read from git: %s", credential.Strip(string(bytes.TrimSpace(exit.Stderr))))
	}
	return string(out), err
}

// resolve returns the ID of the object that each name stands for, or "" where there is none of that type.
func (r *repository) resolve(ctx context.Context, objectType string, names []string) ([]string, error) {
	ids := make([]string, len(names))
	if strings.ContainsAny(strings.Join(names, ""), "\r\n\x00") {
		return ids, nil
	}
	out, err := r.git(ctx, strings.Join(names, "\n")+"\n", "cat-file", "--batch-check", "--follow-symlinks")
	if err != nil {
		return nil, err
	}
	for i := range ids {
		var line string
		line, out, _ = strings.Cut(out, "\n")
		header := parseObjectHeader(line)
		if header.objectType == objectType {
			ids[i] = header.id
		} else if header.isBrokenLink() {
			out = out[min(int(header.size)+1, len(out)):]
		}
	}
	return ids, nil
}

// blobsAt returns the ID of a file's content in each commit, or "" where it has no such file.
func (r *repository) blobsAt(ctx context.Context, commits []string, file string) ([]string, error) {
	if !fs.ValidPath(file) {
		return make([]string, len(commits)), nil
	}
	names := make([]string, len(commits))
	for i, commit := range commits {
		names[i] = commit + ":" + file
	}
	return r.resolve(ctx, "blob", names)
}

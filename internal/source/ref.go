package source

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	stdin  = "-"
	latest = "latest"
)

var (
	versionPattern = regexp.MustCompile(`^v?\d+(\.\d+){0,2}([-+][0-9A-Za-z.+-]+)?$`)
	extension      = regexp.MustCompile(`(?i)(\.(json|ya?ml)(\.gz)?|\.gz)$`)
	registryName   = regexp.MustCompile(`^[A-Za-z0-9][\w-]*(/[A-Za-z0-9][\w-]*){0,2}$`)
	urlScheme      = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9+.-]+://`)
)

// Ref is a SOURCE, split at its @VERSION.
type Ref struct{ Location, Version string }

// Parse splits a SOURCE. An @ that no version follows, or that is in the name of a file that
// exists, is part of the location.
func Parse(source string) Ref {
	at := strings.LastIndex(source, "@")
	version := source[at+1:]
	isVersion := version == latest || versionPattern.MatchString(version) && !extension.MatchString(version)
	if at <= 0 || !isVersion || fileExists(source) {
		return Ref{Location: source}
	}
	return Ref{source[:at], version}
}

// String returns the SOURCE, with any credentials that it holds. Messages use Name.
func (r Ref) String() string {
	if r.Version == "" {
		return r.Location
	}
	return r.Location + "@" + r.Version
}

// Name is what diagnostics call the source. A URL loses its user, password and query.
func (r Ref) Name() string {
	switch {
	case r.Location == stdin:
		return "stdin"
	case r.isURL():
		return redact(r.Location)
	case r.IsFile(), r.isGit():
		return r.Location
	}
	return r.String()
}

// IsFile reports whether the source is a path, though perhaps of no file.
func (r Ref) IsFile() bool { return r.isFileIn("") }

// Origin is equal for the versions of one source: a file on disk and in any commit, a folder and its
// Pulumi.yaml or PulumiPlugin.yaml, or a Registry name.
func (r Ref) Origin() string {
	path := r.Location
	if r.isGit() {
		_, path = r.gitParts()
	} else if !r.IsFile() {
		return r.Location
	}
	if slices.Contains(slices.Concat(projectFiles, pluginFiles), filepath.Base(path)) {
		path = filepath.Dir(path)
	}
	absolute, _ := filepath.Abs(path) // With no working folder, nothing can be read either.
	return absolute
}

// In returns the source as it reads from dir: a relative path is joined to it.
func (r Ref) In(dir string) Ref {
	if revision, file := r.gitParts(); r.isGit() && file != "" && !filepath.IsAbs(file) && filepath.Clean(dir) != "." {
		r.Location = gitPrefix + revision + ":" + filepath.Join(dir, file)
	}
	if fileExists(filepath.Join(dir, r.String())) && r.Location != stdin {
		r = Ref{Location: r.String()}
	}
	if r.isFileIn(dir) && !filepath.IsAbs(r.Location) {
		r.Location = filepath.Join(dir, r.Location)
		if !r.IsFile() { // Join dropped the "./" that made it a path
			r.Location = "." + string(filepath.Separator) + r.Location
		}
	}
	return r
}

func (r Ref) isFileIn(dir string) bool {
	if r.Location == stdin || r.isURL() || r.isGit() {
		return false
	}
	if !registryName.MatchString(r.Location) {
		return true
	}
	// "schemas/vault" could be either. With a version, a folder named like a package hides nothing.
	path, parent := filepath.Join(dir, r.Location), filepath.Dir(r.Location)
	return fileExists(path) || r.Version == "" && folderExists(path) || parent != "." && folderExists(filepath.Join(dir, parent))
}

func (r Ref) isURL() bool { return urlScheme.MatchString(r.Location) }

func (r Ref) isGit() bool { return strings.HasPrefix(r.Location, gitPrefix) && !r.isURL() }

// gitParts splits git:REF:PATH. A ref has no colon.
func (r Ref) gitParts() (revision, file string) {
	revision, file, _ = strings.Cut(strings.TrimPrefix(r.Location, gitPrefix), ":")
	return revision, file
}

// pinned returns the exact version without its v, or "".
func (r Ref) pinned() string {
	if r.Version == latest {
		return ""
	}
	return strings.TrimPrefix(r.Version, "v")
}

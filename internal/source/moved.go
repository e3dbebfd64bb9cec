package source

import (
	"context"
	"path"
	"slices"
	"strings"
)

// schemaFileNames are the usual names of a schema file.
var schemaFileNames = []string{"schema.json", "schema.yaml", "schema.yml"}

// schemaFinder finds one package's schema in old tags, where it may have had another path.
type schemaFinder struct {
	repo *repository
	// path and packageName are those of today.
	path        string
	packageName func() string
	// packageNames holds, by blob, the package that each file examined so far describes.
	packageNames map[string]string
}

// committedFile is a file in a commit. It is zero for none.
type committedFile struct{ path, blob string }

// find returns the schema of each tag. It tries today's path, then the paths that git says the file was
// renamed from, and then any file with a schema's name that describes the same package.
func (f *schemaFinder) find(ctx context.Context, tags []tag) ([]committedFile, error) {
	found := make([]committedFile, len(tags))
	f.packageNames = map[string]string{}
	tried := map[string]bool{}
	try := func(paths ...string) error {
		for _, file := range paths {
			if tried[file] {
				continue
			}
			tried[file] = true
			if err := f.fillIn(ctx, found, tags, file); err != nil {
				return err
			}
		}
		return nil
	}
	if err := try(f.path); err != nil || !slices.Contains(found, committedFile{}) {
		return found, err
	}
	if err := try(f.formerPaths(ctx)...); err != nil {
		return nil, err
	}
	for i, t := range tags {
		if found[i].blob != "" {
			continue
		}
		if err := try(f.likelyPaths(ctx, t.commit)...); err != nil {
			return nil, err
		}
	}
	return found, nil
}

// fillIn sets each element of found that is still zero, where that tag has the schema at file.
func (f *schemaFinder) fillIn(ctx context.Context, found []committedFile, tags []tag, file string) error {
	var lacking []int
	var commits []string
	for i, t := range tags {
		if found[i].blob == "" {
			lacking, commits = append(lacking, i), append(commits, t.commit)
		}
	}
	blobs, err := f.repo.blobsAt(ctx, commits, file)
	for i, blob := range blobs {
		candidate := committedFile{file, blob}
		if blob != "" && (file == f.path || f.describesThePackage(candidate)) {
			found[lacking[i]] = candidate
		}
	}
	return err
}

func (f *schemaFinder) describesThePackage(file committedFile) bool {
	name, known := f.packageNames[file.blob]
	if !known {
		data, _ := f.repo.readSchema(file.blob, file.path) // What is not a schema has no name.
		name = packageNameOf(data)
		f.packageNames[file.blob] = name
	}
	return name != "" && name == f.packageName()
}

// formerPaths and likelyPaths give nothing if git fails, because an old tag must not stop a build.
func (f *schemaFinder) formerPaths(ctx context.Context) []string {
	out, _ := f.repo.git(ctx, "", "log", "--follow", "--no-show-signature", "--format=", "--name-only", "-z", "--", f.path)
	return strings.FieldsFunc(out, func(c rune) bool { return c == 0 || c == '\n' })
}

func (f *schemaFinder) likelyPaths(ctx context.Context, commit string) []string {
	out, _ := f.repo.git(ctx, "", "ls-tree", "-r", "-z", "--name-only", commit)
	var paths []string
	for file := range strings.SplitSeq(out, "\x00") {
		name := path.Base(file)
		if (name == path.Base(f.path) || slices.Contains(schemaFileNames, name)) && !isTestData(file) {
			paths = append(paths, file)
		}
	}
	slices.SortStableFunc(paths, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
	return paths
}

func isTestData(file string) bool {
	return slices.ContainsFunc(strings.Split(path.Dir(file), "/"), func(folder string) bool {
		return slices.Contains([]string{"test", "tests", "testdata", "fixtures", "examples", "node_modules", "vendor"}, folder)
	})
}

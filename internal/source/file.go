package source

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/docgen/docgen/render/diag"
)

func loadFile(path string) ([]byte, error) {
	text, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return toJSON(path, text)
}

// readFile returns a file's text, unpacked and decoded.
func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fault("no such file", missingHint(path))
	} else if err != nil {
		return nil, errors.Unwrap(err) // the diagnostic has the path
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return nil, fault("this is a folder", "name the schema file in it, usually schema.json")
	}
	return readAll(file, info.Size())
}

func missingHint(path string) string {
	if before, after, found := strings.Cut(path, "@"); found && !extension.MatchString(after) &&
		(fileExists(before) || registryName.MatchString(before)) {
		return fmt.Sprintf("%q is not a version such as 4.20.0, so it was read as part of a file name", after)
	}
	dir, base := filepath.Split(path)
	entries, _ := os.ReadDir(filepath.Clean(dir)) // a missing folder has nothing to suggest
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	hint := diag.DidYouMean(base, names)
	if hint == "" && registryName.MatchString(path) && strings.Count(path, "/") == 1 {
		return "for a Pulumi Registry package, write pulumi/" + path + " or private/" + path
	}
	return hint
}

// loadMirror finds a URL or a Registry name among files named NAME-VERSION.json.
func (l *Loader) loadMirror(ref Ref, s *Schema) error {
	if s.Version == "" {
		return fault("a source needs a version to be found in "+l.Mirror, "add @VERSION")
	}
	entries, err := os.ReadDir(l.Mirror)
	if err != nil {
		return fmt.Errorf("cannot read the folder of schemas: %w", err)
	}
	want, matches := filepath.Base(ref.Location), func(name string) bool { return name == filepath.Base(ref.Location) }
	if ref.isURL() {
		want, matches = "NAME", func(name string) bool { return strings.Contains(redact(ref.Location), name) }
	}
	var best, file string
	for _, entry := range entries {
		stem := extension.ReplaceAllString(entry.Name(), "")
		name, ok := strings.CutSuffix(stem, "-"+s.Version)
		if ok && stem != entry.Name() && len(name) > len(best) && matches(name) {
			best, file = name, entry.Name()
		}
	}
	if file == "" {
		return fault(fmt.Sprintf("%s has no %s-%s.json or .yaml for this source", l.Mirror, want, s.Version),
			"add the file, or leave out --schemas to download it")
	}
	s.Name = filepath.Join(l.Mirror, file)
	s.JSON, err = loadFile(s.Name)
	return err
}

package source

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/docgen/docgen/internal/credential"
	"github.com/docgen/docgen/render/diag"
)

// clockTick is how long after a write a file may be written again without a new modification time.
const clockTick = 20 * time.Millisecond

// fileSource is a schema file on disk.
type fileSource struct{ ref Ref }

func (s fileSource) inputs() []string { return []string{s.ref.Location} }

func (s fileSource) list(context.Context, *Loader) ([]Entry, diag.List) {
	return []Entry{fileEntry(s.ref.Location, s.ref.pinned())}, nil
}

func fileEntry(path, version string) Entry {
	entry := Entry{Name: path, Version: version, read: func(context.Context) ([]byte, error) { return loadFile(path) }}
	info, err := os.Stat(path)
	if err != nil {
		entry.Name = credential.Strip(path) // It may be a URL that lacks its scheme.
	} else if time.Since(info.ModTime()).Abs() > clockTick {
		entry.ID = fmt.Sprint(path, " ", info.Size(), " ", info.ModTime().UnixNano())
	}
	return entry
}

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
		return nil, fault("this is a folder with no Pulumi.yaml or PulumiPlugin.yaml", "name the schema file in it, usually schema.json")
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

// fileIn returns the path of the first of the named files that a folder has, or "".
func fileIn(folder string, names ...string) string {
	for _, name := range names {
		if path := filepath.Join(folder, name); fileExists(path) {
			return path
		}
	}
	return ""
}

func fileExists(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// regularFileExists is false for a pipe too, which cannot be read a second time.
func regularFileExists(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func folderExists(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

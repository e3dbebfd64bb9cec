package output

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"
	fastjson "github.com/segmentio/encoding/json"

	"github.com/docgen/docgen/render/diag"
)

const manifestVersion = 1

// manifest gives the digest of each file that docgen wrote, by path.
type manifest map[string]string

type manifestFile struct {
	Version int      `json:"version"`
	Files   manifest `json:"files"`
}

func digest(data []byte) string {
	return fmt.Sprintf("%016x", xxhash.Sum64(data))
}

// writable reports whether a site or a manifest may name path.
func writable(path string) bool {
	_, err := filepath.Localize(path)
	first, _, _ := strings.Cut(path, "/")
	first = strings.ToLower(first)
	return err == nil && path != "." && first != ".git" && !strings.HasPrefix(first, reserved)
}

func decodeManifest(data []byte) (manifest, error) {
	var file manifestFile
	// A later version may have another shape, so its number comes before any error.
	err := json.Unmarshal(data, &file)
	switch {
	case file.Version > manifestVersion:
		return nil, fmt.Errorf("a newer docgen wrote this manifest (format %d)", file.Version)
	case err != nil:
		return nil, fmt.Errorf("the manifest is damaged: %w", err)
	case file.Version != manifestVersion || file.Files == nil:
		return nil, errors.New("the manifest is damaged: it lacks its version or its files")
	}
	for path := range file.Files {
		if !writable(path) {
			return nil, fmt.Errorf("the manifest is damaged: it lists %q", path)
		}
	}
	return file.Files, nil
}

// save writes m to a new file in the folder. sorted lists its paths.
func (b *build) save(path string, m manifest, sorted []string) error {
	return writeNewFile(b.abs(path), m.encode(sorted))
}

// encode gives each file a line. No page can be made while it runs, so it saves the passes of json.MarshalIndent.
func (m manifest) encode(sorted []string) []byte {
	const usualLine = 96
	data := fmt.Appendf(make([]byte, 0, usualLine*len(m)), "{\n\"version\": %d,\n\"files\": {", manifestVersion)
	separator := "\n"
	for _, path := range sorted {
		data = fastjson.AppendEscape(append(data, separator...), path, 0)
		data = fastjson.AppendEscape(append(data, ": "...), m[path], 0)
		separator = ",\n"
	}
	return append(data, "\n}\n}\n"...)
}

// open learns which files are docgen's, and leaves an empty work folder.
func (b *build) open() error {
	for name, kind := range map[string]fs.FileMode{ManifestName: 0, workName: fs.ModeDir} {
		if info, err := b.root.Lstat(name); err == nil && info.Mode().Type() != kind {
			return b.refusal.inTheWay(name)
		}
	}
	if err := b.readManifest(); err != nil {
		return err
	}
	if err := b.adoptJournal(); err != nil {
		return err
	}
	if err := b.root.RemoveAll(workName); err != nil {
		return err
	}
	return b.root.Mkdir(workName, 0o777)
}

func (b *build) readManifest() error {
	data, err := b.root.ReadFile(ManifestName)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	b.ownedSince, _, _ = lastChange(b.abs(ManifestName))
	b.owned, err = decodeManifest(data)
	if err != nil {
		return diag.List{{
			Severity: diag.Error,
			Place:    diag.Place{File: b.abs(ManifestName)},
			Message:  err.Error(),
			Hint:     "delete it and the built site, or build into another folder",
		}}
	}
	return nil
}

// adoptJournal adds to the manifest the files that a killed build had already moved into place.
func (b *build) adoptJournal() error {
	data, _ := b.root.ReadFile(journalName)
	// A journal that is missing or cut short means that nothing had moved.
	journal, _ := decodeManifest(data)
	if journal == nil {
		return nil
	}
	if b.owned == nil {
		b.owned = manifest{}
	}
	for path, sum := range journal {
		if b.owned[path] == sum {
			continue
		}
		if info, data := b.readFile(path); info != nil && isUnedited(data, sum) {
			b.owned[path] = sum
		}
	}
	const merged = workName + "/merged"
	if err := b.root.RemoveAll(merged); err != nil {
		return err
	}
	if err := b.save(merged, b.owned, slices.Sorted(maps.Keys(b.owned))); err != nil {
		return err
	}
	return b.root.Rename(merged, ManifestName)
}

// readFile reads a file of the output folder. The info is nil if there is no such regular file, or
// if a symlink leads to it.
func (b *build) readFile(path string) (os.FileInfo, []byte) {
	if !b.folder(parent(path)).exists {
		return nil, nil
	}
	info, err := os.Lstat(b.abs(path))
	if err != nil || !info.Mode().IsRegular() {
		return nil, nil
	}
	data, err := os.ReadFile(b.abs(path))
	if err != nil {
		return nil, nil
	}
	return info, data
}

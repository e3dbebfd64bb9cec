package source

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// cacheFormat changes whenever an entry's name or content would mean something else.
const cacheFormat = "v1"

// CacheDir is DOCGEN_CACHE_DIR, or else docgen in the user's cache folder, or else "".
func CacheDir() string {
	dir := os.Getenv("DOCGEN_CACHE_DIR")
	if base, err := os.UserCacheDir(); dir == "" && err == nil {
		return filepath.Join(base, "docgen")
	}
	return dir
}

// cacheFolder returns the folder for one kind of entry, or "" if there is no cache.
func (l *Loader) cacheFolder(name string) string {
	dir := cmp.Or(l.CacheDir, CacheDir())
	if dir == "" {
		return ""
	}
	return filepath.Join(dir, name, cacheFormat)
}

// cachePath returns where a version of what address serves is kept, or "" if it is not to be kept.
// The name is a hash, because an address may hold credentials.
func (l *Loader) cachePath(address, version string) string {
	folder := l.cacheFolder("schemas")
	if folder == "" || version == "" {
		return ""
	}
	return filepath.Join(folder, hashOf(address, version)+".json")
}

func hashOf(lines ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(lines, "\n")))
	return hex.EncodeToString(sum[:])
}

// cached returns the schema at path, and otherwise fetches it and keeps it there. An entry is checked
// like any file, so a damaged one is fetched again.
func cached(path string, fetch func() ([]byte, error)) ([]byte, error) {
	if path == "" {
		return fetch()
	}
	if data, err := loadFile(path); err == nil {
		return data, nil
	}
	data, err := fetch()
	if err == nil {
		_ = store(path, data) // a read-only cache must not stop a build
	}
	return data, err
}

// store lets no reader see half an entry, and no other user see a private schema.
func store(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(path), "partial-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temp.Name()) }()
	_, err = temp.Write(data)
	if err := errors.Join(err, temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}

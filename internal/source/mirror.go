package source

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/docgen/docgen/render/diag"
)

// listFromMirror finds a URL or a Registry name among files named NAME-VERSION.json.
func (l *Loader) listFromMirror(ref Ref) ([]Entry, diag.List) {
	file, err := mirrorFile(l.Mirror, ref)
	if err != nil {
		return nil, inFile(ref.Name(), err)
	}
	return []Entry{fileEntry(filepath.Join(l.Mirror, file), ref.pinned())}, nil
}

func mirrorFile(mirror string, ref Ref) (string, error) {
	version := ref.pinned()
	if version == "" {
		return "", fault("a source needs a version to be found in "+mirror, "add @VERSION")
	}
	files, err := os.ReadDir(mirror)
	if err != nil {
		return "", fmt.Errorf("cannot read the folder of schemas: %w", err)
	}
	wanted := path.Base(ref.Location)
	matches := func(name string) bool { return name == wanted }
	if ref.isURL() {
		wanted = "NAME"
		matches = func(name string) bool { return strings.Contains(ref.Name(), name) }
	}
	var longestName, found string
	for _, file := range files {
		stem := extension.ReplaceAllString(file.Name(), "")
		name, hasVersion := strings.CutSuffix(stem, "-"+version)
		if hasVersion && stem != file.Name() && len(name) > len(longestName) && matches(name) {
			longestName, found = name, file.Name()
		}
	}
	if found == "" {
		return "", fault(fmt.Sprintf("%s has no %s-%s.json or .yaml for this source", mirror, wanted, version),
			"add the file, or leave out --schemas to download it")
	}
	return found, nil
}

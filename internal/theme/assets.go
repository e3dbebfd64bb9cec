package theme

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"
	"path"
	"path/filepath"
	"strings"

	"github.com/cespare/xxhash/v2"
)

// addAsset names a file by its content, so that browsers can keep it for good, and returns its path.
func (l *loader) addAsset(name, extension string, data []byte) string {
	asset := fmt.Sprintf("%s%s.%08x%s", l.AssetDir, name, uint32(xxhash.Sum64(data)), strings.ToLower(extension))
	l.Assets[asset] = data
	return asset
}

// readNamedFile reads a file that the config names under a key.
func (l *loader) readNamedFile(key, file string) []byte {
	data, err := l.boundary.ReadFile(file)
	if err != nil {
		l.fail(l.cfg.Place(key), err)
	}
	return data
}

func (l *loader) addLogos() {
	add := func(key, file string) string {
		if file == "" {
			return ""
		}
		return l.addAsset("logo", filepath.Ext(file), l.readNamedFile(key, file))
	}
	l.Logo, l.LogoDark = add("logo", l.cfg.Logo), add("logoDark", l.cfg.LogoDark)
}

func (l *loader) addScripts() {
	// Encoding strings and booleans cannot fail.
	languages, _ := json.Marshal(l.Languages)
	suffixes, _ := json.Marshal(l.AnchorSuffixes)
	joined := fmt.Appendf(nil, "\"use strict\";\nconst siteLanguages = %s;\nconst anchorSuffixes = %s;\n", languages, suffixes)
	for _, name := range l.namesIn("js") {
		source := l.text(name)
		script := source.Text
		// Every page repeats an inline script, and none of the default ones depends on its indentation.
		if source.File == "" || path.Dir(name) == "js/inline" {
			script = withoutComments(script)
		}
		switch {
		case name == "js/early.js":
			l.EarlyScript = l.addAsset("early", ".js", script)
		case path.Dir(name) == "js/inline":
			l.addInlineScript(strings.TrimSuffix(path.Base(name), ".js"), script)
		default:
			joined = append(append(joined, script...), '\n')
		}
	}
	l.Script = l.addAsset("site", ".js", joined)
}

// withoutComments drops a script's indentation, and the lines that hold only a comment.
func withoutComments(script []byte) []byte {
	var kept []byte
	inComment := false
	for line := range bytes.Lines(script) {
		line = bytes.TrimSpace(line)
		if inComment || bytes.HasPrefix(line, []byte("/*")) {
			_, after, ends := bytes.Cut(line, []byte("*/"))
			line, inComment = bytes.TrimSpace(after), !ends
		}
		if len(line) > 0 && !bytes.HasPrefix(line, []byte("//")) {
			kept = append(append(kept, line...), '\n')
		}
	}
	return kept
}

func (l *loader) addInlineScript(name string, script []byte) {
	code := string(bytes.TrimSpace(script))
	if code == "" {
		return
	}
	hash := sha256.Sum256([]byte(code))
	l.InlineScripts[name] = template.HTML("<script>" + code + "</script>\n")
	l.ScriptHashes = append(l.ScriptHashes, "'sha256-"+base64.StdEncoding.EncodeToString(hash[:])+"'")
}

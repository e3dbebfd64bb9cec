package theme

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"path/filepath"
	"strings"

	"github.com/docgen/docgen/internal/linkcheck"
	"github.com/docgen/docgen/internal/textfile"
	"github.com/docgen/docgen/render/diag"
)

func (l *loader) addStyles() {
	var joined []byte
	for _, name := range l.namesIn("css") {
		joined = append(joined, l.styleSheet(l.text(name))...)
		joined = append(joined, '\n')
	}
	for _, language := range l.Languages {
		joined = fmt.Appendf(joined, "[data-language=%[1]q] [data-lang]:not([data-lang~=%[1]q]) { display: none !important; }\n", language.ID)
		if !language.HasForms {
			joined = fmt.Appendf(joined, "[data-language=%q] .forms { display: none !important; }\n", language.ID)
		}
	}
	if l.cfg.Accent != "" {
		joined = fmt.Appendf(joined, ":root { --accent: %s; }\n", l.cfg.Accent)
	}
	l.Styles = []string{l.addAsset("site", ".css", joined)}

	for i, file := range l.cfg.CSS {
		text := textfile.Decode(l.readNamedFile(fmt.Sprintf("css[%d]", i), file))
		l.Styles = append(l.Styles, l.addAsset("extra", ".css", l.styleSheet(Source{File: file, Text: text})))
	}
}

// styleSheet returns a style sheet as it is published. Each file that it names by a path from its own
// folder becomes an asset. Any other address stays as it is written, and so is from the assets' folder.
func (l *loader) styleSheet(sheet Source) []byte {
	if sheet.File == "" {
		return sheet.Text
	}
	l.Sources = append(l.Sources, sheet)
	var published []byte
	copied := 0
	for _, link := range linkcheck.StyleLinks(sheet.Text) {
		address, err := url.Parse(link.URL)
		if err != nil || address.IsAbs() || address.Path == "" || path.IsAbs(address.Path) {
			continue
		}
		asset := l.assetBeside(sheet.File, address.Path)
		if asset == "" {
			continue
		}
		address.Path, address.RawPath = path.Base(asset), ""
		published = append(published, sheet.Text[copied:link.Start]...)
		published = fmt.Appendf(published, "url(%q)", address)
		copied = link.End
	}
	return append(published, sheet.Text[copied:]...)
}

// assetBeside publishes a file that a style sheet names, and returns its path, or "" if there is no such file.
func (l *loader) assetBeside(sheetFile, target string) string {
	file := filepath.Join(filepath.Dir(sheetFile), filepath.FromSlash(target))
	if asset, isKnown := l.assetsByFile[file]; isKnown {
		return asset
	}
	l.assetsByFile[file] = "" // This ends a circle of imports.
	l.Inputs = append(l.Inputs, file)
	data, err := l.readNear(sheetFile, file)
	if errors.Is(err, fs.ErrNotExist) {
		return ""
	}
	if err != nil {
		l.fail(diag.Place{File: sheetFile}, fmt.Errorf("url(%s): %w", target, err))
		return ""
	}
	if strings.EqualFold(filepath.Ext(file), ".css") {
		data = l.styleSheet(Source{File: file, Text: textfile.Decode(data)})
	}
	l.assetsByFile[file] = l.addAsset("file", filepath.Ext(file), data)
	return l.assetsByFile[file]
}

// readNear reads a file only if it is below the config's folder, the theme's or the style sheet's own.
func (l *loader) readNear(sheetFile, file string) ([]byte, error) {
	absolute, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	for _, folder := range []string{filepath.Dir(l.cfg.File), l.cfg.Theme, filepath.Dir(sheetFile)} {
		base, _ := filepath.Abs(folder) // The working folder is known, or the call above would have failed.
		name, err := filepath.Rel(base, absolute)
		if folder != "" && err == nil && filepath.IsLocal(name) {
			return l.boundary.ReadFile(file)
		}
	}
	return nil, fs.ErrNotExist
}

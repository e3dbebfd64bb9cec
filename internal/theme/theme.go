// Package theme reads a site's theme: the default one, the site's own files over it, and the logos and
// style sheets that the config names. It gives templates to run, and files to publish.
package theme

import (
	"html/template"
	"maps"
	"path"
	"slices"
	"strings"
	texttemplate "text/template"

	"github.com/docgen/docgen/internal/content"
	"github.com/docgen/docgen/internal/textfile"
	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

// Theme is ready to use, and safe for concurrent use. Its paths are from the site's root.
type Theme struct {
	// Assets holds the style sheets, scripts and images, by path. Each is named by its content.
	Assets map[string][]byte
	// Static holds the files that are published as they are, by path.
	Static map[string]Source

	// Styles, EarlyScript, Script and the logos are paths of assets. A logo's may be empty.
	Styles              []string
	EarlyScript, Script string
	Logo, LogoDark      string

	// InlineScripts holds script elements for a page's head, by the name of their file without ".js".
	InlineScripts map[string]template.HTML
	// ScriptHashes lists the sources with which a Content-Security-Policy allows those.
	ScriptHashes []string

	// Shortcodes holds the shortcodes that guides can use, by name.
	Shortcodes map[string]*texttemplate.Template

	// Sources lists the site's own templates and style sheets, as they were written.
	Sources []Source
	// Inputs lists the files that style sheets name, whether or not they exist.
	Inputs []string

	// HasOwnTemplates says that the site adds a template, or replaces a default one.
	HasOwnTemplates bool
	templates       *templates
}

// Source is a file of a theme.
type Source struct {
	// File is the file as problems name it. It is empty for one of the default theme.
	File string
	Text []byte
}

// Language is what the styles and scripts know of one of the site's languages.
type Language struct {
	ID       string `json:"id"`
	Label    string `json:"label"`
	HasForms bool   `json:"hasForms"`
	// Markdown is the name of a page's Markdown in the language, or "" if there is none.
	Markdown string `json:"markdown"`
}

// Options says what a theme needs to know of its site, beside the config.
type Options struct {
	Languages []Language
	// AnchorSuffixes gives the language of each ending of the Pulumi Registry's anchors, such as "_nodejs".
	// It has every language, as a link may name one that the site does not show.
	AnchorSuffixes map[string]string
	// AssetDir is the folder of the assets. It ends in a slash.
	AssetDir string
}

// loader builds a theme, and gathers its problems.
type loader struct {
	*Theme
	Options
	cfg      *config.Config
	boundary content.Boundary
	// files holds the theme's files by their path in its folder, with the site's own over the default ones.
	files map[string]Source
	// assetsByFile holds the asset made of each file that a style sheet names.
	assetsByFile map[string]string
	problems     diag.List
}

// Load reads the theme of a valid config. If the list has an error, the theme is not nil but must not be run.
func Load(cfg *config.Config, options Options) (*Theme, diag.List) {
	l := &loader{
		Theme: &Theme{
			Assets: map[string][]byte{}, Static: map[string]Source{},
			InlineScripts: map[string]template.HTML{}, Shortcodes: map[string]*texttemplate.Template{},
		},
		Options: options, cfg: cfg, boundary: content.BoundaryOf(cfg.File),
		files: map[string]Source{}, assetsByFile: map[string]string{},
	}
	l.readFiles()
	l.addTemplates()
	l.addShortcodes()
	l.addStyles()
	l.addScripts()
	l.addLogos()
	for name, file := range l.files {
		if target, ok := strings.CutPrefix(name, "static/"); ok {
			l.Static[target] = file
		}
	}
	l.warnOfUnusedFiles()
	return l.Theme, l.problems
}

// namesIn lists the files of a folder that it is meant for, in name order.
func (l *loader) namesIn(folder string) []string {
	var names []string
	for _, name := range slices.Sorted(maps.Keys(l.files)) {
		if strings.HasPrefix(name, folder+"/") && path.Ext(name) == extensions[folder] {
			names = append(names, name)
		}
	}
	return names
}

// text returns a file of the theme as UTF-8.
func (l *loader) text(name string) Source {
	file := l.files[name]
	return Source{File: file.File, Text: textfile.Decode(file.Text)}
}

func (l *loader) fail(place diag.Place, err error) {
	l.problems = append(l.problems, diag.From(err, place)...)
}

package content

import (
	"bytes"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"text/template"

	"github.com/docgen/docgen/internal/linkcheck"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

// Theme is what a site's own theme and style sheets mean to its written pages: the shortcodes that they
// can call, and the other places that can link to the files beside them.
type Theme struct {
	Shortcodes        map[string]*template.Template
	Templates, Styles []Text
	// Static holds the theme's static files by their path in the site. Only one that can have links has its text.
	Static map[string]Text
}

// Text is a page, a template or a style sheet.
type Text struct {
	// Name is the file as problems name it.
	Name string
	Text []byte
}

// Links lists the file's links, with their lines.
func (t Text) Links() []linkcheck.Written { return linkcheck.LinksIn(t.Name, t.Text) }

// readTheme reports only the faults of shortcodes. The files that cannot be read are reported where the
// theme is put to use.
func readTheme(project Project, cfg *config.Config) (*Theme, diag.List) {
	theme := &Theme{Shortcodes: map[string]*template.Template{}, Static: map[string]Text{}}
	for _, name := range cfg.CSS {
		if data, err := project.ReadFile(name); err == nil {
			theme.Styles = append(theme.Styles, Text{Name: name, Text: source.Text(data)})
		}
	}
	if cfg.Theme == "" {
		return theme, nil
	}
	files, err := project.Sub(cfg.Theme)
	if err != nil {
		return theme, nil //nolint:nilerr // See above.
	}
	var problems diag.List
	for _, dir := range []string{"shortcodes", "templates", "css", "static"} {
		_ = fs.WalkDir(files, dir, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
				problems = append(problems, theme.add(files, name, filepath.Join(cfg.Theme, filepath.FromSlash(name)))...)
			}
			return nil
		})
	}
	return theme, problems
}

// add takes the file that has a name in the theme's folder.
func (t *Theme) add(files fs.FS, name, file string) diag.List {
	dir, rest, _ := strings.Cut(name, "/")
	isShortcode := path.Dir(name) == "shortcodes" && isMarkdown(name)
	text := Text{Name: file}
	if isShortcode || linkcheck.HasLinks(name) {
		data, err := fs.ReadFile(files, name)
		if err != nil && isShortcode {
			return problemWith(file, err)
		}
		text.Text = source.Text(data)
	}
	switch {
	case isShortcode:
		return t.addShortcode(stem(name), text)
	case dir == "static":
		t.Static[rest] = text
	case dir == "css":
		t.Styles = append(t.Styles, text)
	case dir == "templates":
		text.Text = withoutActions(text.Text)
		t.Templates = append(t.Templates, text)
	}
	return nil
}

var templateError = regexp.MustCompile(`(?s)^template: .*?:(\d+): (.*)`)

func (t *Theme) addShortcode(name string, file Text) diag.List {
	// With the file's name, an error in running the template says where to look.
	parsed, err := template.New(file.Name).Parse(string(file.Text))
	if err != nil {
		line, _ := strconv.Atoi(templateError.ReplaceAllString(err.Error(), "$1"))
		return diag.Errorf(diag.Place{File: file.Name, Line: line}, "%s", templateError.ReplaceAllString(err.Error(), "$2"))
	}
	t.Shortcodes[name] = parsed
	return nil
}

var action = regexp.MustCompile(`(?s)\{\{.*?\}\}`)

// withoutActions leaves the HTML of a template on its lines, so that "{{.Root}}a/" reads as "a/".
func withoutActions(text []byte) []byte {
	return action.ReplaceAllFunc(text, func(match []byte) []byte {
		return bytes.Repeat([]byte("\n"), bytes.Count(match, []byte("\n")))
	})
}

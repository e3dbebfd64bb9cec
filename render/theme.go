package render

import (
	"bytes"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/reference"
	"github.com/docgen/docgen/internal/source"
	"github.com/docgen/docgen/render/diag"
	"github.com/docgen/docgen/themes"
)

var themeDirs = []string{"templates", "css", "js", "static"}

type theme struct {
	templates *template.Template
	place     diag.Place
	info      *SiteInfo
	packages  map[*catalog.Version]*PackageInfo
	shared    memo.Map[sharedKey, sharedPart]
}

type sharedKey struct {
	name, root string
	pkg        *PackageInfo
}

type sharedPart struct {
	html template.HTML
	err  error
}

func (t *theme) execute(dst []byte, name string, data any) ([]byte, error) {
	out := bytes.NewBuffer(dst)
	if err := t.templates.ExecuteTemplate(out, name, data); err != nil {
		return dst, diag.Errorf(t.place, "%v", err)
	}
	return out.Bytes(), nil
}

func (s *Site) addTheme() {
	info := &SiteInfo{Title: s.pages.Title}
	s.theme = &theme{templates: template.New(""), place: diag.Place{File: s.cfg.Theme}, info: info, packages: s.packageInfos()}
	for _, id := range s.pages.Catalog.Languages {
		info.Languages = append(info.Languages, Language{string(id), languages.ByID(id).Label})
		info.LanguageIDs = strings.TrimSpace(info.LanguageIDs + " " + string(id))
	}

	files := s.themeFiles()
	var css, js, early []byte
	for _, name := range slices.Sorted(maps.Keys(files)) {
		dir, base, _ := strings.Cut(name, "/")
		switch content := files[name]; {
		case dir == "static" && s.files[base] != nil: // the content has its own
		case dir == "static":
			file := filepath.Join(s.cfg.Theme, name)
			if err := s.pages.Claim(base, file); err != nil {
				s.report(diag.Errorf(diag.Place{File: file}, "%v", err)...)
			}
			s.addFile(base, fixed(content))
		case dir == "templates" && path.Ext(base) == ".html":
			if _, err := s.theme.templates.New(base).Parse(string(source.Text(content))); err != nil {
				s.report(diag.Errorf(diag.Place{File: filepath.Join(s.cfg.Theme, name)}, "%v", err)...)
			}
		case dir == "css" && path.Ext(base) == ".css":
			css = append(append(css, source.Text(content)...), '\n')
		case name == "js/early.js":
			early = source.Text(content)
		case dir == "js" && path.Ext(base) == ".js":
			js = append(append(js, source.Text(content)...), '\n')
		}
	}
	if s.cfg.Accent != "" {
		css = fmt.Appendf(css, ":root { --accent: %s; }\n", s.cfg.Accent)
	}
	info.Styles = []string{s.addAsset("site", ".css", css)}
	info.EarlyScript, info.Script = s.addAsset("early", ".js", early), s.addAsset("site", ".js", js)
	for _, name := range s.cfg.CSS {
		info.Styles = append(info.Styles, s.addAsset("extra", ".css", source.Text(s.readFile(name))))
	}
	if logo := s.cfg.Logo; logo != "" {
		info.Logo = s.addAsset("logo", strings.ToLower(filepath.Ext(logo)), s.readFile(logo))
	}
}

func (s *Site) packageInfos() map[*catalog.Version]*PackageInfo {
	infos := map[*catalog.Version]*PackageInfo{}
	for _, v := range s.pages.Catalog.WithPages() {
		info := &PackageInfo{Name: v.Name, Title: v.Title(), Version: v.Version, Path: v.Dir, PythonDicts: v.PythonDicts()}
		if len(v.Series.Versions) > 1 {
			info.Changes = reference.ChangesDir(v.Series)
		}
		infos[v] = info
	}
	return infos
}

func (s *Site) readFile(name string) []byte {
	content, err := os.ReadFile(name)
	if err != nil {
		s.report(diag.Errorf(diag.Place{File: s.cfg.File}, "%v", err)...)
	}
	return content
}

func (s *Site) addAsset(name, ext string, content []byte) string {
	asset := fmt.Sprintf("%s%s.%08x%s", reference.AssetDir, name, uint32(xxhash.Sum64(content)), ext)
	s.addFile(asset, fixed(content))
	return asset
}

// themeFiles reads the default theme, and then the site's own files over it.
func (s *Site) themeFiles() map[string][]byte {
	files := map[string][]byte{}
	layers := []fs.FS{themes.Default()}
	if s.cfg.Theme != "" {
		root, err := os.OpenRoot(s.cfg.Theme)
		if err != nil {
			s.report(diag.Errorf(s.theme.place, "%v", err)...)
			return files
		}
		defer func() { _ = root.Close() }()
		layers = append(layers, root.FS())
	}
	for _, layer := range layers {
		err := fs.WalkDir(layer, ".", func(name string, entry fs.DirEntry, err error) error {
			top, _, _ := strings.Cut(name, "/")
			wanted := name == "." || slices.Contains(themeDirs, top) && !strings.HasPrefix(path.Base(name), ".")
			switch {
			case err != nil:
			case entry.IsDir() && !wanted:
				if hint := diag.DidYouMean(name, themeDirs); hint != "" {
					s.report(diag.Diagnostic{Kind: "unused folder", Place: s.theme.place, Message: fmt.Sprintf("the folder %q is not used", name), Hint: hint})
				}
				return fs.SkipDir
			case !entry.IsDir() && wanted:
				files[name], err = fs.ReadFile(layer, name)
			}
			return err
		})
		if err != nil {
			s.report(diag.Errorf(s.theme.place, "%v", err)...)
		}
	}
	return files
}

package render

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/lang/languages"
	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/reference"
	sitetheme "github.com/docgen/docgen/internal/theme"
	"github.com/docgen/docgen/render/diag"
)

// theme is a site's theme, and what its templates receive on many pages.
type theme struct {
	*sitetheme.Theme
	packages map[*catalog.Version]*PackageInfo
	// sites holds the site as it is seen from each depth, by the way to its root.
	sites  memo.Map[string, *SiteInfo]
	shared memo.Map[sharedKey, sharedPart]
	forms  memo.Map[frameShape, frameForm]
}

// addTheme loads the theme, and adds its files.
func (s *Site) addTheme() {
	loaded, problems := sitetheme.Load(s.cfg, sitetheme.Options{Languages: s.themeLanguages(), AnchorSuffixes: anchorSuffixes(), AssetDir: reference.AssetDir})
	s.report(problems...)
	s.theme = &theme{Theme: loaded, packages: s.packageInfos()}
	s.addUsedFiles()
	for name, content := range loaded.Assets {
		s.addFile(name, fixed(content))
	}
	for _, name := range slices.Sorted(maps.Keys(loaded.Static)) {
		if s.files[name] != nil {
			continue // The content has its own.
		}
		file := loaded.Static[name]
		if err := s.pages.Claim(name, file.File); err != nil {
			s.report(diag.Errorf(diag.Place{File: file.File}, "%v", err)...)
		}
		s.addFile(name, fixed(file.Text))
	}
	s.addPinnedRedirects()
}

func (s *Site) themeLanguages() []sitetheme.Language {
	var list []sitetheme.Language
	for _, id := range s.pages.Catalog.Languages {
		known := languages.ByID(id)
		language := sitetheme.Language{ID: string(id), Label: known.Label, HasForms: known.HasForms}
		if slices.Contains(s.markdownLanguages, id) {
			language.Markdown = s.markdownFile(id)
		}
		list = append(list, language)
	}
	return list
}

func anchorSuffixes() map[string]string {
	suffixes := map[string]string{}
	for _, language := range languages.List {
		suffixes["_"+language.AnchorSuffix] = string(language.ID)
	}
	return suffixes
}

func (s *Site) packageInfos() map[*catalog.Version]*PackageInfo {
	infos := map[*catalog.Version]*PackageInfo{}
	for _, v := range s.pages.Catalog.WithPages() {
		info := &PackageInfo{Name: v.Name, Title: v.Title(), Version: v.Version, Path: v.Dir, Ahead: v.IsAhead(), PythonDicts: v.PythonDicts()}
		if len(v.Series.Versions) > 1 {
			info.Changes = reference.ChangesDir(v.Series)
		}
		infos[v] = info
	}
	return infos
}

// siteInfo describes the site to a page from which root leads to the site's root.
func (s *Site) siteInfo(root string) *SiteInfo {
	return s.theme.sites.Get(root, func(root string) *SiteInfo {
		info := &SiteInfo{
			Title: s.pages.Title, PackageCount: len(s.pages.Catalog.Series),
			PythonDicts: slices.ContainsFunc(s.pages.Catalog.WithPages(), (*catalog.Version).PythonDicts),
			Logo:        s.theme.Logo, LogoDark: s.theme.LogoDark, PreviewImage: s.previewImage(),
			Styles: s.theme.Styles, EarlyScript: s.theme.EarlyScript, Script: s.theme.Script,
		}
		var ids []string
		for _, id := range s.pages.Catalog.Languages {
			info.Languages = append(info.Languages, Language{ID: string(id), Label: languages.ByID(id).Label})
			ids = append(ids, string(id))
		}
		info.LanguageIDs = strings.Join(ids, " ")
		for _, link := range s.cfg.Links {
			info.Links = append(info.Links, Link{Text: link.Text, URL: location{root: root}.relative(s.pages.HeaderHref(link.URL))})
		}
		return info
	})
}

// previewImage is the logo's full URL, if it has one and is in a format that link previews show.
func (s *Site) previewImage() string {
	if s.baseURL == "" || !slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif", ".webp"}, path.Ext(s.theme.Logo)) {
		return ""
	}
	return s.baseURL + s.theme.Logo
}

package reference

import (
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/content"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/render/config"
	"github.com/docgen/docgen/render/diag"
)

// usage finds out which of the files beside the guides the site uses. The rest stay private.
type usage struct {
	site *Site
	// base is the address of the site's root.
	base *url.URL
	// unused holds the files that nothing has linked to so far, by their path in the site.
	unused map[string][]*content.File
	used   []*content.File
}

// addUsedFiles publishes the files that are wanted, and those that a page, the theme or another
// published file links to.
func (s *Site) addUsedFiles(cfg *config.Config, guides []*Topic, files []*content.File) (problems diag.List) {
	u := &usage{site: s, base: baseAddress(cfg.BaseURL), unused: map[string][]*content.File{}}
	for _, file := range append(files, s.filesAskedFor(guides)...) {
		u.unused[file.Path] = append(u.unused[file.Path], file)
	}
	for _, file := range files {
		if file.IsWanted() {
			u.use(file.Path)
		}
	}
	u.followFrame(cfg)
	u.followPages(guides)
	// Pages have been read while the site lacked some of its files, and nothing of that may be remembered.
	s.addParsers()

	for _, file := range u.used {
		err := s.Claim(file.Path, file.Source)
		if err == nil {
			s.Files[file.Path] = file
			s.AddFile(file.Path)
		} else if file.IsOnDisk() {
			problems = append(problems, diag.From(err, diag.Place{File: file.Source})...)
		}
	}
	return append(problems, noteLeftOut(u.leftOut())...)
}

func baseAddress(baseURL string) *url.URL {
	base, err := url.Parse(strings.TrimSuffix(baseURL, "/") + "/")
	if err != nil {
		return &url.URL{Path: "/"}
	}
	return base
}

// filesAskedFor reads the guides that may name files which no listing has, so that the site knows all
// its inputs before any page is made. It returns the files beside the guides that stand alone.
func (s *Site) filesAskedFor(guides []*Topic) (files []*content.File) {
	for _, t := range guides {
		if !t.Guide.MayAskForFiles() {
			continue
		}
		s.parsers[t.Version].Guide(t.Guide.Source(), prose.Page{Relative: func(target string) (string, bool) {
			if file := t.Guide.FileBeside(target); file != nil {
				files = append(files, file)
			}
			return "", false
		}})
	}
	return files
}

// use publishes the file at a path of the site, if there is one, and whatever it links to in turn.
func (u *usage) use(sitePath string) {
	files := u.unused[sitePath]
	delete(u.unused, sitePath)
	u.used = append(u.used, files...)
	for _, file := range files {
		for _, link := range file.Links() {
			u.follow(sitePath, link.Href)
		}
	}
}

// follow uses what a link leads to from a file of the site.
func (u *usage) follow(from, href string) {
	link, err := url.Parse(strings.TrimSpace(href))
	if err != nil {
		return
	}
	to := u.base.ResolveReference(&url.URL{Path: from}).ResolveReference(link)
	if sitePath, isInSite := strings.CutPrefix(to.Path, u.base.Path); isInSite && to.Host == u.base.Host {
		u.use(sitePath)
		u.use(path.Join(sitePath, HTMLFile))
	}
}

// followFrame follows the links of the header and the theme.
func (u *usage) followFrame(cfg *config.Config) {
	for _, link := range cfg.Links {
		u.follow("", link.URL)
		u.follow("", strings.TrimPrefix(link.URL, "/")) // As in a guide, this may be from the site's root.
	}
	followAll := func(from string, texts ...content.Text) {
		for _, text := range texts {
			for _, link := range text.Links() {
				u.follow(from, link.Href)
			}
		}
	}
	theme := u.site.Theme()
	followAll("", theme.Templates...)
	followAll(AssetDir, theme.Styles...)
	for _, sitePath := range slices.Sorted(maps.Keys(theme.Static)) {
		u.use(sitePath) // The content's file takes the place of the theme's.
		followAll(sitePath, theme.Static[sitePath])
	}
}

// followPages follows the links that people wrote, in guides and in descriptions.
func (u *usage) followPages(guides []*Topic) {
	if len(u.unused) == 0 {
		return
	}
	// For now, a link may lead to any of the files.
	for sitePath := range u.unused {
		u.site.files[sitePath] = true
	}
	for _, file := range u.used {
		u.site.files[file.Path] = true
	}
	defer clear(u.site.files)

	for _, t := range guides {
		u.followPage(t)
	}
	if len(u.unused) == 0 {
		return
	}
	names := u.unusedNames()
	for _, t := range u.site.Topics() {
		if t.Guide == nil && hasText(t, names.areIn) {
			u.followPage(t)
		}
	}
}

func (u *usage) followPage(t *Topic) {
	for _, text := range u.site.Page(t, nil).Texts {
		for _, link := range text.Doc.Links {
			if fromRoot, isInSite := strings.CutPrefix(link.Href, prose.Root); isInSite {
				u.follow("", "./"+fromRoot)
			} else {
				u.follow(t.Dir, link.Href)
			}
		}
	}
}

// fileNames holds files' own names by their extension, so that most texts take one search for each extension.
type fileNames map[string][]string

func (u *usage) unusedNames() fileNames {
	names := fileNames{}
	for sitePath := range u.unused {
		name, ext := path.Base(sitePath), path.Ext(sitePath)
		names[ext] = slices.Compact(append(names[ext], name, url.PathEscape(name)))
	}
	return names
}

// areIn reports whether a text has any of the names, and so may link to its file.
func (n fileNames) areIn(text string) bool {
	for ext, names := range n {
		if strings.Contains(text, ext) && slices.ContainsFunc(names, func(name string) bool { return strings.Contains(text, name) }) {
			return true
		}
	}
	return false
}

// hasText reports whether any text that the schema has for a topic's page passes a test.
func hasText(t *Topic, test func(string) bool) bool {
	if t.Kind == KindPackage {
		return test(t.Version.Info.Description)
	}
	return t.Member != nil && memberHasText(t.Member, test)
}

func memberHasText(m *model.Member, test func(string) bool) bool {
	docs := []model.Doc{m.Doc}
	for f := range m.AllFields() {
		docs = append(docs, f.Doc)
	}
	for _, value := range m.Values {
		docs = append(docs, value.Doc)
	}
	if m.IsProvider {
		for _, key := range m.Package.Config {
			docs = append(docs, key.Doc)
		}
	}
	return slices.ContainsFunc(docs, func(doc model.Doc) bool { return test(doc.Description) || test(doc.Deprecation) }) ||
		slices.ContainsFunc(m.Methods, func(method *model.Member) bool { return memberHasText(method, test) })
}

func noteLeftOut(files []string) diag.List {
	if len(files) == 0 {
		return nil
	}
	message := "left out 1 file that no page uses, " + files[0]
	if len(files) > 1 {
		message = fmt.Sprintf("left out %d files that no page uses, such as %s", len(files), files[0])
	}
	return diag.List{{Severity: diag.Note, Kind: "unused files", Message: message, Hint: "to publish a file, list it under publish in docgen.yaml"}}
}

// leftOut names the unused files that their owner could publish, each once however many versions share it.
func (u *usage) leftOut() []string {
	names := map[string]bool{}
	for _, files := range u.unused {
		for _, file := range files {
			if file.IsOnDisk() {
				names[file.Source] = true
			}
		}
	}
	for _, file := range u.used {
		delete(names, file.Source)
	}
	return slices.Sorted(maps.Keys(names))
}

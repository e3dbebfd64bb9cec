package reference

import (
	"fmt"
	"maps"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"github.com/docgen/docgen/internal/content"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
	"github.com/docgen/docgen/render/diag"
)

// Frame is what the theme and the config around the pages mean to the guides and their files.
type Frame struct {
	Shortcodes map[string]*template.Template
	Links      []FrameLink
	// Inputs lists the files that the site uses in other ways, such as its logo.
	Inputs []string
}

// FrameLink is a link outside the pages' content.
type FrameLink struct {
	// From is the path in the site that Href is relative to.
	From, Href string
}

// usage finds out which of the files beside the guides the site uses. The rest stay private.
type usage struct {
	site *Site
	// unused holds the files that nothing has linked to so far, by their path in the site.
	unused map[string][]*content.File
	used   []*content.File
}

// AddUsedFiles fills Files with those that are wanted, and those that a page, the frame or another
// published file links to. It ends the loading of the guides, and must come before any page is made.
func (s *Site) AddUsedFiles(frame Frame) (problems diag.List) {
	s.reader.Shortcodes = frame.Shortcodes
	u := &usage{site: s, unused: map[string][]*content.File{}}
	for _, file := range slices.Concat(s.otherFiles, s.filesAskedFor()) {
		u.unused[file.Path] = append(u.unused[file.Path], file)
	}
	for _, file := range s.otherFiles {
		if file.IsWanted() {
			u.use(file.Path)
		}
	}
	for _, link := range frame.Links {
		u.follow(link.From, link.Href)
	}
	u.followPages()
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
	return append(problems, noteLeftOut(u.leftOut(slices.Concat(frame.Inputs, s.Included())))...)
}

func baseAddress(baseURL string) *url.URL {
	base, err := url.Parse(strings.TrimSuffix(baseURL, "/") + "/")
	if err != nil {
		return &url.URL{Path: "/"}
	}
	return base
}

// filesAskedFor reads the guides that may name files which no listing has, so that the site knows all
// its inputs before any page is made. It returns those that the site may publish.
func (s *Site) filesAskedFor() (files []*content.File) {
	for _, t := range s.withGuide {
		if !t.Guide.MayAskForFiles() {
			continue
		}
		s.parsers[t.Version].Guide(t.Guide.Source(), prose.Page{Relative: func(target string) (string, bool) {
			if file := t.Guide.UnlistedFile(target); file != nil {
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
	base := u.site.baseAddress
	to := base.ResolveReference(&url.URL{Path: from}).ResolveReference(link)
	if sitePath, isInSite := strings.CutPrefix(to.Path, base.Path); isInSite && to.Host == base.Host {
		u.use(sitePath)
		u.use(path.Join(sitePath, HTMLFile))
	}
}

// followPages follows the links that people wrote, in guides and in descriptions.
func (u *usage) followPages() {
	if len(u.unused) == 0 {
		return
	}
	// For now, a link may lead to any of the files.
	known := maps.Clone(u.site.files)
	defer func() { u.site.files = known }()
	for sitePath := range u.unused {
		u.site.files[sitePath] = true
	}
	for _, file := range u.used {
		u.site.files[file.Path] = true
	}

	for _, t := range u.site.withGuide {
		u.followPage(t)
	}
	if len(u.unused) == 0 {
		return
	}
	names := u.unusedNames()
	for _, t := range u.site.Topics() {
		if t.Guide == nil && HasText(t, names.areIn) {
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

// HasText reports whether any text that the schema has for a topic's page passes a test.
func HasText(t *Topic, test func(string) bool) bool {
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
func (u *usage) leftOut(inputs []string) []string {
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
	for _, input := range inputs {
		delete(names, filepath.Clean(input))
	}
	return slices.Sorted(maps.Keys(names))
}

package theme

import (
	"bytes"
	"errors"
	"html/template"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	texttemplate "text/template"

	"github.com/docgen/docgen/render/diag"
)

// templates is the theme's HTML templates, each named by its path below templates/.
type templates struct {
	set     *template.Template
	sources map[string]Source
}

// Execute appends the output of a template. An error names the file and the line to mend.
func (t *Theme) Execute(dst []byte, name string, data any) ([]byte, error) {
	out := bytes.NewBuffer(dst)
	err := t.templates.set.ExecuteTemplate(out, name, data)
	if err == nil {
		return out.Bytes(), nil
	}
	// One template can run another through a method. The inner one's error has its place already.
	if inner, ok := errors.AsType[diag.List](err); ok {
		return dst, inner
	}
	return dst, problemOf(err, t.templates.sources)
}

func (l *loader) addTemplates() {
	sources := map[string]Source{}
	for _, name := range l.namesIn("templates") {
		file := l.text(name)
		sources[strings.TrimPrefix(name, "templates/")] = file
		if file.File != "" {
			l.HasOwnTemplates = true
			l.Sources = append(l.Sources, file)
		}
	}
	set, problems := parse(sources)
	l.templates = &templates{set: set, sources: sources}
	l.problems = append(l.problems, problems...)
	if l.HasOwnTemplates && len(problems) == 0 {
		l.checkTagsAreClosed()
		l.warnOfUnusedTemplates()
	}
}

func parse(sources map[string]Source) (*template.Template, diag.List) {
	set := template.New("")
	var problems diag.List
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		if _, err := set.New(name).Parse(string(sources[name].Text)); err != nil {
			problems = append(problems, problemOf(err, sources)...)
		}
	}
	return set, problems
}

// errorPlace matches the start of an error of html/template or text/template, which have no field for it.
var errorPlace = regexp.MustCompile(`^(?:html/)?template: ?([^:]+):(?:(\d+):)?(?:\d+:)? *(?:executing "[^"]*" )?`)

func problemOf(err error, sources map[string]Source) diag.List {
	match := errorPlace.FindStringSubmatch(err.Error())
	if match == nil || sources[match[1]].File == "" {
		return diag.Errorf(diag.Place{}, "%v", err)
	}
	line, _ := strconv.Atoi(match[2]) // It is zero if the error has none.
	return diag.Errorf(diag.Place{File: sources[match[1]].File, Line: line}, "%s", err.Error()[len(match[0]):])
}

// checkTagsAreClosed names the template that leaves a tag, a quote or a comment open. html/template
// would blame page.html, which includes it.
func (l *loader) checkTagsAreClosed() {
	sources := l.templates.sources
	if escapingError(sources, "page.html") == nil {
		return
	}
	// page.html comes last, as it fails along with whatever it includes.
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(sources)), func(name string) bool { return name == "page.html" })
	for _, name := range append(names, "page.html") {
		file := sources[name]
		err := escapingError(sources, name)
		if file.File == "" || err == nil || err.ErrorCode != template.ErrEndContext {
			continue
		}
		lastLine := bytes.Count(bytes.TrimSpace(file.Text), []byte("\n")) + 1
		l.fail(diag.Place{File: file.File, Line: lastLine}, errors.New("the template ends inside a tag, a quoted value or a comment"))
		return
	}
}

// escapingError parses afresh, because one failure spoils a set of templates.
func escapingError(sources map[string]Source, name string) *template.Error {
	set, _ := parse(sources)
	err, _ := errors.AsType[*template.Error](set.ExecuteTemplate(io.Discard, name, nil))
	return err
}

// warnOfUnusedTemplates warns of a new template that no other names, which is most often a misspelled one.
func (l *loader) warnOfUnusedTemplates() {
	var allText []byte
	var defaultNames []string
	for name, file := range l.templates.sources {
		allText = append(allText, file.Text...)
		if defaultNamed(name) != "" {
			defaultNames = append(defaultNames, name)
		}
	}
	slices.Sort(defaultNames)
	for name, file := range l.templates.sources {
		isNamed := bytes.Contains(allText, []byte(strconv.Quote(name)))
		if slices.Contains(defaultNames, name) || isNamed || definesTemplates.Match(file.Text) {
			continue
		}
		l.warn(file.File, "no template includes this one", diag.DidYouMean(path.Base(name), defaultNames))
	}
}

var definesTemplates = regexp.MustCompile(`\{\{-?\s*define\s`)

func (l *loader) addShortcodes() {
	for _, name := range l.namesIn("shortcodes") {
		file := l.text(name)
		shortcode := strings.TrimSuffix(strings.TrimPrefix(name, "shortcodes/"), ".md")
		parsed, err := texttemplate.New(name).Parse(string(file.Text))
		if err != nil {
			l.problems = append(l.problems, problemOf(err, map[string]Source{name: file})...)
			continue
		}
		l.Shortcodes[shortcode] = parsed
	}
}

package config

import (
	"path"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/source"
)

func (s Source) validate(r *report, key string) {
	locations := slices.DeleteFunc([]string{s.Schema, s.Project, s.Plugin}, isBlank)
	switch {
	case len(locations) == 0:
		r.add(key, "give a file, a URL or a Pulumi Registry name, or else set project or plugin", "%s has no schema", key)
	case len(locations) > 1:
		r.add(key, "list each as a source of its own", "%s sets more than one of schema, project and plugin", key)
	}
	s.validateTags(r, key)
	Package{InputTypes: s.InputTypes, Include: s.Include, Exclude: s.Exclude, Install: s.Install}.validate(r, key)

	isProject := source.Spec{Schema: s.Schema, Project: s.Project, Plugin: s.Plugin}.IsProject()
	if isProject && s.Docs != "" {
		r.add(key+".docs", "set it for one of them, under packages", "%s.docs cannot serve every package of a project", key)
	}
	if !isProject && len(s.Packages) > 0 {
		r.add(key+".packages", "", "%s.packages needs project", key)
	}
	for name, own := range s.Packages {
		own.validate(r, key+".packages."+name)
	}
}

func (s Source) validateTags(r *report, key string) {
	if s.Tags == "" {
		if s.TagPages != "" {
			r.add(key+".tagPages", "", "%s.tagPages needs tags", key)
		}
		return
	}
	if _, err := path.Match(s.Tags, ""); err != nil {
		r.add(key+".tags", `write one like "v*"`, "%s.tags: %q is not a pattern", key, s.Tags)
	}
	if ref := source.Parse(s.Schema); s.Schema == "" || !ref.IsFile() || ref.Version != "" {
		r.add(key+".tags", "give its path in the git repository, with no @VERSION", "%s.tags needs a schema that is a file", key)
	}
	if s.TagPages != "" {
		oneOf(r, key+".tagPages", s.TagPages, source.PagesNewest, source.PagesMajor, source.PagesMinor, source.PagesAll)
	}
}

func (p Package) validate(r *report, key string) {
	if p.InputTypes != "" {
		oneOf(r, key+".inputTypes", p.InputTypes, "classes", "classes-and-dicts")
	}
	r.checkModules(key+".include", p.Include)
	r.checkModules(key+".exclude", p.Exclude)
	for language, command := range p.Install {
		key := key + ".install." + language
		if oneOf(r, key, language, languageNames()...) && isBlank(command) {
			r.add(key, "", "%s has no command", key)
		}
	}
}

func (r *report) checkModules(list string, modules []string) {
	for i, module := range modules {
		if isBlank(module) {
			key := r.item(list, i)
			r.add(key, "the root module is index", "%s names no module", key)
		}
	}
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

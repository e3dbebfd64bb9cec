package config

import "cmp"

// Source gives the site one or more packages or versions. It sets exactly one of Schema, Project and
// Plugin. In YAML it is a mapping, or just the Schema string.
type Source struct {
	// Schema is any SOURCE of the command line: a file, "-", a URL, a Registry name or git:REF:PATH, with
	// an optional @VERSION. It may also be the path of a Pulumi.yaml or of a plugin's folder.
	Schema string `yaml:"schema"`
	// Project is a Pulumi.yaml or its folder. Each of its packages becomes a package of the site.
	// Loading it runs the Pulumi CLI, and so the project's code.
	Project string `yaml:"project"`
	// Plugin is a folder with a PulumiPlugin.yaml, or a provider's binary. Loading it runs that code.
	Plugin string `yaml:"plugin"`

	// Tags is a pattern such as "v*". Each git tag that it matches is a version, with that tag's Schema
	// and Docs. The working tree is the version "unreleased".
	Tags string `yaml:"tags"`
	// TagPages says which tags have pages. The others are kept for history. Empty means TagPagesMajor.
	TagPages TagPages `yaml:"tagPages"`
	// Pages keeps the source's versions for history only when false. Nil means true.
	Pages *bool `yaml:"pages"`

	// Docs is a folder of the package's guides, such as _index.md, or one Markdown file for its overview.
	Docs string `yaml:"docs"`
	// InputTypes overrides the schema's language.python.inputTypes.
	InputTypes string `yaml:"inputTypes"`
	// Include lists the only modules to keep, as their URLs spell them. The types that they need stay too.
	Include []string `yaml:"include"`
	// Exclude lists modules to leave out, even if Include names a module around them.
	Exclude []string `yaml:"exclude"`
	// Group is the heading that the package stands under on the home page and in the sidebar.
	Group string `yaml:"group"`
	// Install gives, by language, the command that installs the package's SDK.
	Install map[string]string `yaml:"install"`

	// Packages holds the settings of single packages of a Project, by their names in Pulumi.yaml.
	Packages map[string]Package `yaml:"packages"`
}

// Package holds the settings of one package of a project. Each field that is set replaces the
// [Source] field of the same name.
type Package struct {
	Docs       string            `yaml:"docs"`
	InputTypes string            `yaml:"inputTypes"`
	Include    []string          `yaml:"include"`
	Exclude    []string          `yaml:"exclude"`
	Group      string            `yaml:"group"`
	Install    map[string]string `yaml:"install"`
}

// TagPages says which of a source's tags have pages.
type TagPages string

// The values of TagPages. A pre-release has pages only if it is newer than every release, or with TagPagesAll.
const (
	TagPagesNewest TagPages = "newest" // The newest tag.
	TagPagesMajor  TagPages = "major"  // The newest tag of each major version.
	TagPagesMinor  TagPages = "minor"  // The newest tag of each minor version.
	TagPagesAll    TagPages = "all"    // Every tag.
)

// ForPackage returns the source with the settings that Packages has for name, if it has any.
func (s Source) ForPackage(name string) Source {
	own := s.Packages[name]
	s.Docs = cmp.Or(own.Docs, s.Docs)
	s.InputTypes = cmp.Or(own.InputTypes, s.InputTypes)
	s.Group = cmp.Or(own.Group, s.Group)
	if own.Include != nil {
		s.Include = own.Include
	}
	if own.Exclude != nil {
		s.Exclude = own.Exclude
	}
	if own.Install != nil {
		s.Install = own.Install
	}
	return s
}

// Package config reads docgen.yaml.
package config

// Config describes a site. After Load, its paths are ready to open from the working folder.
type Config struct {
	// File is the path of the docgen.yaml that was read, if any.
	File string `yaml:"-"`

	Title   string   `yaml:"title"`
	BaseURL string   `yaml:"baseURL"`
	Output  string   `yaml:"output"`
	Sources []Source `yaml:"sources"`
	// Languages lists the languages to show. The first is the default. Empty means all.
	Languages []string `yaml:"languages"`
	// Content is the folder of guides.
	Content string `yaml:"content"`
	// Theme is a folder whose files override the default theme's.
	Theme  string   `yaml:"theme"`
	Logo   string   `yaml:"logo"`
	Accent string   `yaml:"accent"`
	Links  []Link   `yaml:"links"`
	CSS    []string `yaml:"css"`
	// Markdown turns the Markdown twins and llms.txt off when false.
	Markdown *bool `yaml:"markdown"`
	// External gives, by package name, the address of docs that are not in this site.
	External map[string]string `yaml:"external"`
	// Registry is the address of the Pulumi Registry's API.
	Registry string `yaml:"registry"`
	Check    Check  `yaml:"check"`
}

// Source is one schema. In YAML it is a mapping, or just the Schema string.
type Source struct {
	// Schema is a file, "-", a URL or a Registry name, with an optional @VERSION.
	Schema string `yaml:"schema"`
	// Docs is a folder of the package's written pages, such as _index.md.
	Docs string `yaml:"docs"`
	// InputTypes overrides the schema's language.python.inputTypes.
	InputTypes string `yaml:"inputTypes"`
	// Pages keeps the version for history only when false.
	Pages *bool `yaml:"pages"`
}

// Link is a link in the site's header.
type Link struct {
	Text string `yaml:"text"`
	URL  string `yaml:"url"`
}

// Check adjusts docgen check.
type Check struct {
	// Ignore lists patterns of link targets to skip, in which * matches anything.
	Ignore []string `yaml:"ignore"`
	// AllowPrivate lets --external contact loopback, private and link-local addresses.
	AllowPrivate bool `yaml:"allowPrivate"`
}

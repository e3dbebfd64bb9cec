// Package config reads docgen.yaml, which describes a site.
//
// [Load] reads a file and reports all of its faults at once, each with its line. A program may also
// fill in a [Config] itself, and check it with [Config.Validate]. Each field is the key of the same
// name, and every field may be left empty.
package config

// Config describes a site. After [Load], its paths are ready to open from the working folder.
type Config struct {
	// File is the path of the docgen.yaml that was read, if any.
	File string `yaml:"-"`

	// Title is the site's name. A site of one package takes that package's name by default.
	Title string `yaml:"title"`
	// BaseURL is where the site is served: an http or https URL, or a path from the root such as /docs/.
	BaseURL string `yaml:"baseURL"`
	// Output is the folder that the site is written to. Load sets it to public if the file does not.
	Output string `yaml:"output"`
	// Sources says where the packages and their versions come from.
	Sources []Source `yaml:"sources"`
	// Languages lists the languages to show. The first is the default. Empty means all.
	Languages []string `yaml:"languages"`

	// Content is the folder of guides. Load sets it to content if there is such a folder.
	Content string `yaml:"content"`
	// Publish lists files beside the guides that are published although no page uses them. Each is a
	// pattern from the content folder or a docs folder, in which * stays within a folder and ** does not.
	Publish []string `yaml:"publish"`
	// EditURL is the address of the config's folder in its repository's editor, such as
	// https://github.com/acme/site/edit/main/. A guide's path is appended to it.
	EditURL string `yaml:"editURL"`

	// Theme is a folder whose files override the default theme's.
	Theme string `yaml:"theme"`
	// Logo is an image file for the header.
	Logo string `yaml:"logo"`
	// LogoDark is an image file that replaces Logo on a dark background.
	LogoDark string `yaml:"logoDark"`
	// Accent is a hex colour, such as #5b3cc4.
	Accent string `yaml:"accent"`
	// Links lists the links in the header.
	Links []Link `yaml:"links"`
	// CSS lists style sheet files, which follow the theme's.
	CSS []string `yaml:"css"`

	// Markdown turns the Markdown pages and llms.txt off when false. Nil means true.
	Markdown *bool `yaml:"markdown"`
	// MarkdownLanguages lists the languages of the Markdown pages. The first is in index.md and each
	// other in index.LANGUAGE.md. Empty means the default language alone. In YAML it is a list under markdown.
	MarkdownLanguages []string `yaml:"-"`
	// SchemaDownload publishes each package's schema as NAME/schema.json.
	SchemaDownload bool `yaml:"schemaDownload"`

	// External gives, by package name, the address of docs that are not in this site.
	External map[string]string `yaml:"external"`
	// Registry is the address of the Pulumi Registry's API.
	Registry string `yaml:"registry"`
	// Check adjusts docgen check.
	Check Check `yaml:"check"`
	// Lint adjusts docgen lint.
	Lint Lint `yaml:"lint"`

	lines keyLines
}

// Link is a link in the site's header.
type Link struct {
	// Text is what readers see.
	Text string `yaml:"text"`
	// URL is a full URL, or a path in the site.
	URL string `yaml:"url"`
}

// Check adjusts docgen check.
type Check struct {
	// Ignore lists patterns of link targets to skip, in which * matches anything.
	Ignore []string `yaml:"ignore"`
	// AllowPrivate lets --external contact loopback, private and link-local addresses.
	AllowPrivate bool `yaml:"allowPrivate"`
}

// Lint adjusts docgen lint.
type Lint struct {
	// Rules gives a level to each rule that it names. The others keep their own.
	Rules map[string]Level `yaml:"rules"`
	// MinCoverage is the coverage below which lint fails, as a percentage from 0 to 100.
	MinCoverage float64 `yaml:"minCoverage"`
}

// Level says what a lint rule's findings count as.
type Level string

// The levels.
const (
	LevelOff   Level = "off"   // The rule does not run.
	LevelNote  Level = "note"  // Its findings are listed.
	LevelError Level = "error" // Its findings fail the command.
)

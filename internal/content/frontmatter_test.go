package content

import (
	"strings"
	"testing"
)

func TestADraftIsFoundHoweverItIsTyped(t *testing.T) {
	for _, head := range []string{
		"---\ndraft: true\n---\n", "\n \n---\ndraft: true\n---\n", "--- \nDraft: True\n---  \n", "---\nDRAFT: \"true\"\n---\n",
		"---\ndraft: yes # for now\n...\n", "---\n  draft: 1\n---\n", "---\ndraft: true\ndraft: false\n---\n", "----\ndraft: on\n----\n",
		"<!-- Copyright\nAcme -->\n---\ndraft: true\n---\n", "---\npublished: false\n---\n", "---\nx: &x true\ndraft: *x\n---\n",
		"---\nbase: &b {draft: true}\n<<: *b\n---\n", "---\nparams:\n  draft: true\n---\n", "+++\n[params]\nx = 1\ndraft = true\n+++\n",
		"+++\ndraft = true\n+++\n", "\n+++\nDraft = 'true'\n[params]\nx = 1\n+++\n", "---toml\ndraft = true\n---\n",
		"{\"draft\": true}", "\n{\n  \"Draft\": \"true\"\n}", "---\n{\"draft\": true}\n---\n", ";;;\n{\"draft\": true}\n;;;\n",
	} {
		text := head + "Body"
		matter, body, problems := cutFrontMatter("a.md", text)
		if !matter.Draft || text[body:] != "Body" || problems != nil {
			t.Errorf("%q: got %+v, the body %q and the problems %v", head, matter, text[body:], problems)
		}
	}
}

func TestKeys(t *testing.T) {
	for text, want := range map[string]FrontMatter{
		"---\ntitle: 1.10\nmeta_desc: >\n  Two\n  lines\norder: 3\ndraft: false\n---":        {Title: "1.10", Description: "Two lines", Weight: 3},
		"---\ndescription: A\nmeta_desc: B\nweight: 1\norder: 2\npublished: 2020-01-01\n---": {Description: "A", Weight: 1},
		"+++\ntitle = \"A\\u0001B\"\nweight = -2\n+++":                                       {Title: "A B", Weight: -2},
		"{\"title\": null, \"weight\": 12345678}":                                            {Weight: 12345678},
		"---\n---": {},
	} {
		if got, body, problems := cutFrontMatter("a.md", text); got != want || body != len(text) || problems != nil {
			t.Errorf("%q: got %+v, a body at %d and the problems %v", text, got, body, problems)
		}
	}
}

func TestTextThatIsNotFrontMatter(t *testing.T) {
	for _, text := range []string{"", "{{< notes >}}", "{region} is a name", "<!-- c -->\n# Title\n---\ndraft: true\n---\n", "--- and so on\n"} {
		if matter, body, problems := cutFrontMatter("a.md", text); matter != (FrontMatter{}) || body != 0 || problems != nil {
			t.Errorf("%q: got %+v, a body at %d and the problems %v", text, matter, body, problems)
		}
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"---\ntitle: Plan: next\ndraft: true\n---\n": "error: a.md:2: the front matter is not YAML",
		"\n\n---\ndraft:true\n---\n":                 "error: a.md:4: the front matter has no keys",
		"---\ndraft: true\n":                         "error: a.md:1: the front matter never ends",
		"+++\ndraft = true\n---\n":                   "error: a.md:1: the front matter never ends",
		"---\ntitle: A\ndraft: maybe\n---\n":         "error: a.md:3: draft is not true or false",
		"+++\ntitle = 'A'\ndraft = [true]\n+++\n":    "error: a.md:3: draft is not true or false",
		"+++\ntitle = 'A'\ndraft: true\n+++\n":       "error: a.md:3: the front matter is not TOML",
		"{\n\"title\": \"A\"\n\"draft\": true\n}\n":  "error: a.md:3: the front matter is not JSON",
		"{ draft: true }\n":                          "error: a.md:1: the front matter is not JSON",
		"---\nweight: heavy\n---\n":                  "warning: a.md:2: weight is not a whole number",
		"---\ntitle: [a]\n---\n":                     "warning: a.md:2: title is not text",
	} {
		if _, _, problems := cutFrontMatter("a.md", text); !strings.HasPrefix(problems.Error(), want) {
			t.Errorf("%q: got %q, want %q", text, problems, want)
		}
	}
}

// Whatever follows it, a line that says "draft: true" first in the front matter keeps the guide private.
func FuzzADraftStaysPrivate(f *testing.F) {
	f.Add("title: A\n---\nBody")
	f.Add("  more\n---\n")
	f.Add("---")
	f.Fuzz(func(t *testing.T, rest string) {
		text := "---\ndraft: true\n" + rest
		matter, body, problems := cutFrontMatter("a.md", text)
		if !matter.Draft && problems.Err() == nil || body > len(text) {
			t.Errorf("%q would be published", text)
		}
	})
}

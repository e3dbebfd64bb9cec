package content

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/docgen/docgen/render/diag"
)

// FrontMatter is what docgen reads from the keys at the top of a guide. It ignores other keys.
type FrontMatter struct {
	Title       string
	Description string
	Weight      int
	Draft       bool
	// hidesFolder is set by Hugo's cascade, with which a folder's page makes drafts of all below it.
	hidesFolder bool
}

var (
	// preamble matches what people put before front matter: blank lines, and comments such as a licence.
	preamble = regexp.MustCompile(`^(?:[\s\x{FEFF}\x{A0}\x{200B}]|<!--(?s:.*?)-->)*`)
	// openingLine matches a line that starts front matter. Some tools name the format after the dashes.
	openingLine = regexp.MustCompile(`^(-{3,}|\+{3,}|;{3})[ \t]*(?i:(ya?ml|toml|json)|#.*)?[ \t]*\n`)
	// openingBrace matches the start of a JSON object, even a faulty one, but not that of a shortcode.
	openingBrace = regexp.MustCompile(`^\{\s*(?:["'}]|\w+\s*:)`)
)

// cutFrontMatter reads the front matter of a guide, and returns the offset at which the body starts.
// Front matter that cannot be read is an error, since it may have said that the guide is a draft.
func cutFrontMatter(file, text string) (matter FrontMatter, body int, problems diag.List) {
	start := len(preamble.FindString(text))
	entries, size, fault := readEntries(text[start:])
	place := func(line int) diag.Place {
		return diag.Place{File: file, Line: strings.Count(text[:start], "\n") + line}
	}
	if fault != nil {
		return matter, 0, diag.List{badFrontMatter(diag.Error, place(fault.line), fault.message, fault.hint)}
	}
	if size == 0 {
		return matter, 0, nil
	}
	for _, e := range entries {
		if want, severity := matter.set(e); want != "" {
			message := fmt.Sprintf("%s is not %s", e.key, want)
			problems = append(problems, badFrontMatter(severity, place(e.line), message, "mend the value, or remove the key"))
		}
	}
	return matter, start + size, problems
}

func badFrontMatter(severity diag.Severity, place diag.Place, message, hint string) diag.Diagnostic {
	return diag.Diagnostic{Severity: severity, Kind: "bad front matter", Place: place, Message: message, Hint: hint}
}

// readEntries reads the front matter that text starts with. Its size is 0 if there is none.
func readEntries(text string) (entries []entry, size int, fault *syntaxFault) {
	if openingBrace.MatchString(text) {
		return readJSON(text)
	}
	opening := openingLine.FindStringSubmatch(text)
	if opening == nil {
		return nil, 0, nil
	}
	mark, format := opening[1][:3], strings.ToLower(opening[2])
	// The opening line stays as an empty one, so that a parser's line numbers need no correction.
	source := "\n"
	size = len(opening[0])
	for line := range strings.Lines(text[size:]) {
		size += len(line)
		if !closes(line, mark) {
			continue
		}
		source += text[len(opening[0]) : size-len(line)]
		switch {
		case mark == "+++" || format == "toml":
			entries, fault = readTOML(source)
		case mark == ";;;" || format == "json":
			entries, _, fault = readJSON(source)
		default:
			entries, fault = readYAML(source)
		}
		return entries, size, fault
	}
	return nil, 0, &syntaxFault{1, "the front matter never ends", "close it with a line of " + mark}
}

// closes reports whether a line ends the front matter that opened with mark. An indented line does
// not, as it may be part of a value.
func closes(line, mark string) bool {
	line = strings.TrimRight(line, " \t\n")
	return strings.HasPrefix(line, mark) && strings.Trim(line, mark) == "" || mark == "---" && line == "..."
}

// set takes one key. If its value is wrong, set says what was wanted and how much that matters.
func (f *FrontMatter) set(e entry) (want string, severity diag.Severity) {
	key := strings.ToLower(strings.TrimSpace(e.key))
	text := strings.Join(strings.Fields(diag.Printable(e.text)), " ")
	if text == "" && e.isScalar {
		return "", diag.Warning
	}
	switch key {
	case "draft", "params.draft", "cascade.draft":
		isDraft, ok := booleans[strings.ToLower(text)]
		if !ok {
			return "true or false", diag.Error
		}
		f.Draft = f.Draft || isDraft
		f.hidesFolder = f.hidesFolder || isDraft && key == "cascade.draft"
	case "published":
		// Jekyll and Hugo read "published: false" as a draft. Other tools keep a date here.
		if isPublished, ok := booleans[strings.ToLower(text)]; ok && !isPublished {
			f.Draft = true
		}
	case "weight", "order":
		weight, err := strconv.Atoi(text)
		if err != nil {
			return "a whole number", diag.Warning
		}
		if key == "weight" || f.Weight == 0 {
			f.Weight = cmp.Or(weight, f.Weight)
		}
	case "title", "description", "meta_desc":
		if !e.isScalar {
			return "text", diag.Warning
		}
		if key == "title" {
			f.Title = text
		} else if key == "description" || f.Description == "" {
			f.Description = text
		}
	}
	return "", diag.Warning
}

var booleans = map[string]bool{
	"true": true, "yes": true, "y": true, "on": true, "1": true,
	"false": false, "no": false, "n": false, "off": false, "0": false,
}

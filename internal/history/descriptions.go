package history

import (
	"regexp"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/markdown"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/internal/prose"
)

// doc compares deprecation and wording, and counts a change to examples.
func (c *comparer) doc(to target, before, after model.Doc) {
	if before == after {
		return
	}
	oldText, oldExamples := splitExamples(before.Description)
	newText, newExamples := splitExamples(after.Description)
	if !slices.Equal(oldExamples, newExamples) {
		c.step.Examples++
	}
	switch {
	case after.Deprecated && !before.Deprecated:
		c.add(to, Change{Kind: Deprecated, New: after.Deprecation})
	case before.Deprecated && !after.Deprecated:
		c.add(to, Change{Kind: Undeprecated, Old: before.Deprecation})
	case before.Deprecation != after.Deprecation:
		oldText += "\n\n" + before.Deprecation
		newText += "\n\n" + after.Deprecation
	}
	if !sameWording(oldText, newText) {
		c.add(to, Change{Kind: Reworded, Old: strings.TrimSpace(oldText), New: strings.TrimSpace(newText)})
	}
}

var (
	examplesHeading = regexp.MustCompile(`^(?i)#+ *examples?\b`)
	exampleMark     = regexp.MustCompile(`^(?:\{\{%? */?examples? *%?\}\}|<!--(?:Start|End) PulumiCodeChooser -->)$`)
)

// splitExamples parts a description's text from the lines of its examples: its blocks of code, and
// its section of examples. It goes by lines, since parsing all the examples of every release takes too long.
func splitExamples(description string) (text string, examples []string) {
	var kept strings.Builder
	var fences markdown.Fences
	sectionLevel := 0
	for line := range strings.Lines(description) {
		trimmed := strings.TrimSpace(line)
		inCode := fences.InCode(line)
		if level := headingLevel(trimmed); level > 0 && !inCode {
			if level <= sectionLevel {
				sectionLevel = 0
			}
			if sectionLevel == 0 && examplesHeading.MatchString(trimmed) {
				sectionLevel = level
			}
		}
		inExample := inCode || sectionLevel > 0
		switch {
		case !inCode && strings.ContainsAny(trimmed, "{<") && exampleMark.MatchString(trimmed):
		case !inExample:
			kept.WriteString(line)
		case trimmed != "":
			examples = append(examples, trimmed)
		}
	}
	return kept.String(), examples
}

// headingLevel is 0 for a line that is no heading.
func headingLevel(line string) int {
	title := strings.TrimLeft(line, "#")
	if !strings.HasPrefix(title, " ") {
		return 0
	}
	return len(line) - len(title)
}

// sameWording reports whether two texts read the same, whatever their white space and markup.
func sameWording(a, b string) bool {
	return a == b || slices.Equal(strings.Fields(a), strings.Fields(b)) || slices.Equal(wordKeys(words(a)), wordKeys(words(b)))
}

var snakeCase = regexp.MustCompile(`_[a-z]`)

// wordKeys spells words so that they are equal where only a generator changed them: it may put a name
// between backticks, or turn max_size into maxSize.
func wordKeys(words []string) []string {
	keys := make([]string, len(words))
	for i, word := range words {
		keys[i] = strings.ReplaceAll(word, "`", "")
		if strings.Contains(word, "_") {
			keys[i] = snakeCase.ReplaceAllStringFunc(keys[i], func(joint string) string { return strings.ToUpper(joint[1:]) })
		}
	}
	return keys
}

// words splits Markdown into the words that a reader sees. Code stands between backticks, and is one word.
func words(markdown string) []string {
	if markdown == "" {
		return nil
	}
	var list []string
	inCode := false
	for word := range strings.FieldsSeq(prose.Wording(markdown)) {
		if last := len(list) - 1; inCode && len(list[last]) < maxCodeSpan {
			list[last] += " " + word
		} else {
			list, inCode = append(list, word), false
		}
		if strings.Count(word, "`")%2 == 1 {
			inCode = !inCode
		}
	}
	return list
}

// maxCodeSpan keeps an unpaired backtick from making one word of all that follows it.
const maxCodeSpan = 200

//go:build conformance

package conformance

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/docgen/docgen/internal/lang"
)

// signature is a shown signature, taken apart.
type signature struct {
	name       string
	parameters []parameter
	result     string // empty for a constructor
}

type parameter struct {
	name, typ string
	optional  bool
	// marker is Go's "..." before a type, or Python's lone "*".
	marker string
}

// grammar has the patterns of a signature on one line, and of one parameter. Their groups are named after the fields.
type grammar struct{ signature, parameter *regexp.Regexp }

var trailingComment = regexp.MustCompile(`(?m)\s+(#|//) [^"\n]*$`)

// signatures reads a block of code. It passes over the lines that are no signature.
func (g grammar) signatures(code lang.Code) []signature {
	var all []signature
	for _, line := range splitOutsideBrackets(trailingComment.ReplaceAllString(code.String(), ""), '\n') {
		head := namedGroups(g.signature, strings.Join(strings.Fields(line), " "))
		if head == nil {
			continue
		}
		s := signature{name: head["name"], result: head["result"]}
		for _, text := range splitOutsideBrackets(head["parameters"], ',') {
			groups := namedGroups(g.parameter, text)
			if groups == nil {
				panic("cannot read the parameter " + text + " of " + line)
			}
			s.parameters = append(s.parameters, parameter{groups["name"], groups["type"], groups["optional"] != "", groups["marker"]})
		}
		all = append(all, s)
	}
	return all
}

func namedGroups(pattern *regexp.Regexp, text string) map[string]string {
	match := pattern.FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	groups := map[string]string{}
	for i, name := range pattern.SubexpNames() {
		groups[name] = match[i]
	}
	return groups
}

// splitOutsideBrackets returns the trimmed pieces that are not empty.
func splitOutsideBrackets(text string, separator rune) []string {
	var pieces []string
	depth, start := 0, 0
	for i, r := range text + string(separator) {
		isArrow := r == '>' && strings.HasSuffix(text[:i], "-")
		switch {
		case strings.ContainsRune("([{<", r):
			depth++
		case strings.ContainsRune(")]}>", r) && !isArrow:
			depth--
		case r == separator && depth == 0:
			pieces = append(pieces, strings.TrimSpace(text[start:i]))
			start = i + 1
		}
	}
	return slices.DeleteFunc(pieces, func(piece string) bool { return piece == "" })
}

// parameterType returns the type of the last parameter that has a name, or "".
func parameterType(signatures []signature, name string) string {
	typ := ""
	for _, s := range signatures {
		for _, p := range s.parameters {
			if p.name == name {
				typ = strings.Trim(p.typ, "*?")
			}
		}
	}
	return typ
}

// join spells the parameters, between commas. Those spelled as "" are left out.
func (s signature) join(spell func(parameter) string) string {
	var texts []string
	for _, p := range s.parameters {
		if text := spell(p); text != "" {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, ", ")
}

// required is the signature without the parameters that a caller may leave out.
func (s signature) required() signature {
	s.parameters = slices.DeleteFunc(slices.Clone(s.parameters), func(p parameter) bool { return p.optional })
	return s
}

func parameterName(p parameter) string { return p.name }

// lastName is the part of a dotted name after the last dot.
func lastName(dotted string) string { return dotted[strings.LastIndexByte(dotted, '.')+1:] }

// qualifier is the part of a dotted name before the last dot.
func qualifier(dotted string) string { return dotted[:max(0, strings.LastIndexByte(dotted, '.'))] }

var nameOrString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|[\pL_][\pL\d_]*(?:\.[\pL_][\pL\d_]*)*`)

// replaceNames replaces each dotted name in a type, outside strings.
func replaceNames(typ string, replace func(first, whole string) string) string {
	return nameOrString.ReplaceAllStringFunc(typ, func(whole string) string {
		if whole[0] == '"' {
			return whole
		}
		first, _, _ := strings.Cut(whole, ".")
		return replace(first, whole)
	})
}

func isCapitalized(name string) bool { return strings.IndexFunc(name, unicode.IsUpper) == 0 }

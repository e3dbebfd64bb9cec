package search

import (
	"bytes"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/docgen/docgen/internal/model"
)

// Most spellings of a name differ only by case and marks, or by a word such as Args or New, all of which
// the ranker passes over. So the SDKs are asked only where the schema gives cause, which saves most of the work.

// keyOf reduces a name to its lower-case letters and digits, as the ranker does.
func keyOf(name string) string { return strings.ToLower(model.FoldName(name)) }

// otherNames keeps the spellings that a search for the name would not find anyway.
func otherNames(name string, spellings []string) []string {
	var others []string
	for _, spelling := range spellings {
		if spelling == name {
			continue
		}
		key := keyOf(spelling)
		isSame := func(other string) bool { return keyOf(other) == key }
		if key != "" && !isSame(name) && !slices.ContainsFunc(others, isSame) {
			others = append(others, spelling)
		}
	}
	return others
}

// mayRename reports whether any language section sets a name. Most, which some packages give everything, do not.
func mayRename(sections map[string]schema.RawMessage) bool {
	for _, section := range sections {
		if bytes.Contains(section, []byte(`"name"`)) {
			return true
		}
	}
	return false
}

func (x *index) otherMemberNames(m *model.Member) []string {
	if !mayRename(m.Language) {
		return nil
	}
	var spellings []string
	for _, sdk := range x.version.SDKs {
		spellings = append(spellings, sdk.Name(m))
	}
	return otherNames(m.Name, spellings)
}

// otherFieldNames includes the environment variables that give the field its default.
func (x *index) otherFieldNames(f *model.Field) []string {
	if !mayRename(f.Language) {
		return otherNames(f.Name, f.Env)
	}
	spellings := slices.Clone(f.Env)
	for _, sdk := range x.version.SDKs {
		spellings = append(spellings, sdk.FieldName(f))
	}
	return otherNames(f.Name, spellings)
}

func (x *index) otherValueNames(enum *model.Member, v *model.EnumValue, value string) []string {
	if v.Name != "" {
		return otherNames(value, []string{v.Name})
	}
	if keyOf(value) != "" {
		return nil
	}
	// The SDKs spell out a value that is all marks, such as "*".
	var spellings []string
	for _, sdk := range x.version.SDKs {
		spellings = append(spellings, sdk.EnumName(enum, v))
	}
	return otherNames(value, spellings)
}

// qualifiers lists what programs write before a member's name.
func (x *index) qualifiers(m *model.Member) []string {
	words := []string{m.Module}
	for _, sdk := range x.version.SDKs {
		parts := strings.Split(sdk.QualifiedName(m), ".")
		words = append(words, parts[:len(parts)-1]...)
	}
	return words
}

// distinct drops the words that are empty, or only another spelling of an earlier one.
func distinct(words []string) []string { return otherNames("", words) }

func joinNames(names []string) string { return strings.Join(names, " ") }

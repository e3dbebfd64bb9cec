package model

import (
	"regexp"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/docgen/docgen/internal/credential"
)

// hideSecretDefaults takes the default from each secret field of a member. Schemas
// often mark only one of an input, an output and a configuration key of one name, so one mark serves all.
func hideSecretDefaults(m *Member) {
	var secret map[string]bool
	for f := range m.pageFields() {
		if f.Secret {
			if secret == nil {
				secret = map[string]bool{}
			}
			secret[f.Name] = true
		}
	}
	if secret != nil {
		hideDefaults(m, secret)
	}
}

// FieldsWithDefaults returns the member's fields that have one of the names and a default that is shown.
func (m *Member) FieldsWithDefaults(names []string) []*Field {
	var fields []*Field
	for f := range m.pageFields() {
		if f.Default != nil && slices.Contains(names, f.Name) {
			fields = append(fields, f)
		}
	}
	return fields
}

// HideDefaults treats the defaults of some fields as those of secrets.
func HideDefaults(fields []*Field) {
	for _, f := range fields {
		hideDefaults(f.Owner, map[string]bool{f.Name: true})
	}
}

func hideDefaults(m *Member, secret map[string]bool) {
	defaults := map[string]any{}
	for f := range m.pageFields() {
		if secret[f.Name] {
			if f.Default != nil {
				defaults[f.Name] = f.Default
			}
			f.isSensitive, f.hiddenDefault = true, f.defaultHash()
			f.Default = nil
		}
	}
	for f := range m.pageFields() {
		f.Description = MaskDefault(f.Description, defaults[f.Name])
		f.Deprecation = MaskDefault(f.Deprecation, defaults[f.Name])
	}
}

// MaskDefault masks a secret's default where its description repeats it. A default that is an everyday
// word, such as "admin", is masked only after the word "default" in the same sentence.
func MaskDefault(description string, defaultValue any) string {
	value, _ := defaultValue.(string)
	if value == "" || !strings.Contains(description, value) {
		return description
	}
	isWord := strings.Trim(value, "abcdefghijklmnopqrstuvwxyz") == ""
	if !isWord && len(value) > 3 {
		return strings.ReplaceAll(description, value, credential.Hidden)
	}
	stated := regexp.MustCompile(`((?i:default)[^.\n]*\W)` + regexp.QuoteMeta(value) + `(\W|$)`)
	return stated.ReplaceAllString(description, "${1}"+credential.Hidden+"${2}")
}

// defaultHash is 0 for a field with no default.
func (f *Field) defaultHash() uint32 {
	if f.Default == nil {
		return f.hiddenDefault
	}
	return uint32(xxhash.Sum64String(ValueText(PlainValue(f.Default)))) | 1
}

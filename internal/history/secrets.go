package history

import (
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// secretValue stands for a default that must not be shown.
const secretValue = "a secret value"

// Secrets lists, by member, the names of the fields that a later version makes secret. Their earlier
// defaults may still be in use, so a site shows none of them.
type Secrets map[Key][]string

// StepBack turns the secrets of a step's newer version into those of its older one. It returns the step
// without the defaults of those fields, and leaves the original as it is.
func (s Secrets) StepBack(step *Step) *Step {
	for key, names := range step.newSecrets {
		s[key] = append(s[key], names...)
	}
	if len(s) == 0 {
		return step
	}
	shown := *step
	shown.Changes = slices.Clone(step.Changes)
	for i, c := range shown.Changes {
		if c.Field != "" && slices.Contains(s[c.Member.Key], c.Field) {
			shown.Changes[i] = c.withoutDefaults()
		}
	}
	for _, c := range step.Changes {
		if c.Former != nil && s[c.Member.Key] != nil {
			s[c.Former.Key] = append(s[c.Former.Key], s[c.Member.Key]...)
		}
	}
	return &shown
}

func (c Change) withoutDefaults() Change {
	for _, value := range c.defaults {
		for _, text := range []*string{&c.Old, &c.New} {
			switch {
			case value == nil:
			case c.Kind != Default:
				*text = model.MaskDefault(*text, value)
			case *text == model.ValueText(value) || strings.HasSuffix(*text, " or "+model.ValueText(value)):
				*text = strings.TrimSuffix(*text, model.ValueText(value)) + secretValue
			}
		}
	}
	return c
}

// In returns the fields that have a default to hide in a version of the package.
func (s Secrets) In(p *model.Package) []*model.Field {
	var exposed []*model.Field
	for key, names := range s {
		if m := key.In(p); m != nil {
			exposed = append(exposed, m.FieldsWithDefaults(names)...)
		}
	}
	return exposed
}

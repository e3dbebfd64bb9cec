package history

import (
	"encoding/json"
	"io"
	"strings"
)

// jsonFormat changes only when a key is removed or changes its meaning.
const jsonFormat = 1

type jsonStep struct {
	Format   int          `json:"format"`
	Package  string       `json:"package"`
	From     string       `json:"from"`
	To       string       `json:"to"`
	Breaking int          `json:"breaking"`
	Examples int          `json:"examples,omitempty"`
	Changes  []jsonChange `json:"changes"`
}

type jsonChange struct {
	Kind       Kind     `json:"kind"`
	Breaking   bool     `json:"breaking"`
	Subject    string   `json:"subject"`
	Summary    string   `json:"summary"`
	Advice     string   `json:"advice,omitempty"`
	Member     string   `json:"member,omitempty"`
	Token      string   `json:"token,omitempty"`
	OldToken   string   `json:"oldToken,omitempty"`
	Field      string   `json:"field,omitempty"`
	Sides      []string `json:"sides,omitempty"`
	Value      any      `json:"value,omitempty"`
	Language   string   `json:"language,omitempty"`
	Old        string   `json:"old,omitempty"`
	New        string   `json:"new,omitempty"`
	Suggestion string   `json:"suggestion,omitempty"`
}

// WriteJSON prints the step in the format that docs/versions.md describes.
func (s *Step) WriteJSON(w io.Writer) error {
	step := jsonStep{
		Format: jsonFormat, Package: s.Package, From: s.From, To: s.To, Breaking: s.Breaking(), Examples: s.Examples,
		Changes: make([]jsonChange, len(s.Changes)),
	}
	for i, c := range s.Changes {
		step.Changes[i] = c.forJSON()
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(step)
}

func (c Change) forJSON() jsonChange {
	j := jsonChange{
		Kind: c.Kind, Breaking: c.Breaking, Subject: c.Subject(), Summary: c.Summary(), Advice: c.Advice(),
		Field: c.Field, Value: c.Value, Language: c.Language, Old: c.Old, New: c.New,
	}
	if c.Member != nil {
		j.Member, j.Token = c.Member.Noun, c.Member.Token
	}
	if c.Former != nil {
		j.OldToken = c.Former.Token
	}
	for _, side := range c.Sides {
		j.Sides = append(j.Sides, strings.Fields(sideNouns[side])[0])
	}
	switch {
	case c.Successor == nil:
	case c.Successor.Field != "":
		j.Suggestion = c.Successor.Field
	default:
		j.Suggestion = c.Successor.Member.Token
	}
	return j
}

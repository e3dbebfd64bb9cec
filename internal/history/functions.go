package history

import (
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// function compares how a function is called, what it takes and what it returns.
func (c *comparer) function(before, after *model.Member) {
	to := target{member: after}
	// Positional inputs may grow only at the end.
	oldOrder, newOrder := positions(before), positions(after)
	keepsOrder := len(newOrder) >= len(oldOrder) && slices.Equal(oldOrder, newOrder[:len(oldOrder)])
	if before.Positional != after.Positional || !keepsOrder {
		c.add(to, Change{Kind: Signature, Breaking: true, Old: argumentsText(oldOrder), New: argumentsText(newOrder)})
	}
	if before.OutputOnly != after.OutputOnly {
		c.add(to, Change{Kind: Signature, Breaking: after.OutputOnly, Old: callsText(before), New: callsText(after)})
	}
	oldResult, newResult := c.resultText(before), c.resultText(after)
	if oldResult == newResult {
		c.fields(before, after, model.SideInput, model.SideOutput)
		return
	}
	narrowed := before.Returns != nil && after.Returns != nil && before.ReturnsPlain == after.ReturnsPlain &&
		c.fits(after.Returns, before.Returns, output)
	c.add(to, Change{Kind: Signature, Breaking: before.HasResult() && !narrowed, Old: oldResult, New: newResult})
	c.fields(before, after, model.SideInput)
}

func positions(m *model.Member) []string {
	var names []string
	if m.Positional {
		for _, f := range m.Inputs {
			names = append(names, f.Name)
		}
	}
	return names
}

func argumentsText(positions []string) string {
	if len(positions) == 0 {
		return "named arguments"
	}
	return "arguments (" + strings.Join(positions, ", ") + ")"
}

func callsText(m *model.Member) string {
	if m.OutputOnly {
		return "only an Output form"
	}
	return "direct and Output forms"
}

func (c *comparer) resultText(m *model.Member) string {
	prefix := "returning "
	if m.ReturnsPlain && m.Receiver != nil {
		prefix += "plain "
	}
	switch {
	case m.Returns != nil:
		return prefix + c.canonical(m.Returns, output)
	case m.HasOutputs:
		return prefix + "an object"
	}
	return "returning nothing"
}

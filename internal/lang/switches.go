package lang

import (
	"slices"

	"github.com/docgen/docgen/internal/model"
)

// Switch is a key of a language section that changes the shape of an SDK.
type Switch struct {
	Key string
	// Unset is the value that a schema without the key has.
	Unset string
	// Breaks reports whether a change of the value breaks programs. It is nil if every change does.
	Breaks func(from, to string) bool
	// Concerns reports whether the switch has any bearing on a member. It is nil if it bears on all.
	Concerns func(m *model.Member) bool
}

// LiftSwitch is the switch with which a method returns the one field of its result.
var LiftSwitch = Switch{Key: "liftSingleValueMethodReturns", Unset: "false", Concerns: hasSingleValueMethod}

func hasSingleValueMethod(m *model.Member) bool {
	return slices.ContainsFunc(m.Methods, func(method *model.Member) bool { return len(ResultFields(method)) == 1 })
}

// UnionSwitch is a switch that is off by default, and changes how unions are spelled.
func UnionSwitch(key string) Switch { return Switch{Key: key, Unset: "false", Concerns: hasUnion} }

func hasUnion(m *model.Member) bool {
	for f := range m.AllFields() {
		if f.Type.Innermost().Kind == model.Union {
			return true
		}
	}
	return false
}

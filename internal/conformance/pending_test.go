//go:build conformance

package conformance

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

func generates(sdk lang.SDK, m *model.Member) bool {
	if s, ok := sdk.(interface{ Generates(*model.Member) bool }); ok {
		return s.Generates(m)
	}
	return !m.IsOverlay && (m.Kind != model.KindType || m.UsedIn(model.InInput|model.InOutput))
}

func outputType(sdk lang.SDK, f *model.Field) lang.Code { return nil }

func shortTypes(sdk lang.SDK, m *model.Member) lang.Code { return nil }

func qualifiedNames(sdk lang.SDK, m *model.Member) []string { return []string{sdk.QualifiedName(m)} }

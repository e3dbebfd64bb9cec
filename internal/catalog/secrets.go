package catalog

import (
	"context"
	"slices"

	"github.com/docgen/docgen/internal/history"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

// hideLaterSecrets takes from each version, and from its step, the defaults that a later version makes secret.
func (s *Series) hideLaterSecrets(ctx context.Context) (problems diag.List) {
	secrets := history.Secrets{}
	for _, v := range slices.Backward(s.Versions) {
		if v.HasPages() && secrets.In(v.Package) != nil {
			// The loader's own model may be in use by an earlier catalog, so a new one is changed.
			again := read(ctx, v)
			if again.model == nil {
				problems = append(problems, again.problems...)
				continue
			}
			v.Package, v.laterSecrets = again.model, secrets.In(again.model)
			model.HideDefaults(v.laterSecrets)
		}
		if v.step != nil {
			v.step = secrets.StepBack(v.step)
		}
	}
	return problems
}

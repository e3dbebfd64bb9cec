package linkcheck

import (
	"context"
	"fmt"

	"github.com/docgen/docgen/render/diag"
)

// CheckPage checks the links of one file, and reads others only for the anchors that it links to. It
// returns a warning for each place to mend.
func CheckPage(ctx context.Context, site Site, path string, opts Options) (diag.List, error) {
	c, err := newChecker(site, opts)
	if err != nil {
		return nil, err
	}
	file, exists := c.files[path]
	if !exists {
		return nil, nil
	}
	r := &reader{checker: c}
	if err := r.read(file); err != nil {
		return nil, err
	}
	for to := range c.uses {
		if to.kind == anchorElsewhere && c.anchors[to.file].Load() == nil {
			if err := r.load(to.file); err != nil {
				return nil, err
			}
		}
	}
	result, err := c.conclude(ctx, newFetcher(opts))
	if err != nil {
		return nil, err
	}
	var problems diag.List
	for _, f := range result.findings {
		for _, at := range f.Places {
			problems = append(problems, diag.Diagnostic{Kind: "broken link", Place: at.Place, Message: fmt.Sprintf("%s: %s", f.Target, f.Reason)})
		}
	}
	return problems, nil
}

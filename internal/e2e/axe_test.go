package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
)

// audit runs axe-core's default rules: WCAG A and AA, and its best practices. Preloading would fetch
// the style sheets again, for rules that do not apply here.
const audit = `axe.run({resultTypes: ["violations"], preload: false}).then(({violations}) => violations.flatMap(
	(rule) => rule.nodes.slice(0, 3).map((node) => rule.id + " at " + node.target + ": " + node.failureSummary)))`

func TestAccessibility(t *testing.T) {
	t.Parallel()
	axe := readFile(t, nodeModule(t, "axe-core/axe.min.js"))
	eachPageKind(t, func(b *tab) {
		b.do(chromedp.Evaluate[chromedp.Void](axe))
		for _, scheme := range []string{"light", "dark"} {
			b.emulate("screen", scheme)
			b.want(`getComputedStyle(document.body).backgroundColor === "rgb(255, 255, 255)"`, scheme == "light")
			for _, violation := range eval[[]string](b, audit) {
				b.Errorf("%s: %s", scheme, violation)
			}
		}
	})
}

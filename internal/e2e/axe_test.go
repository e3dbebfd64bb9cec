package e2e

import (
	"context"
	"fmt"
	"time"

	"github.com/chromedp/chromedp"
)

// audit runs axe-core with some more options. By default it checks WCAG A and AA, and its best practices.
// Preloading would fetch the style sheets again, for rules that do not apply here.
const audit = `axe.run({resultTypes: ["violations"], preload: false, %s}).then(({violations}) => violations.flatMap(
	(rule) => rule.nodes.slice(0, 3).map((node) => rule.id + " at " + node.target + ": " + node.failureSummary)))`

// auditLimit is longer than patience, because an audit is work and not a wait.
const auditLimit = time.Minute

// checkAccessibility audits the open page in the light scheme, and its colours in the dark one.
func (b *tab) checkAccessibility(name, axeSource string) {
	b.Helper()
	b.do(chromedp.Evaluate[chromedp.Void](axeSource))
	for scheme, options := range map[string]string{"light": "", "dark": `runOnly: ["color-contrast", "link-in-text-block"]`} {
		b.emulate("screen", scheme)
		b.want(`getComputedStyle(document.body).backgroundColor === "rgb(255, 255, 255)"`, scheme == "light")
		ctx, stop := context.WithTimeout(b.ctx, auditLimit)
		violations, err := chromedp.Run(ctx, script[[]string](fmt.Sprintf(audit, options)))
		stop()
		must(b, err)
		for _, violation := range violations {
			b.Errorf("%s, %s: %s", name, scheme, violation)
		}
	}
}

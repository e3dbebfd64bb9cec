package e2e

import (
	"context"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/docgen/docgen/internal/testenv"
)

var chromium struct {
	once sync.Once
	ctx  context.Context
	err  error
}

// sharedChromium starts the one browser on first use.
func sharedChromium(tb testing.TB) context.Context {
	tb.Helper()
	name := "chromium"
	if _, err := exec.LookPath("google-chrome"); err == nil {
		if _, err := exec.LookPath(name); err != nil {
			name = "google-chrome"
		}
	}
	path := testenv.Tool(tb, name)
	chromium.once.Do(func() {
		options := append(chromedp.DefaultExecAllocatorOptions[:],
			chromedp.ExecPath(path),
			chromedp.DisableGPU,
			chromedp.Flag("no-sandbox", os.Geteuid() == 0),
			chromedp.Flag("disable-background-networking", true),
			chromedp.Flag("disable-component-update", true),
			chromedp.Flag("disable-smooth-scrolling", true),
			// Each tab is a window, for which the browser would start processes that no test needs.
			chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"),
			// Neither a page nor the browser itself can reach another host.
			chromedp.Flag("no-proxy-server", true),
			chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		)
		allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
		ctx, stop := chromedp.NewContext(allocator)
		atExit = append(atExit, stop, stopAllocator)
		chromium.ctx, chromium.err = ctx, chromedp.Do(ctx)
	})
	must(tb, chromium.err)
	return chromium.ctx
}

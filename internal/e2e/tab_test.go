package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// patience bounds each wait. Only a failing test spends it.
const patience = 10 * time.Second

// probes are in scope for every expression that a test evaluates.
const probes = `
const $ = (selector) => document.querySelector(selector);
const shown = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility({visibilityProperty: true}));
const texts = (selector) => shown(selector).map((e) => e.innerText.trim());
const top = (selector) => Math.round(shown(selector)[0].getBoundingClientRect().top);
const onScreen = (e) => {
	const box = e.getClientRects()[0];
	return e.contains(document.elementFromPoint(box.left + box.width / 2, box.top + Math.min(box.height / 2, 10)));
};
`

// tab is a reader of one site, with storage of their own. Any console error, and any request to
// another host, fails the test.
type tab struct {
	testing.TB
	ctx  context.Context
	root string

	mu               sync.Mutex
	requests, faults []string
	tolerated        []string
}

func newTab(tb testing.TB, root string) *tab {
	tb.Helper()
	ctx, stop := chromedp.NewContext(sharedChromium(tb), chromedp.WithNewBrowserContext())
	b := &tab{TB: tb, ctx: ctx, root: root, tolerated: []string{missingPage}}
	tb.Cleanup(func() {
		stop()
		b.mu.Lock()
		defer b.mu.Unlock()
		for _, fault := range b.faults {
			tb.Error("the browser reported:", fault)
		}
	})
	must(tb, chromedp.Listen(ctx, b.observe))
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.resize(1400, 900)
	return b
}

// visit opens a page of a site in a new tab.
func visit(tb testing.TB, s *site, path string) *tab {
	tb.Helper()
	b := newTab(tb, s.url)
	b.open(path)
	return b
}

func (b *tab) observe(event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	var fault string
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		b.requests = append(b.requests, e.Request.URL)
		root, _ := url.Parse(b.root)
		to, err := url.Parse(e.Request.URL)
		if err != nil || to.Scheme != "data" && to.Host != root.Host {
			fault = "a request to " + e.Request.URL
		}
	case *runtime.EventExceptionThrown:
		details, _ := json.Marshal(e.ExceptionDetails)
		fault = string(details)
	case *runtime.EventConsoleAPICalled:
		args, _ := json.Marshal(e.Args)
		fault = fmt.Sprintf("console.%s: %s", e.Type, args)
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" {
			fault = e.Entry.Text + " " + e.Entry.URL
		}
	}
	for _, text := range b.tolerated {
		if strings.Contains(fault, text) {
			return
		}
	}
	if fault != "" {
		b.faults = append(b.faults, fault)
	}
}

// tolerate accepts the errors that mention text.
func (b *tab) tolerate(text string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.tolerated = append(b.tolerated, text)
}

// requested counts the requests so far whose address has this part.
func (b *tab) requested(part string) int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return strings.Count(strings.Join(b.requests, "\n"), part)
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) {
	b.Helper()
	ctx, stop := context.WithTimeout(b.ctx, patience)
	defer stop()
	_, err := chromedp.Call(ctx, command, params)
	must(b, err)
}

func perform[T any](b *tab, action chromedp.Action[T]) (T, error) {
	ctx, stop := context.WithTimeout(b.ctx, patience)
	defer stop()
	return chromedp.Run(ctx, action)
}

func (b *tab) do(action chromedp.Action[chromedp.Void]) {
	b.Helper()
	_, err := perform(b, action)
	must(b, err)
}

func script[T any](expression string) chromedp.Action[T] {
	return chromedp.Evaluate[T]("{"+probes+"("+expression+")}", chromedp.EvalAwaitPromise)
}

func eval[T any](b *tab, expression string) T {
	b.Helper()
	value, err := perform(b, script[T](expression))
	if err != nil {
		b.Fatalf("%.300s: %v", expression, err)
	}
	return value
}

// want waits until an expression has a value. Errors count as "not yet", since the page may be changing.
func (b *tab) want(expression string, value any) {
	b.Helper()
	var want any
	encoded, err := json.Marshal(value)
	must(b, err)
	must(b, json.Unmarshal(encoded, &want))
	retry := time.NewTicker(15 * time.Millisecond)
	defer retry.Stop()
	for deadline := time.Now().Add(patience); ; <-retry.C {
		got, err := perform(b, script[any](expression))
		if err == nil && reflect.DeepEqual(got, want) {
			return
		}
		if time.Now().After(deadline) {
			where, _ := perform(b, chromedp.Location())
			b.Fatalf("at %s\n%s\n got %#v (error: %v)\nwant %#v", where, expression, got, err, want)
		}
	}
}

// wait waits until a condition holds.
func (b *tab) wait(format string, args ...any) {
	b.Helper()
	b.want("Boolean("+fmt.Sprintf(format, args...)+")", true)
}

// sees waits until the first visible match of a selector has this text in it.
func (b *tab) sees(selector, text string) {
	b.Helper()
	b.want(fmt.Sprintf("texts(%[1]q)[0].includes(%[2]q) || texts(%[1]q)[0]", selector, text), true)
}

// at waits until a page has loaded at this address, from the site's root.
func (b *tab) at(path string) {
	b.Helper()
	b.want(`document.readyState === "complete" && location.href`, b.root+path)
}

// leave does something that loads another document, and waits for that.
func (b *tab) leave(act func()) {
	b.Helper()
	origin := eval[string](b, "String(performance.timeOrigin)")
	act()
	b.wait(`String(performance.timeOrigin) !== %q && document.readyState === "complete"`, origin)
}

func (b *tab) open(path string) {
	b.Helper()
	b.do(chromedp.Navigate(b.root + path))
}

// pointAt returns a point on the first visible match, once nothing covers it.
func (b *tab) pointAt(selector string) (x, y float64) {
	b.Helper()
	b.wait(`((e) => onScreen(e) || (e.scrollIntoView({block: "center"}), false))(shown(%q)[0])`, selector)
	point := eval[[2]float64](b, fmt.Sprintf(
		`((box) => [box.left + box.width / 2, box.top + Math.min(box.height / 2, 10)])(shown(%q)[0].getClientRects()[0])`, selector))
	return point[0], point[1]
}

func (b *tab) click(selector string) {
	b.Helper()
	b.do(chromedp.MouseClickXY(b.pointAt(selector)))
}

// follow clicks a link to another page.
func (b *tab) follow(selector string) {
	b.Helper()
	b.leave(func() { b.click(selector) })
}

func (b *tab) press(keys string, modifiers ...chromedp.Modifier) {
	b.Helper()
	b.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// exec evaluates an expression for its effect.
func (b *tab) exec(format string, args ...any) {
	b.Helper()
	eval[chromedp.Void](b, fmt.Sprintf(format, args...))
}

// chooseLanguage uses the menu's arrow keys, as its pop-up is outside the page.
func (b *tab) chooseLanguage(id string) {
	b.Helper()
	b.exec(`$(".choices select").focus()`)
	steps := eval[int](b, fmt.Sprintf(`$(".choices [value=%s]").index - $(".choices select").selectedIndex`, id))
	if steps < 0 {
		b.press(strings.Repeat(kb.ArrowUp, -steps))
	} else {
		b.press(strings.Repeat(kb.ArrowDown, steps))
	}
	b.want(`document.documentElement.dataset.language`, id)
}

// back presses the browser's Back button, to return to another document.
func (b *tab) back() {
	b.Helper()
	b.leave(func() { b.exec(`void setTimeout(() => history.back())`) })
}

func (b *tab) reload() {
	b.Helper()
	b.leave(func() { b.exec(`void setTimeout(() => location.reload())`) })
}

func (b *tab) resize(width, height int64) {
	b.Helper()
	b.do(chromedp.EmulateViewport(width, height))
}

// emulate sets the medium, "screen" or "print", and the system's colour scheme.
func (b *tab) emulate(media, scheme string) {
	b.Helper()
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Media: media, Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
}

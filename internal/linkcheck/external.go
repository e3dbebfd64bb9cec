package linkcheck

import (
	"context"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
)

// outcome is the verdict on a target, with the reason for it.
type outcome struct {
	status status
	reason string
	skip   skip
}

var (
	templated = regexp.MustCompile(`(?i)[{}<>]|%7b|%3c|\$\(|^\w+://[^/]*([$*…]|\.\.\.|\[[^:\]]*\])|/\$(?-i:[A-Z_]{2,})`)
	// exampleHost matches the names that RFC 2606 and RFC 6761 set aside.
	exampleHost = regexp.MustCompile(`(^|\.)(example(\.(com|net|org))?|test|invalid)\.?$`)
	// A browser sends these as they are, or encodes them; net/url refuses them.
	strayPercent = regexp.MustCompile(`%([[:xdigit:]]{2})?`)
)

const (
	hostsAtOnce = 16
	urlsPerHost = 4
)

// checkAll gives the outcome of each URL. It fails only if ctx ends.
func (f *fetcher) checkAll(ctx context.Context, urls []string, cache *cache, tick func()) (map[string]outcome, error) {
	var mu sync.Mutex
	outcomes := make(map[string]outcome, len(urls))
	settle := func(link string, result outcome) {
		mu.Lock()
		defer mu.Unlock()
		outcomes[link] = result
		tick()
	}
	byHost := map[string][]func(context.Context){}
	slices.Sort(urls)
	for _, link := range urls {
		u, result := screen(link)
		switch {
		case u == nil:
			settle(link, result)
		case cache.has(link):
			settle(link, outcome{status: sound})
		default:
			byHost[u.Host] = append(byHost[u.Host], func(ctx context.Context) {
				result := f.fetch(ctx, u)
				if result.status == sound {
					cache.add(link)
				}
				settle(link, result)
			})
		}
	}

	bounded, cancel := context.WithTimeout(ctx, f.total)
	defer cancel()
	defer f.client.CloseIdleConnections()
	// Each host has its own queue, so that a slow one holds up no other.
	var hosts errgroup.Group
	hosts.SetLimit(hostsAtOnce)
	for _, jobs := range byHost {
		hosts.Go(func() error {
			var queue errgroup.Group
			queue.SetLimit(urlsPerHost)
			for _, job := range jobs {
				queue.Go(func() error {
					job(bounded)
					return ctx.Err()
				})
			}
			return queue.Wait()
		})
	}
	defer cache.save() // Even an interrupted check spares the next one some work.
	return outcomes, hosts.Wait()
}

// screen returns the URL to fetch, or else the outcome that needs no request.
func screen(link string) (*url.URL, outcome) {
	if templated.MatchString(link) {
		return nil, outcome{status: skipped, skip: skipTemplate}
	}
	u, err := url.Parse(strings.ReplaceAll(strayPercent.ReplaceAllStringFunc(link, func(s string) string {
		if s == "%" {
			return "%25"
		}
		return s
	}), " ", "%20"))
	switch {
	case err != nil:
		return nil, outcome{status: broken, reason: fmt.Sprintf("not a valid URL: %v", cause(err))}
	case u.Hostname() == "":
		return nil, outcome{status: broken, reason: "not a valid URL: it has no host"}
	case exampleHost.MatchString(u.Hostname()):
		return nil, outcome{status: skipped, skip: skipExample}
	}
	return u, outcome{}
}

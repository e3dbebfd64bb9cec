package linkcheck

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	attempts     = 3
	maxRedirects = 10
)

// fetcher asks servers whether URLs work, politely and in bounded time.
type fetcher struct {
	client *http.Client
	// gap separates requests to one host, and backoff, doubled each time, attempts at one URL.
	gap, backoff time.Duration
	// timeout bounds a request, patience the wait that a host may ask for, and total the whole check.
	timeout, patience, total time.Duration

	mu sync.Mutex
	// turns holds the time at which each host may next be asked.
	turns map[string]time.Time
}

func newFetcher(opts Options) *fetcher {
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true, MaxIdleConnsPerHost: urlsPerHost}
	if !opts.AllowPrivate {
		// A proxy looks names up for itself, out of the guard's sight.
		transport.Proxy = nil
		transport.DialContext = guard{net.DefaultResolver.LookupNetIP, new(net.Dialer).DialContext}.DialContext
	}
	jar, _ := cookiejar.New(nil) // Some sites redirect until their cookie comes back.
	return &fetcher{
		client: &http.Client{
			Transport: transport,
			Jar:       jar,
			// Each redirect has to wait its own host's turn.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
		gap: 200 * time.Millisecond, backoff: time.Second,
		timeout: 15 * time.Second, patience: time.Minute, total: 10 * time.Minute,
		turns: map[string]time.Time{},
	}
}

// fetch follows a URL to its end, and tries again where that may help.
func (f *fetcher) fetch(ctx context.Context, u *url.URL) outcome {
	for attempt, redirects := 1, 0; ; {
		if !f.waitTurn(ctx, u.Host) {
			if ctx.Err() != nil {
				return outcome{status: unverified, reason: "the check ran out of time"}
			}
			return outcome{status: unverified, reason: "the host asks for a long wait"}
		}
		result, next, retry := f.get(ctx, u)
		switch {
		case next != nil && redirects == maxRedirects:
			return outcome{status: broken, reason: "too many redirects"}
		case next != nil:
			u = next
			redirects++
		case !retry || attempt == attempts:
			return result
		default:
			sleep(ctx, f.backoff<<(attempt-1))
			if ctx.Err() != nil {
				return result
			}
			attempt++
		}
	}
}

// get makes one request. It returns where that redirects to, or else its outcome.
func (f *fetcher) get(ctx context.Context, u *url.URL) (result outcome, next *url.URL, retry bool) {
	ctx, cancel := context.WithTimeout(ctx, f.timeout)
	defer cancel()
	request := &http.Request{URL: u, Header: http.Header{
		"User-Agent": {"Mozilla/5.0 (compatible; docgen link checker)"},
		"Accept":     {"text/html,*/*;q=0.8"},
	}}
	response, err := f.client.Do(request.WithContext(ctx))
	if err != nil {
		result, retry = failure(err)
		return result, nil, retry
	}
	defer response.Body.Close()

	code := response.StatusCode
	result = outcome{status: broken, reason: strings.TrimSpace(fmt.Sprint(code, " ", http.StatusText(code)))}
	switch {
	case code/100 == 2:
		return outcome{status: sound}, nil, false
	case code/100 == 3:
		_, _ = io.CopyN(io.Discard, response.Body, 4096) // A drained connection can be used again.
		location, err := response.Location()
		if err != nil {
			break
		}
		if location.Scheme != "http" && location.Scheme != "https" {
			return outcome{status: skipped, skip: skipScheme}, nil, false
		}
		return outcome{}, location, false
	case code == http.StatusUnauthorized, code == http.StatusForbidden, code >= 600:
		result.status = unverified // The page may well be there for a person.
	case code == http.StatusTooManyRequests, code == http.StatusRequestTimeout, code == http.StatusGatewayTimeout:
		result.status, retry = unverified, true
	case code/100 == 5:
		retry = true
	}
	if retry {
		f.hold(u.Host, retryAfter(response.Header.Get("Retry-After")))
	}
	return result, nil, retry
}

// failure judges a request that got no answer.
func failure(err error) (result outcome, retry bool) {
	if errors.Is(err, errPrivate) {
		return outcome{status: skipped, skip: skipPrivate}, false
	}
	if dns, ok := errors.AsType[*net.DNSError](err); ok {
		if dns.IsNotFound {
			return outcome{status: broken, reason: "no such host"}, false
		}
		return outcome{status: unverified, reason: "the host's name could not be looked up"}, true
	}
	if slow, ok := errors.AsType[net.Error](err); ok && slow.Timeout() {
		return outcome{status: unverified, reason: "timed out"}, true
	}
	_, badCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	return outcome{status: broken, reason: cause(err).Error()}, !badCertificate
}

// cause is the innermost error, without the port numbers that would differ from run to run.
func cause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

// retryAfter reads the header, which holds seconds or a date.
func retryAfter(value string) time.Time {
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil {
		return time.Now().Add(time.Duration(seconds) * time.Second)
	}
	date, _ := http.ParseTime(value)
	return date
}

// hold leaves the whole host alone until the given time.
func (f *fetcher) hold(host string, until time.Time) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if until.After(f.turns[host]) {
		f.turns[host] = until
	}
}

// waitTurn returns true once the host may be asked, and false if that is too far off.
func (f *fetcher) waitTurn(ctx context.Context, host string) bool {
	for ctx.Err() == nil {
		f.mu.Lock()
		now := time.Now()
		wait := f.turns[host].Sub(now)
		if wait <= 0 {
			f.turns[host] = now.Add(f.gap)
		}
		f.mu.Unlock()
		if wait <= 0 || wait > f.patience {
			return wait <= 0
		}
		sleep(ctx, wait)
	}
	return false
}

// sleep waits until the time has passed or ctx has ended.
func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}

package source

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/docgen/docgen/render/diag"
)

const (
	maxTries        = 4
	maxRedirects    = 10
	firstPause      = 500 * time.Millisecond
	maxRetryAfter   = 30 // seconds
	stallTimeout    = 30 * time.Second
	downloadTimeout = 30 * time.Minute
)

var query = regexp.MustCompile(`\?[^\s"]*`)

// request is one thing to download.
type request struct {
	address string
	token   string // for the address's own origin only
	accept  string // a media type, or ""
	label   string // for Progress; "" reports none
}

type statusError int

func (s statusError) Error() string {
	return fmt.Sprintf("the server answered %d %s", int(s), http.StatusText(int(s)))
}

func (l *Loader) downloadSchema(ctx context.Context, address, label string) ([]byte, error) {
	data, err := l.download(ctx, request{address: address, label: label})
	if err != nil {
		return nil, fmt.Errorf("cannot download the schema: %w", err)
	}
	return toJSON(redact(address), data)
}

// download retries the whole transfer, since a large body fails more often than its headers do.
func (l *Loader) download(ctx context.Context, r request) ([]byte, error) {
	if httpURL(r.address) == nil {
		return nil, errors.New("the address is not a valid http or https URL")
	}
	ctx, cancel := context.WithTimeout(ctx, downloadTimeout)
	defer cancel()
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval = cmp.Or(l.pause, firstPause)
	var last error
	data, err := backoff.Retry(ctx, func() ([]byte, error) {
		data, wait, err := l.attempt(ctx, r)
		last = err
		switch {
		case err == nil:
			return data, nil
		case !transient(err):
			return nil, backoff.Permanent(err)
		case wait > 0:
			return nil, backoff.RetryAfter(min(wait, maxRetryAfter))
		}
		return nil, err
	}, backoff.WithBackOff(pauses), backoff.WithMaxTries(maxTries))
	if err != nil {
		return nil, cmp.Or(ctx.Err(), withoutURL(last))
	}
	return data, nil
}

// attempt also returns the seconds that the server asks to wait before another.
func (l *Loader) attempt(ctx context.Context, r request) (data []byte, wait int, err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	limit := cmp.Or(l.stall, stallTimeout)
	stall := time.AfterFunc(limit, func() { cancel(fmt.Errorf("the server sent nothing for %v", limit)) })
	defer stall.Stop()

	req, err := http.NewRequestWithContext(ctx, http.MethodGet, r.address, nil)
	if err != nil {
		return nil, 0, err
	}
	req.Header.Set("User-Agent", "docgen")
	req.Header.Set("Accept-Encoding", "gzip") // asking by hand leaves unpacking, and its limits, to readAll
	if r.token != "" {
		req.Header.Set("Authorization", "token "+r.token)
	}
	if r.accept != "" {
		req.Header.Set("Accept", r.accept)
	}
	client := http.Client{Transport: l.transport, CheckRedirect: checkRedirect}
	resp, err := client.Do(req)
	if err != nil {
		return nil, 0, cmp.Or(context.Cause(ctx), err)
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		wait, _ = strconv.Atoi(resp.Header.Get("Retry-After"))
		return nil, wait, statusError(resp.StatusCode)
	}
	total := resp.ContentLength
	var reported [2]int64
	report := func(done, total int64) {
		if now := [2]int64{done, total}; l.Progress != nil && r.label != "" && now != reported {
			reported = now
			l.Progress(r.label, done, total)
		}
	}
	body := &countingReader{Reader: resp.Body, check: func(count int64) error {
		stall.Reset(limit)
		report(count, total)
		return nil
	}}
	data, err = readAll(body, total)
	if err != nil {
		return nil, 0, cmp.Or(context.Cause(ctx), err)
	}
	report(body.count, body.count)
	return data, 0, nil
}

// checkRedirect is stricter than net/http, which would pass the token to a subdomain or another port,
// and a signed query to anyone as the Referer.
func checkRedirect(req *http.Request, via []*http.Request) error {
	if first := via[0].URL; req.URL.Scheme != first.Scheme || req.URL.Host != first.Host {
		req.Header.Del("Authorization")
	}
	req.Header.Del("Referer")
	switch {
	case len(via) > maxRedirects:
		return fault(fmt.Sprintf("the server redirects more than %d times", maxRedirects), "")
	case via[len(via)-1].URL.Scheme == "https" && req.URL.Scheme != "https":
		return fault("the server redirects from https to an insecure address", "")
	}
	return nil
}

func transient(err error) bool {
	if status, ok := errors.AsType[statusError](err); ok {
		return status >= 500 || status == http.StatusRequestTimeout || status == http.StatusTooManyRequests
	}
	if dns, ok := errors.AsType[*net.DNSError](err); ok {
		return !dns.IsNotFound
	}
	return !errors.As(err, new(diag.List)) && !errors.As(err, new(*tls.CertificateVerificationError))
}

// withoutURL drops the addresses that net/http puts in its errors, which may be signed.
func withoutURL(err error) error {
	failure, ok := errors.AsType[*url.Error](err)
	switch {
	case !ok:
		return err
	case errors.As(err, new(diag.List)):
		return failure.Err
	}
	return errors.New(query.ReplaceAllString(userInfo.ReplaceAllString(failure.Err.Error(), "://"), ""))
}

// httpURL returns nil unless address is an absolute http or https URL.
func httpURL(address string) *url.URL {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
		return nil
	}
	return u
}

// Package preview serves a site from memory as its host would, and reloads open pages when the
// files that it is made from change.
package preview

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/docgen/docgen/render/diag"
)

// Site renders any one of its files on request.
type Site interface {
	// Append renders a file onto dst, or returns fs.ErrNotExist. It is called concurrently.
	Append(dst []byte, path string) ([]byte, error)
	// BasePath is where the site lives on its host: "/" or "/docs/".
	BasePath() string
	// StartPath is the page to open first, from the site's root.
	StartPath() string
	// Problems lists what is wrong on the page that a file shows. It is called concurrently.
	Problems(ctx context.Context, path string) diag.List
}

// Loaded is the outcome of reading a site.
type Loaded struct {
	// Site is not used if Err is set.
	Site Site
	Err  error
	// Inputs lists what to watch, even after an error.
	Inputs []Input
	// Changed, if set, is asked now and then whether to load again. It serves an error about files
	// whose names are not known.
	Changed func() bool
}

// Input is a file or a folder that a site is made from. It need not exist.
type Input struct {
	Path string
	// Skips, if set, reports whether a folder below Path has no bearing on the site.
	Skips func(dir string) bool
}

// Options says what to serve, and where.
type Options struct {
	// Addr is HOST:PORT. Empty means 127.0.0.1:4000, or the next free port.
	Addr string
	// Load reads the site. Calls do not overlap.
	Load func(ctx context.Context) Loaded
	// Ready, if set, gets the first page's address once the first Load has ended, well or not.
	Ready func(url string)
	// Log, if set, gets a line for each reload, each error, and each problem of a page that is shown.
	Log io.Writer
}

const defaultPort = 4000

// Serve runs the preview. It returns nil once ctx has ended and the server has stopped.
func Serve(ctx context.Context, opts Options) error {
	listener, err := listen(opts.Addr)
	if err != nil {
		return err
	}
	defer listener.Close() //nolint:errcheck // The server has usually closed it.
	addr := listener.Addr().(*net.TCPAddr).AddrPort()

	logger := log.New(cmp.Or(opts.Log, io.Discard), "", 0)
	state := newState(logger)
	var handler http.Handler = &host{state}
	if addr.Addr().IsLoopback() {
		name, _, _ := net.SplitHostPort(opts.Addr)
		handler = localOnly(handler, name)
	}
	group, ctx := errgroup.WithContext(ctx)
	server := &http.Server{
		Handler:           handler,
		ErrorLog:          logger,
		ReadHeaderTimeout: 10 * time.Second,
	}
	// Connections wait in the listener's queue until there is something to show.
	start := func() {
		group.Go(func() error {
			if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
				return err
			}
			return nil
		})
		if opts.Ready != nil {
			opts.Ready(pageURL(addr, state.view().startPath()))
		}
	}
	group.Go(func() error {
		// Shutdown would wait for a browser's spare connections, and no reply here is worth finishing.
		defer server.Close() //nolint:errcheck // It only reports on the listener.
		return keepLoaded(ctx, opts.Load, state, start)
	})
	return group.Wait()
}

func listen(addr string) (net.Listener, error) {
	if addr != "" {
		return net.Listen("tcp", addr)
	}
	for port := defaultPort; ; port++ {
		listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(port))
		if err == nil || port == defaultPort+100 {
			return listener, err
		}
	}
}

func pageURL(addr netip.AddrPort, path string) string {
	name := addr.Addr().Unmap().String()
	if addr.Addr().Unmap().IsUnspecified() {
		name = "localhost"
	}
	page := url.URL{Scheme: "http", Host: net.JoinHostPort(name, strconv.Itoa(int(addr.Port()))), Path: path}
	return page.String()
}

// localOnly keeps out web pages that point a name of their own at the loopback address.
func localOnly(next http.Handler, ownName string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
		ip, _ := netip.ParseAddr(name)
		if ip.IsLoopback() || strings.HasSuffix("."+name, ".localhost") || strings.EqualFold(name, ownName) {
			next.ServeHTTP(w, r)
			return
		}
		http.Error(w, "This preview answers only to localhost. Have your proxy send that as the Host, "+
			"or listen on another address with --addr.", http.StatusForbidden)
	})
}

// Package preview serves a site from memory as its host would, and reloads open pages when the
// files that it is made from change.
package preview

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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
)

// Site renders any one of its files on request.
type Site interface {
	// Append renders a file onto dst, or returns fs.ErrNotExist. It is called concurrently.
	Append(dst []byte, path string) ([]byte, error)
	// BasePath is where the site lives on its host: "/" or "/docs/".
	BasePath() string
}

// Options says what to serve, and where.
type Options struct {
	// Addr is HOST:PORT. Empty means 127.0.0.1:4000, or the next free port.
	Addr string
	// Load reads the site. Even when it fails, it returns the files and folders to watch, which
	// need not exist. Calls do not overlap.
	Load func(ctx context.Context) (site Site, watch []string, err error)
	// Ready, if set, gets the home page's address once the first Load has ended, well or not.
	Ready func(url string)
	// Log, if set, gets a line for each reload, and each error of Load or Append.
	Log io.Writer
}

const defaultPort = 4000

// Serve runs the preview. It returns nil once ctx has ended and the server has stopped.
func Serve(ctx context.Context, opts Options) error {
	listener, err := listen(opts.Addr)
	if err != nil {
		return err
	}
	defer listener.Close() //nolint:errcheck // the server has usually closed it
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
			opts.Ready(homeURL(addr, state.view().basePath()))
		}
	}
	group.Go(func() error {
		// Shutdown would wait for a browser's spare connections, and no reply here is worth finishing.
		defer server.Close() //nolint:errcheck // only reports on the listener
		return follow(ctx, opts, state, start)
	})
	return group.Wait()
}

// follow loads the site, calls start, and loads it again after each change until ctx ends.
func follow(ctx context.Context, opts Options, state *state, start func()) error {
	var paths []string
	for started := false; ctx.Err() == nil; {
		// A new watcher for each load knows nothing of folders that have since moved or gone, and
		// is in place before anything is read.
		w, err := newWatcher(state.log)
		if err != nil {
			return fmt.Errorf("watching for changes: %w", err)
		}
		w.add(paths)
		began := time.Now()
		var site Site
		site, paths, err = opts.Load(ctx)
		// Paths that this load named for the first time were not watched while it read them.
		missed := modifiedSince(w.add(paths), began)
		// An error is not worth showing if the file was still being written.
		if ctx.Err() == nil && (err == nil || !missed && !w.pending()) {
			state.loaded(site, err)
			if started && err == nil {
				state.log.Printf("reloaded in %d ms", time.Since(began).Milliseconds())
			}
		}
		if !started && !missed && ctx.Err() == nil {
			started = true
			start()
		}
		if !missed {
			w.wait(ctx, err != nil)
		}
		go w.close() // takes the kernel longer than a small site takes to load
	}
	return nil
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

func homeURL(addr netip.AddrPort, base string) string {
	name := addr.Addr().Unmap().String()
	if addr.Addr().Unmap().IsUnspecified() {
		name = "localhost"
	}
	home := url.URL{Scheme: "http", Host: net.JoinHostPort(name, strconv.Itoa(int(addr.Port()))), Path: base}
	return home.String()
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

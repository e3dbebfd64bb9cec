package preview

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"
)

// host answers requests the way a static host does.
type host struct{ *state }

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	v := h.view()
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "The site is read-only.", http.StatusMethodNotAllowed)
	case strings.HasSuffix(r.URL.Path, "/"+scriptPath):
		serveScript(w)
	case strings.HasSuffix(r.URL.Path, "/"+statePath):
		h.serveState(w, r)
	case v.current == nil:
		h.message(w, v, http.StatusInternalServerError, v.problem)
	default:
		h.serveSite(w, r, v)
	}
}

func (h *host) serveSite(w http.ResponseWriter, r *http.Request, v view) {
	base := v.basePath()
	if name, isUnderBase := strings.CutPrefix(r.URL.Path, base); isUnderBase {
		for _, spelling := range spellings(name) {
			data, err := h.render(v, fileAt(spelling))
			switch {
			case errors.Is(err, fs.ErrNotExist):
				continue
			case spelling != name:
				redirect(w, r, base+spelling, http.StatusMovedPermanently)
			case err != nil:
				h.message(w, v, http.StatusInternalServerError, describe(err))
			default:
				h.serveFile(w, r, v, fileAt(name), data)
			}
			return
		}
	} else if r.URL.Path == "/" || r.URL.Path+"/" == base {
		redirect(w, r, base, http.StatusFound)
		return
	}
	if to, isMoved := h.movedPage(v, r.URL.Path); isMoved {
		redirect(w, r, to, http.StatusFound)
		return
	}
	h.notFound(w, r, v)
}

// fileAt is the file that a host serves for a path from the site's root.
func fileAt(name string) string {
	if name == "" || strings.HasSuffix(name, "/") {
		return name + "index.html"
	}
	return name
}

// movedPage finds a page that was at a path before the base path changed, so that an open page goes along.
func (h *host) movedPage(v view, from string) (to string, isMoved bool) {
	for _, base := range v.formerBases {
		name, wasUnderBase := strings.CutPrefix(from, base)
		if !wasUnderBase || !isPage(fileAt(name)) {
			continue
		}
		if _, err := h.render(v, fileAt(name)); err == nil {
			return v.basePath() + name, true
		}
	}
	return "", false
}

func (h *host) serveFile(w http.ResponseWriter, r *http.Request, v view, file string, data []byte) {
	if !isPage(file) {
		serveAsset(w, r, v, data)
		return
	}
	applyHeaders(w.Header(), v, r.URL.Path)
	writePage(w, http.StatusOK, h.withScript(data, v, h.problemsOf(r.Context(), v, file)))
}

// spellings lists what a request may mean, best first.
func spellings(name string) []string {
	names := []string{name}
	if lower := strings.ToLower(name); lower != name {
		names = append(names, lower)
	}
	if name != "" && !strings.HasSuffix(name, "/") {
		for _, name := range names {
			names = append(names, name+"/")
		}
	}
	return names
}

// redirect answers with a relative address, which stays right under a proxy's own path prefix.
func redirect(w http.ResponseWriter, r *http.Request, to string, status int) {
	from, _ := path.Split(r.URL.Path)
	up := "./"
	for !strings.HasPrefix(to, from) {
		from, _ = path.Split(strings.TrimSuffix(from, "/"))
		up = strings.TrimPrefix(up, "./") + "../"
	}
	location := url.URL{Path: up + to[len(from):], RawQuery: r.URL.RawQuery}
	w.Header().Set("Location", location.String())
	w.WriteHeader(status)
}

func serveAsset(w http.ResponseWriter, r *http.Request, v view, data []byte) {
	if path.Ext(r.URL.Path) == ".md" {
		w.Header().Set("Content-Type", "text/markdown; charset=utf-8")
	}
	applyHeaders(w.Header(), v, r.URL.Path)
	// Only a file whose name changes with its bytes is safe to keep.
	if !strings.Contains(w.Header().Get("Cache-Control"), "immutable") {
		w.Header().Set("Cache-Control", "no-store")
	}
	http.ServeContent(w, r, r.URL.Path, time.Time{}, bytes.NewReader(data))
}

func (h *host) notFound(w http.ResponseWriter, r *http.Request, v view) {
	applyHeaders(w.Header(), v, r.URL.Path)
	if data, err := h.render(v, "404.html"); err == nil {
		writePage(w, http.StatusNotFound, h.withScript(data, v, nil))
	} else {
		h.message(w, v, http.StatusNotFound, "Page not found.")
	}
}

// message sends text as a page, which reloads like any other.
func (h *host) message(w http.ResponseWriter, v view, status int, text string) {
	page := fmt.Appendf(nil,
		`<!doctype html><html lang="en"><meta charset="utf-8"><title>%s</title><body><pre>%s</pre></body></html>`,
		http.StatusText(status), html.EscapeString(text))
	writePage(w, status, h.withScript(page, v, nil))
}

func writePage(w http.ResponseWriter, status int, page []byte) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(page) // This fails only if the browser has gone.
}

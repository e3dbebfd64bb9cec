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
	name, inside := strings.CutPrefix(r.URL.Path, base)
	if !inside {
		if r.URL.Path == "/" || r.URL.Path+"/" == base {
			redirect(w, r, base, http.StatusFound)
		} else {
			h.notFound(w, r, v)
		}
		return
	}
	for _, candidate := range spellings(name) {
		file := candidate
		if file == "" || strings.HasSuffix(file, "/") {
			file += "index.html"
		}
		data, err := h.render(v, file)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			continue
		case candidate != name:
			redirect(w, r, base+candidate, http.StatusMovedPermanently)
		case err != nil:
			h.message(w, v, http.StatusInternalServerError, describe(err))
		case isPage(file):
			applyHeaders(w.Header(), v, r.URL.Path)
			h.page(w, v, http.StatusOK, data)
		default:
			serveAsset(w, r, v, data)
		}
		return
	}
	h.notFound(w, r, v)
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
		h.page(w, v, http.StatusNotFound, data)
	} else {
		h.message(w, v, http.StatusNotFound, "Page not found.")
	}
}

// message sends text as a page, which reloads like any other.
func (h *host) message(w http.ResponseWriter, v view, status int, text string) {
	h.page(w, v, status, fmt.Appendf(nil,
		`<!doctype html><html lang="en"><meta charset="utf-8"><title>%s</title><body><pre>%s</pre></body></html>`,
		http.StatusText(status), html.EscapeString(text)))
}

func (h *host) page(w http.ResponseWriter, v view, status int, data []byte) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(h.withScript(data, v)) // fails only if the browser has gone
}

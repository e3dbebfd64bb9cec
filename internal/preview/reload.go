package preview

import (
	"bytes"
	_ "embed" // The reload script is embedded.
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"slices"
	"time"

	"github.com/docgen/docgen/render/diag"
)

// These are served below every folder, so a page reaches them whatever its depth, its <base> or a
// proxy's prefix.
const (
	scriptPath = "_docgen/reload.js"
	statePath  = "_docgen/state"
)

// longestPoll is under the idle time-out of common proxies.
const longestPoll = 25 * time.Second

//go:embed reload.js
var script []byte

func serveScript(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
	_, _ = w.Write(script)
}

// withScript adds the script tag. It names the version that the page was rendered from, so a change
// made while the page is on its way is noticed, and it carries the page's problems.
func (s *state) withScript(page []byte, v view, problems diag.List) []byte {
	at := bytes.LastIndex(page, []byte("</body>"))
	if at < 0 {
		at = len(page)
	}
	tag := fmt.Appendf(nil, `<script src="%s" data-server="%s" data-version="%s" data-problems="%s" defer></script>`,
		scriptPath, s.id, v.version(), html.EscapeString(problems.Error()))
	return slices.Concat(page[:at], tag, page[at:])
}

// serveState answers once the state differs from the one that the page has seen. Unlike an event
// stream or a WebSocket, a long poll passes through a proxy that buffers or cannot upgrade.
func (s *state) serveState(w http.ResponseWriter, r *http.Request) {
	if v := s.view(); v.tag == r.URL.Query().Get("seen") {
		select {
		case <-v.changed:
		case <-time.After(longestPoll):
		case <-r.Context().Done():
			return
		}
	}
	v := s.view()
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(map[string]string{"tag": v.tag, "version": v.version(), "problem": v.problem})
}

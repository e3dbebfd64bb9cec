package preview

import (
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"log"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/docgen/docgen/render/diag"
)

// snapshot is the result of one successful load.
type snapshot struct {
	site    Site
	version string
	headers []headerRule
	// basePath is decoded, as the path of a request is.
	basePath string
	// shown and failed say whether it has rendered a page, and whether it has failed to render a file.
	shown, failed atomic.Bool
	// logged holds the problems of its pages that have been printed.
	logged sync.Map
}

func newSnapshot(site Site) (*snapshot, error) {
	rules, err := site.Append(nil, "_headers")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	basePath, err := url.PathUnescape(site.BasePath())
	return &snapshot{site: site, headers: parseHeaders(string(rules)), basePath: basePath}, err
}

// view is what the server has to show at one moment.
type view struct {
	// current is nil until a load succeeds. good stands in for files that current cannot render.
	current, good *snapshot
	problem       string
	// formerBases lists the base paths that the site had earlier, where pages may still be open.
	formerBases []string
	// tag names this view, and changed is closed when another replaces it.
	tag     string
	changed chan struct{}
}

func (v view) basePath() string {
	if v.current == nil {
		return "/"
	}
	return v.current.basePath
}

func (v view) startPath() string {
	if v.current == nil {
		return "/"
	}
	return v.current.basePath + v.current.site.StartPath()
}

func (v view) version() string {
	if v.current == nil {
		return ""
	}
	return v.current.version
}

// state holds the latest view.
type state struct {
	// id tells this run of the server from any other.
	id  string
	log *log.Logger

	mu     sync.Mutex
	now    view
	serial int
}

func newState(logger *log.Logger) *state {
	id := rand.Text()[:8]
	return &state{id: id, log: logger, now: view{tag: id, changed: make(chan struct{})}}
}

func (s *state) view() view {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.now
}

// loaded takes the outcome of a load. After an error the last site stays.
func (s *state) loaded(site Site, err error) {
	var next *snapshot
	if err == nil {
		next, err = newSnapshot(site)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.announce(err)
	if err != nil {
		return
	}
	if last := s.now.current; last != nil {
		if !last.failed.Load() && (last.shown.Load() || s.now.good == nil) {
			s.now.good = last
		}
		if last.basePath != next.basePath {
			s.now.formerBases = append([]string{last.basePath}, s.now.formerBases...)
			s.log.Printf("the site is now under %s", diag.Printable(next.basePath))
		}
	}
	next.version = s.now.tag
	s.now.current = next
}

// failed takes an error from rendering a file. The first one stands until the next load.
func (s *state) failed(e *snapshot, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	hadFailed := e.failed.Swap(true)
	if !hadFailed && e == s.now.current && s.now.problem == "" {
		s.announce(err)
	}
}

// announce starts a new view, and wakes the pages that wait for one. The caller holds mu.
func (s *state) announce(err error) {
	problem := describe(err)
	if problem != "" && problem != s.now.problem {
		s.log.Print(problem)
	}
	s.serial++
	close(s.now.changed)
	s.now.problem, s.now.tag, s.now.changed = problem, s.id+"-"+strconv.Itoa(s.serial), make(chan struct{})
}

// describe gives an error as lines that are safe to print.
func describe(err error) string {
	if err == nil {
		return ""
	}
	lines := strings.Split(err.Error(), "\n")
	for i, line := range lines {
		lines[i] = diag.Printable(line)
	}
	return strings.Join(lines, "\n")
}

// render returns a file of the current site, or of the last good one if the current one is at fault.
func (s *state) render(v view, path string) ([]byte, error) {
	if !fs.ValidPath(path) || strings.ContainsAny(path, "\\\x00") {
		return nil, fs.ErrNotExist
	}
	data, err := v.current.site.Append(nil, path)
	switch {
	case err == nil:
		if isPage(path) {
			v.current.shown.Store(true)
		}
		return data, nil
	case !errors.Is(err, fs.ErrNotExist):
		s.failed(v.current, err)
	case isPage(path) || !v.current.failed.Load():
		// Otherwise this may be a hashed asset of a page that stands in.
		return nil, err
	}
	if v.good != nil {
		if data, err := v.good.site.Append(nil, path); err == nil {
			return data, nil
		}
	}
	return nil, err
}

// problemsOf lists a page's problems. Each is printed too, once for each load, until it is mended.
func (s *state) problemsOf(ctx context.Context, v view, path string) diag.List {
	problems := v.current.site.Problems(ctx, path)
	for _, problem := range problems {
		_, wasLogged := v.current.logged.LoadOrStore(problem, true)
		if !wasLogged {
			s.log.Print(problem)
		}
	}
	return problems
}

func isPage(path string) bool { return strings.HasSuffix(path, ".html") }

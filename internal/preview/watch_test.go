package preview

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/fsnotify/fsnotify"
)

// project is a folder of sources. Its home page is the text of every .md file that is watched,
// and one that ends in "{" is half-written.
type project struct {
	t     *testing.T
	dir   string
	watch []Input
	// afterRead, if set, runs in each load once the files have been read.
	afterRead func()
}

func newProject(t *testing.T, watch ...string) *project {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	p := &project{t: t, dir: dir}
	for _, name := range watch {
		p.watch = append(p.watch, Input{Path: p.path(name), Skips: func(dir string) bool { return filepath.Base(dir) == "dist" }})
	}
	return p
}

func (p *project) path(name string) string { return filepath.Join(p.dir, name) }

func (p *project) save(name, text string) {
	if err := errors.Join(os.MkdirAll(filepath.Dir(p.path(name)), 0o777), os.WriteFile(p.path(name), []byte(text), 0o666)); err != nil {
		p.t.Error(err)
	}
}

func (p *project) rename(from, to string) { must(p.t, os.Rename(p.path(from), p.path(to))) }

func (p *project) link(name, target string) {
	if err := os.Symlink(filepath.FromSlash(target), p.path("link.tmp")); err != nil {
		p.t.Skipf("cannot make symlinks: %v", err)
	}
	p.rename("link.tmp", name)
}

func (p *project) load(context.Context) Loaded {
	var text string
	for _, root := range p.watch {
		_ = filepath.WalkDir(root.Path, func(path string, _ fs.DirEntry, _ error) error {
			if data, err := os.ReadFile(path); err == nil && strings.HasSuffix(path, ".md") {
				text += string(data)
			}
			return nil
		})
	}
	if p.afterRead != nil {
		p.afterRead()
	}
	if strings.HasSuffix(text, "{") {
		return Loaded{Inputs: p.watch, Err: errors.New("<b>unexpected\x1b end</b>\nof " + text)}
	}
	return Loaded{Inputs: p.watch, Site: site{"/", map[string]string{"index.html": text, text + ".css": "style"}}}
}

func (p *project) serve() *preview { return start(p.t, Options{Addr: anyPort, Load: p.load}) }

func TestSavingByRename(t *testing.T) {
	p := newProject(t, "a.md")
	server := p.serve()
	for _, text := range []string{"one", "two", "three"} {
		p.save("a.md.tmp", text)
		p.rename("a.md.tmp", "a.md")
		server.shows(text)
	}
	must(t, os.Remove(p.path("a.md")))
	server.shows("")
}

func TestFoldersComeAndGo(t *testing.T) {
	p := newProject(t, "docs/en/content")
	server := p.serve()
	for _, text := range []string{"one", "two"} {
		p.save("docs/en/content/a/b/x.md", text)
		server.shows(text)
		p.rename("docs/en/content/a", "docs/en/content/c")
		p.save("docs/en/content/c/b/y.md", "+")
		server.shows(text + "+")
		p.save("docs/en/content/c/b/y.md", "-")
		server.shows(text + "-")
		must(t, os.RemoveAll(p.path("docs")))
		server.shows("")
	}
}

func TestSymlinks(t *testing.T) {
	p := newProject(t, "content", "current/b.md")
	p.save("content/keep.txt", "")
	p.save("far/a.md", "a")
	p.save("v1/b.md", "1")
	p.save("v2/b.md", "2")
	p.link("content/a.md", "../far/a.md")
	p.link("content/loop", "loop/loop")
	p.link("current", "v1")
	server := p.serve()
	server.shows("a1")
	p.save("far/new", "A")
	p.rename("far/new", "far/a.md")
	server.shows("A1")
	p.link("current", "v2")
	server.shows("A2")
	p.save("v2/b.md", "3")
	server.shows("A3")
}

func TestChangesDuringALoad(t *testing.T) {
	p := newProject(t, "content")
	p.save("content/a.md", "0")
	// The first load is the hard one: nothing is watched yet.
	edits := []string{"1", "2", "3"}
	p.afterRead = func() {
		if len(edits) > 0 {
			p.save("content/a.md", edits[0])
			edits = edits[1:]
		}
	}
	p.serve().shows("3")
}

func TestWhatMatters(t *testing.T) {
	p := newProject(t, "content", "docgen.yaml")
	p.save("content/a.md", "")
	p.save("content/dist/a.js", "")
	w, err := newWatcher(log.Default())
	must(t, err)
	defer w.close()
	w.add(p.watch)
	for want, names := range map[bool]string{
		true: "docgen.yaml content content/new content/.well-known content/a.md",
		false: "public notes.md .docgen.yaml.swp content/a.md~ content/.a.md.swp content/4913 content/.#a.md " +
			"content/#a.md# content/.DS_Store content/a.md___jb_tmp___ content/.git content/dist content/dist/a.js",
	} {
		for name := range strings.FieldsSeq(names) {
			if w.matters(fsnotify.Event{Name: p.path(name), Op: fsnotify.Create}) != want {
				t.Errorf("%s: want %v", name, want)
			}
		}
	}
}

func TestBrokenEditShowsOverTheLastSite(t *testing.T) {
	p := newProject(t, "a.md")
	p.save("a.md", "{")
	var logged strings.Builder
	server := start(t, Options{Addr: anyPort, Load: p.load, Log: &logged})
	if r := server.get("/any/page/"); r.status != 500 || !strings.Contains(r.body, "&lt;b&gt;unexpected") || r.body == r.page() {
		t.Errorf("with no site yet, got %+v", r)
	}
	p.save("a.md", "good")
	server.shows("good")
	p.save("a.tmp", "half{")
	p.rename("a.tmp", "a.md")
	broken := server.reports("of half{")
	if r := server.get("/"); r.status != 200 || r.page() != "good" {
		t.Errorf("during a broken edit, got %+v", r)
	}
	p.save("a.md", "mended")
	if server.shows("mended").Version == broken.Version {
		t.Error("open pages would not reload")
	}
	server.stop()
	if !strings.Contains(logged.String(), "<b>unexpected  end</b>\nof half{\n") {
		t.Errorf("the log is %q", logged.String())
	}
}

func TestRenderErrorShowsOverTheLastSite(t *testing.T) {
	p := newProject(t, "a.md")
	p.save("a.md", "!first")
	server := p.serve()
	if r := server.get("/"); r.status != 500 || !strings.Contains(r.body, "!first") {
		t.Errorf("with no good site, got %+v", r)
	}
	p.save("a.md", "good")
	server.shows("good")
	for _, text := range []string{"!second", "!third"} {
		p.save("a.tmp", text)
		p.rename("a.tmp", "a.md")
		server.until(text, func(s status) bool { return server.get("/").page() == "good" && s.Problem == text })
		if r := server.get("/good.css"); r.body != "style" {
			t.Errorf("the last good page's stylesheet is %+v", r)
		}
	}
	p.save("a.md", "mended")
	server.shows("mended")
	if r := server.get("/good.css"); r.status != http.StatusNotFound {
		t.Errorf("an old file is still served: %+v", r)
	}
}

func TestRequestsWhileFilesChange(t *testing.T) {
	p := newProject(t, "content")
	p.save("content/a.md", "edit 0")
	server := p.serve()
	ctx, stop := context.WithCancel(t.Context())
	var readers sync.WaitGroup
	defer readers.Wait()
	defer stop()
	for range 4 {
		readers.Go(func() {
			for last := 0; ctx.Err() == nil; {
				r, n := server.get("/"), 0
				if _, err := fmt.Sscanf(r.page(), "edit %d", &n); err != nil || r.status != 200 || n < last {
					t.Errorf("after edit %d, got %+v", last, r)
					return
				}
				last = n
				server.get("/_docgen/state")
			}
		})
	}
	for i := 1; i <= 30; i++ {
		text := fmt.Sprint("edit ", i, []string{"", "{", ""}[i%3])
		p.save("content/a.tmp", text)
		p.rename("content/a.tmp", "content/a.md")
		if i%3 == 0 {
			server.shows(text)
		} else if i%6 == 1 {
			server.reports(text)
		}
	}
}

package preview

import (
	"context"
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// quietTime without a change means that a save has ended. longestSave bounds the wait for it.
	quietTime       = 15 * time.Millisecond
	longestSave     = 250 * time.Millisecond
	recheckInterval = 200 * time.Millisecond
)

// scratchName matches the names of backups, swap files, locks and tools' own folders.
var scratchName = regexp.MustCompile(`^(\.#.*|#.*#|\._.*|\..*\.sw[a-z]x?|4913|\.DS_Store|Thumbs\.db|\.goutputstream-.*|\.git|node_modules)$` +
	`|(~|\.tmp|\.bak|\.crswap|\.kate-swp|___jb_\w+___)$`)

// watcher notices the next change to some files and folders. It watches only folders, because a
// file that is saved by renaming is a new file.
type watcher struct {
	events *fsnotify.Watcher
	log    *log.Logger
	// changed and touched each hold at most one signal: for contents, and for times or permissions.
	changed, touched chan struct{}
	// names holds the paths that matter. trees holds the folders in which every name does, each with
	// its Input. Keys are in lower case, as a config may not spell a name the way macOS or Windows reports it.
	names, trees sync.Map
	// followed and watched spare repeated work, and end symlink loops.
	followed, watched map[string]bool
	// added collects what the current call of add has begun to watch.
	added []string
}

func newWatcher(logger *log.Logger) (*watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &watcher{
		events: events, log: logger,
		changed: make(chan struct{}, 1), touched: make(chan struct{}, 1),
		followed: map[string]bool{}, watched: map[string]bool{},
	}
	go w.listen()
	return w, nil
}

func (w *watcher) close() { _ = w.events.Close() }

func (w *watcher) listen() {
	for {
		signal := w.changed
		select {
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if !w.matters(event) {
				continue
			}
			if event.Op == fsnotify.Chmod {
				signal = w.touched
			}
		case <-w.events.Errors: // Events were lost, so assume a change.
		}
		select {
		case signal <- struct{}{}:
		default:
		}
	}
}

func (w *watcher) matters(event fsnotify.Event) bool {
	name := strings.ToLower(filepath.Clean(event.Name))
	if _, isTree := w.trees.Load(name); isTree && event.Op == fsnotify.Write {
		return false // Windows says this of a folder whenever any file in it changes.
	}
	if _, isNamed := w.names.Load(name); isNamed {
		return true
	}
	input, isInTree := w.trees.Load(filepath.Dir(name))
	return isInTree && !input.(Input).passesOver(event.Name)
}

// passesOver reports whether a path below the input has no bearing on the site.
func (i Input) passesOver(path string) bool {
	if scratchName.MatchString(filepath.Base(path)) {
		return true
	}
	if i.Skips == nil {
		return false
	}
	info, err := os.Stat(path)
	return err == nil && info.IsDir() && i.Skips(path)
}

func (w *watcher) pending() bool { return len(w.changed) > 0 }

// wait returns when a change has been made since a load and things are quiet again, or ctx ends.
func (w *watcher) wait(ctx context.Context, last Loaded) {
	// Indexers touch files all the time, so new permissions count only when they might mend a failed load.
	var touched chan struct{}
	if last.Err != nil {
		touched = w.touched
	}
	var recheck <-chan time.Time
	if last.Changed != nil {
		recheck = time.Tick(recheckInterval)
	}
	for hasChanged := false; !hasChanged; {
		select {
		case <-w.changed:
			hasChanged = true
		case <-touched:
			hasChanged = true
		case <-recheck:
			hasChanged = last.Changed()
		case <-ctx.Done():
			return
		}
	}
	w.waitForQuiet()
}

func (w *watcher) waitForQuiet() {
	limit := time.After(longestSave)
	for {
		select {
		case <-w.changed:
		case <-time.After(quietTime):
			return
		case <-limit:
			return
		}
	}
}

// add watches inputs. It returns the files and folders in which an earlier change went unseen.
func (w *watcher) add(inputs []Input) []string {
	w.added = nil
	for _, input := range inputs {
		if abs, err := filepath.Abs(input.Path); err == nil {
			w.follow(abs, input)
		}
	}
	return w.added
}

// follow watches whatever is at path, or comes to be, and each symlink on the way to it.
func (w *watcher) follow(path string, input Input) {
	if w.followed[path] {
		return
	}
	w.followed[path] = true
	at := filepath.VolumeName(path) + string(filepath.Separator)
	steps := strings.Split(strings.TrimPrefix(path, at), string(filepath.Separator))
	for i, step := range steps {
		dir := at
		at = filepath.Join(dir, step)
		w.names.Store(strings.ToLower(at), true)
		// The last two steps are watched so that the path's own folder may be replaced too.
		if info, err := os.Lstat(at); err == nil && info.IsDir() && i < len(steps)-2 {
			continue
		}
		w.watch(dir)
		// Look again, now that no change can slip by.
		if target, err := os.Readlink(at); err == nil {
			if !filepath.IsAbs(target) {
				target = filepath.Join(dir, target)
			}
			w.added = append(w.added, at)
			// A link to somewhere below itself would make ever longer paths.
			if next := filepath.Join(target, filepath.Join(steps[i+1:]...)); len(next) < 4096 {
				w.follow(next, input)
			}
			return
		}
		if _, err := os.Lstat(at); err != nil || i == len(steps)-1 {
			w.added = append(w.added, dir, at) // A removal or a rename shows in the folder's time.
			w.tree(at, input)
			return
		}
	}
}

// tree watches everything below dir, if it is a folder.
func (w *watcher) tree(dir string, input Input) {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return
	}
	w.trees.Store(strings.ToLower(dir), input)
	w.watch(dir)
	entries, _ := os.ReadDir(dir) // Load reports what cannot be read.
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		switch {
		case input.passesOver(path):
		case entry.Type().IsRegular():
			w.added = append(w.added, path)
		default:
			w.follow(path, input)
		}
	}
}

func (w *watcher) watch(dir string) {
	if w.watched[dir] {
		return
	}
	w.watched[dir] = true
	err := w.events.Add(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
		w.log.Printf("changes in %q will be missed: %v", dir, err)
	}
}

// modifiedSince reports whether any of paths may have changed since t.
func modifiedSince(paths []string, t time.Time) bool {
	for _, path := range paths {
		info, err := os.Lstat(path)
		if err != nil {
			continue
		}
		// File times lag the clock by a tick, and some file systems keep only even seconds.
		slack := 20 * time.Millisecond
		if info.ModTime().Nanosecond() == 0 {
			slack = 2 * time.Second
		}
		if info.ModTime().After(t.Add(-slack)) {
			return true
		}
	}
	return false
}

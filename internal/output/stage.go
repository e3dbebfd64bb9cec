package output

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"

	"golang.org/x/sync/errgroup"
)

// runsPerWorker is fine enough to even out the load, and coarse enough to keep folders whole.
const runsPerWorker = 32

// stage renders every file, and writes those that changed into the work folder.
func (b *build) stage(ctx context.Context, site Site, progress func(done, total int)) error {
	workers := runtime.GOMAXPROCS(0)
	runs := workers * runsPerWorker
	var (
		next atomic.Int64
		mu   sync.Mutex
		done int
	)
	group, running := errgroup.WithContext(ctx)
	for id := range workers {
		w := &worker{build: b, site: site}
		w.own = &folder{parent: b.folders["."], staged: workName + "/worker" + strconv.Itoa(id)}
		group.Go(func() error {
			for n := int(next.Add(1)) - 1; n < runs; n = int(next.Add(1)) - 1 {
				// Runs that go at once lie far apart, since the kernel locks a folder to add to it.
				run := n%workers*runsPerWorker + n/workers
				from, to := run*len(b.files)/runs, (run+1)*len(b.files)/runs
				for i := from; i < to; i++ {
					if err := running.Err(); err != nil {
						return err
					}
					if err := w.stage(i); err != nil {
						return err
					}
				}
				if progress != nil && to > from {
					mu.Lock()
					done += to - from
					progress(done, len(b.files))
					mu.Unlock()
				}
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for _, f := range b.files {
		if f.foreign {
			b.foreign = append(b.foreign, f.path)
		}
	}
	if len(b.foreign) > 0 {
		return errForeign
	}
	return ctx.Err()
}

// worker stages files one at a time, reusing its buffers.
type worker struct {
	*build
	site Site
	// own holds the changed files of folders that exist.
	own       *folder
	data, old []byte
}

func (w *worker) stage(i int) (err error) {
	f := &w.files[i]
	if w.data, err = w.site.Append(w.data[:0], f.path); err != nil {
		return err
	}
	f.size, f.sum = len(w.data), digest(w.data)
	into, name := f.folder, path.Base(f.path)
	if f.folder.exists {
		if write, err := w.compare(f); err != nil || !write {
			return err
		}
		into, name = w.own, strconv.Itoa(i)
	}
	f.staged = into.staged + "/" + name
	if err = w.mkdir(into); err == nil {
		err = create(w.abs(f.staged), w.data)
	}
	// The work folder's name would mean nothing to the reader.
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("writing %s: %w", w.abs(f.path), cause.Err)
	}
	return err
}

// compare looks at what is in the file's place, and reports whether to write the file.
func (w *worker) compare(f *file) (bool, error) {
	info, err := os.Lstat(w.abs(f.path))
	if errors.Is(err, fs.ErrNotExist) {
		return true, nil
	} else if err != nil {
		return false, err
	}
	_, owned := w.owned[f.path]
	switch {
	case info.IsDir():
		f.replaces = w.emptying(f.path)
	case !info.Mode().IsRegular():
	case !owned && w.leaving(f.path, info):
		return true, nil
	case info.Size() == int64(len(w.data)) && w.unchanged(f.path):
		if !owned {
			f.sum = ""
		}
		return false, nil
	default:
		f.replaces = owned
	}
	f.foreign = !f.replaces
	return f.replaces, nil
}

// unchanged reads the file, because damage need not show in its size or time.
func (w *worker) unchanged(path string) bool {
	f, err := os.OpenFile(w.abs(path), os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return false
	}
	w.old = slices.Grow(w.old[:0], len(w.data))[:len(w.data)]
	_, err = io.ReadFull(f, w.old)
	return errors.Join(err, f.Close()) == nil && bytes.Equal(w.old, w.data)
}

// emptying reports whether a folder holds no files but stale ones.
func (b *build) emptying(dir string) bool {
	return fs.WalkDir(b.root.FS(), dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && b.stale[path] == nil {
			return errForeign
		}
		return err
	}) == nil
}

// mkdir makes a staged folder and those above it, each with one system call.
func (b *build) mkdir(f *folder) error {
	if f.exists {
		return nil
	}
	f.made.Do(func() {
		if f.err = b.mkdir(f.parent); f.err == nil {
			f.err = os.Mkdir(b.abs(f.staged), 0o777)
		}
	})
	return f.err
}

// create writes a new file. O_NONBLOCK means nothing to a disk, but spares four fcntl calls.
func create(path string, data []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL|syscall.O_NONBLOCK, 0o666)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	return errors.Join(err, f.Close())
}

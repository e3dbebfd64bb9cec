package output

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"runtime"
	"strconv"
	"syscall"

	"golang.org/x/sync/errgroup"

	"github.com/docgen/docgen/internal/progress"
)

// batchesPerWorker is fine enough to even out the load, and coarse enough to keep folders whole.
const batchesPerWorker = 32

// stage renders every file, and writes those that changed into the work folder.
func (b *build) stage(ctx context.Context, site Site) error {
	workers := runtime.GOMAXPROCS(0)
	batches := splitIntoBatches(b.files, workers)
	count := progress.Counter(len(b.files), b.Progress)
	group, running := errgroup.WithContext(ctx)
	for id := range workers {
		w := &worker{build: b, site: site, count: count}
		w.own = &folder{parent: b.folders["."], staged: workName + "/worker" + strconv.Itoa(id)}
		group.Go(func() error {
			for batch := range batches {
				if err := w.stageBatch(running, batch); err != nil {
					return err
				}
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for _, f := range b.files {
		switch f.action {
		case refuseForeign:
			b.refusal.foreign = append(b.refusal.foreign, f.path)
		case refuseEdited:
			b.refusal.edited = append(b.refusal.edited, f.path)
		}
	}
	if err := b.refusal.err(); err != nil {
		return err
	}
	return ctx.Err()
}

// splitIntoBatches queues the files in runs of neighbours. Batches that are staged at the same time
// lie far apart, since the kernel locks a folder to add to it.
func splitIntoBatches(files []file, workers int) <-chan []file {
	total := workers * batchesPerWorker
	batches := make(chan []file, total)
	for round := range batchesPerWorker {
		for worker := range workers {
			i := worker*batchesPerWorker + round
			if batch := files[i*len(files)/total : (i+1)*len(files)/total]; len(batch) > 0 {
				batches <- batch
			}
		}
	}
	close(batches)
	return batches
}

// worker stages files one at a time, reusing its buffers.
type worker struct {
	*build
	site Site
	// count reports one more file as done.
	count func()
	// own holds the changed files of folders that exist, each under a number.
	own      *folder
	ownCount int
	// data has the new bytes of the file in hand, and old those that are on disk.
	data, old []byte
}

func (w *worker) stageBatch(ctx context.Context, batch []file) error {
	for i := range batch {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := w.stageFile(&batch[i]); err != nil {
			return err
		}
		w.count()
	}
	return nil
}

func (w *worker) stageFile(f *file) (err error) {
	w.data, err = w.site.Append(w.data[:0], f.path)
	if err != nil {
		return err
	}
	f.size, f.sum = len(w.data), digest(w.data)
	if !f.folder.exists {
		return w.write(f, f.folder, path.Base(f.path))
	}
	f.action, err = w.compare(f)
	if err != nil || f.action != create && f.action != replace {
		return err
	}
	w.ownCount++
	return w.write(f, w.own, strconv.Itoa(w.ownCount))
}

// write stages the bytes in hand under a name in a staged folder.
func (w *worker) write(f *file, into *folder, name string) error {
	f.staged = into.staged + "/" + name
	err := w.mkdir(into)
	if err == nil {
		err = writeNewFile(w.abs(f.staged), w.data)
	}
	// The work folder's name would mean nothing to the reader.
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("writing %s: %w", w.abs(f.path), cause.Err)
	}
	return err
}

// mkdir makes a staged folder and those above it, each with one system call.
func (b *build) mkdir(f *folder) error {
	if f.exists {
		return nil
	}
	f.made.Do(func() {
		f.err = b.mkdir(f.parent)
		if f.err == nil {
			f.err = os.Mkdir(b.abs(f.staged), 0o777)
		}
	})
	return f.err
}

// writeNewFile fails if the file exists. O_NONBLOCK means nothing to a disk, but spares four fcntl calls.
func writeNewFile(path string, data []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL|syscall.O_NONBLOCK, 0o666)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	return errors.Join(err, f.Close())
}

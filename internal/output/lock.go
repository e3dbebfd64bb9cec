package output

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/gofrs/flock"
)

// patience is how long a build waits for another to leave the folder.
const patience = time.Minute

// lock takes the folder. The system frees the lock of a killed build.
func (b *build) lock(ctx context.Context) (unlock func(), err error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	path := b.abs(lockName)
	for {
		// flock could create the file, but would follow a symlink to do it.
		if f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o666); err == nil {
			_ = f.Close()
		} else if !errors.Is(err, fs.ErrExist) {
			return nil, err
		}
		if info, err := os.Lstat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > 0) {
			return nil, b.refuse(lockName)
		}
		lock := flock.New(path, flock.SetFlag(os.O_RDWR))
		switch _, err := lock.TryLockContext(ctx, 10*time.Millisecond); {
		case err == nil && current(lock):
			return func() { release(lock) }, nil
		case err == nil || errors.Is(err, fs.ErrNotExist):
			_ = lock.Unlock()
		case ctx.Err() != nil:
			return nil, fmt.Errorf("another docgen build is writing to %s: %w", b.dir, err)
		default:
			return nil, fmt.Errorf("locking %s: %w", b.dir, err)
		}
	}
}

// current reports whether the locked file still has its name: its last holder removes it.
func current(lock *flock.Flock) bool {
	held, err := lock.Stat()
	if err != nil {
		return false
	}
	named, err := os.Lstat(lock.Path())
	return err == nil && os.SameFile(held, named)
}

// release removes the file while it is held, so that nobody can hold it and lose it. Windows will
// not remove an open file, which makes removing it afterwards just as safe there.
func release(lock *flock.Flock) {
	err := os.Remove(lock.Path())
	_ = lock.Unlock()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		_ = os.Remove(lock.Path())
	}
}

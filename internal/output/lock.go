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

// longestWait is how long a build waits for another to leave the folder.
const longestWait = time.Minute

// lock takes the folder. The system frees the lock of a killed build.
func (b *build) lock(ctx context.Context) (unlock func(), err error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	path := b.abs(lockName)
	for {
		// flock could create the file, but would follow a symlink to do it.
		if err := writeNewFile(path, nil); err != nil && !errors.Is(err, fs.ErrExist) {
			return nil, err
		}
		if info, err := os.Lstat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > 0) {
			return nil, b.refusal.inTheWay(lockName)
		}
		lock := flock.New(path, flock.SetFlag(os.O_RDWR))
		_, err := lock.TryLockContext(ctx, 10*time.Millisecond)
		switch {
		case err == nil && stillHasItsName(lock):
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

// stillHasItsName reports false if the lock's last holder has removed the file that was locked.
func stillHasItsName(lock *flock.Flock) bool {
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

package source

import (
	"context"
	"runtime"
	"sync"
)

// runQueue bounds how many runs of the CLI go on at once, and counts them.
type runQueue struct {
	mu          sync.Mutex
	slots       chan struct{}
	done, total int
}

// wait returns when a run may start. The run must then call finish.
func (q *runQueue) wait(ctx context.Context, name string, report func(name string, done, total int)) (finish func(), err error) {
	q.mu.Lock()
	if q.slots == nil {
		q.slots = make(chan struct{}, min(max(runtime.NumCPU(), 4), 8)) // A run mostly waits, but may take much memory.
	}
	if q.done == q.total {
		q.done, q.total = 0, 0
	}
	q.total++
	q.mu.Unlock()

	select {
	case q.slots <- struct{}{}:
	case <-ctx.Done():
		q.countDone()
		return nil, ctx.Err()
	}
	if report != nil {
		q.mu.Lock()
		report(name, q.done, q.total)
		q.mu.Unlock()
	}
	return func() {
		q.countDone()
		<-q.slots
	}, nil
}

func (q *runQueue) countDone() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.done++
}

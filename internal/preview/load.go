package preview

import (
	"context"
	"fmt"
	"time"
)

// keepLoaded loads the site, calls start, and loads it again after each change until ctx ends.
func keepLoaded(ctx context.Context, load func(context.Context) Loaded, state *state, start func()) error {
	var last Loaded
	hasStarted := false
	for ctx.Err() == nil {
		// A new watcher for each load knows nothing of folders that have since moved or gone, and
		// is in place before anything is read.
		w, err := newWatcher(state.log)
		if err != nil {
			return fmt.Errorf("watching for changes: %w", err)
		}
		w.add(last.Inputs)
		began := time.Now()
		last = load(ctx)
		if ctx.Err() != nil {
			w.close()
			break
		}
		// Inputs that this load named for the first time were not watched while it read them.
		missedAChange := modifiedSince(w.add(last.Inputs), began)
		// An error is not worth showing if the file was still being written.
		if last.Err == nil || !missedAChange && !w.pending() {
			state.loaded(last.Site, last.Err)
		}
		if hasStarted && last.Err == nil {
			state.log.Printf("reloaded in %d ms", time.Since(began).Milliseconds())
		}
		if !missedAChange {
			if !hasStarted {
				hasStarted = true
				start()
			}
			w.wait(ctx, last)
		}
		go w.close() // This takes the kernel longer than a small site takes to load.
	}
	return nil
}

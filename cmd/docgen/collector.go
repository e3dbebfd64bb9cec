package main

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"

	"github.com/docgen/docgen/render"
)

// loadForAllPages loads a site for a command that goes on to make every page of it. Go's default
// would collect garbage far more often than that needs.
func loadForAllPages(ctx context.Context, loader *render.Loader, cfg *render.Config) (*render.Site, error) {
	setCollectorForLoading()
	defer setCollectorForPages()
	return loader.Load(ctx, cfg)
}

func collectorIsSetByUser() bool { return os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" }

// setCollectorForLoading lets the heap grow to three times what is in use, as loading keeps most of what it makes.
func setCollectorForLoading() {
	if !collectorIsSetByUser() {
		debug.SetGCPercent(200)
	}
}

// setCollectorForPages suits making every page, which leaves little but garbage. A small site's heap may
// grow to five times what is in use, and a large one's to about twice what loading kept.
func setCollectorForPages() {
	if collectorIsSetByUser() {
		return
	}
	const leastLimit = 450 << 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(max(leastLimit, int64(2.25*float64(live[0].Value.Uint64()))))
}

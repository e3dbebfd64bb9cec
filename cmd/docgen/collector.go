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

// setCollectorForPages suits making every page, which leaves little but garbage. The more that loading
// has kept, the less the heap may grow between collections.
func setCollectorForPages() {
	if collectorIsSetByUser() {
		return
	}
	const (
		// garbage is about how much may gather, within the bounds of leastPercent and mostPercent of what is kept.
		garbage                   = 60 << 20
		leastPercent, mostPercent = 125, 400
		// A heap larger than this stays within 2.25 times what loading kept, though pages add to what is in use.
		largeHeap = 500 << 20
	)
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	kept := max(int64(live[0].Value.Uint64()), 1)
	debug.SetGCPercent(int(min(max(100*garbage/kept, leastPercent), mostPercent)))
	debug.SetMemoryLimit(max(largeHeap, kept*9/4))
}

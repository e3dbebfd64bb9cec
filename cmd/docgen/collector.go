package main

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// paceCollector lets the heap grow to 100 MB, or to two and a half times what is live if that is more.
// A build makes twenty times as much garbage as it keeps, and Go's default would collect it too often.
func paceCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	const floor, leastPercent = 100 << 20, 150
	live, percent := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}, 0
	for tick := time.Tick(5 * time.Millisecond); ctx.Err() == nil; <-tick {
		metrics.Read(live)
		if want := max(leastPercent, int(100*floor/max(live[0].Value.Uint64(), 4<<20))-100); want != percent {
			percent = want
			debug.SetGCPercent(percent)
		}
	}
}

package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

func collectorIsSetByUser() bool { return os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" }

// relaxCollector lets the heap grow to three times what is in use, as loading a site keeps most of what it makes.
func relaxCollector() {
	if !collectorIsSetByUser() {
		debug.SetGCPercent(200)
	}
}

// collectingGarbage adds the collection of garbage to the progress report of a job that makes every page.
//
// Go collects while a program runs, which slows every worker for as long as that takes. The workers wait for a
// report, so a collection during one has all the processors. That saves a tenth of a large build.
func collectingGarbage(report func(done, total int)) func(done, total int) {
	if collectorIsSetByUser() {
		return report
	}
	const (
		// Reading the size of the heap is not free, so most reports skip it.
		stepsPerLook = 16
		// Go's own collection is still needed where one step makes a great deal of garbage.
		backstopPercent = 400
		usualPercent    = 100
	)
	return func(done, total int) {
		report(done, total)
		switch {
		case done == total:
			debug.SetGCPercent(usualPercent)
		case done == 1:
			debug.SetGCPercent(backstopPercent)
		case done%stepsPerLook == 0 && hasMuchGarbage():
			runtime.GC()
		}
	}
}

// hasMuchGarbage reports whether the heap has doubled since the last collection. A small one may grow further.
func hasMuchGarbage() bool {
	const leastGarbage = 40 << 20
	sizes := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sizes)
	kept, now := sizes[0].Value.Uint64(), sizes[1].Value.Uint64()
	return now > kept+max(kept, leastGarbage)
}

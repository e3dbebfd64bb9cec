// Package collector suits Go's garbage collector to a run of the docgen command. Only that command may import it,
// as it changes the whole process. It changes nothing if the user sets GOGC or GOMEMLIMIT.
package collector

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// These say by how many percent the heap may grow beyond what is in use.
const (
	// Loading a site keeps most of what it makes.
	loadingPercent = 200
	// This leaves Go nothing to collect, unless something makes a great deal of garbage at once.
	backstopPercent = 400
)

var isSetByUser = os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != ""

// Go would collect several times while Pulumi's packages start, which slows a small run. This package imports
// so little that it starts before them.
func init() { setPercent(backstopPercent) }

func setPercent(percent int) {
	if !isSetByUser {
		debug.SetGCPercent(percent)
	}
}

// Started must be called when the command itself starts.
func Started() { setPercent(loadingPercent) }

// During adds the collection of garbage to the progress report of a job that makes every page.
//
// Go collects while a program runs, which slows every worker for as long as that takes. The workers wait for a
// report, so a collection during one has all the processors. That saves a tenth of a large build's
// processor time.
func During(report func(done, total int)) func(done, total int) {
	// Reading the size of the heap is not free, so most reports skip it.
	const stepsPerLook = 16
	return func(done, total int) {
		report(done, total)
		switch {
		case done == 1:
			setPercent(backstopPercent)
		case done%stepsPerLook == 0 && !isSetByUser && hasMuchGarbage():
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

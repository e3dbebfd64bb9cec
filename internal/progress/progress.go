// Package progress counts the steps of a job that several workers share.
package progress

import "sync"

// Counter returns a function that counts one of total steps and reports the count. Reports do not overlap,
// so while one lasts, every worker stops at the end of its step. report may be nil.
func Counter(total int, report func(done, total int)) func() {
	if report == nil {
		return func() {}
	}
	var mu sync.Mutex
	done := 0
	return func() {
		mu.Lock()
		defer mu.Unlock()
		done++
		report(done, total)
	}
}

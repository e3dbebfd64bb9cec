// Package memo remembers the results of pure functions. Schemas repeat themselves a great deal.
package memo

import "sync"

// Map is a concurrent cache, at a third of sync.Map's memory. Its zero value is empty.
type Map[K comparable, V any] struct {
	mu     sync.RWMutex
	values map[K]V
}

// Get returns the value for key, from compute if it is new. Callers that race to fill a key may all
// compute it, and all get the first result. compute may call Get.
func (m *Map[K, V]) Get(key K, compute func(K) V) V {
	m.mu.RLock()
	value, ok := m.values[key]
	m.mu.RUnlock()
	if ok {
		return value
	}
	value = compute(key)
	m.mu.Lock()
	defer m.mu.Unlock()
	if first, ok := m.values[key]; ok {
		return first
	}
	if m.values == nil {
		m.values = map[K]V{}
	}
	m.values[key] = value
	return value
}

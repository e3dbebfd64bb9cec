package linkcheck

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"time"
)

const (
	cacheName = "links-v1.json"
	cacheLife = 24 * time.Hour
)

// cache remembers when external URLs last worked. It only saves time, so one that cannot be read
// is empty, and one that cannot be written is no error.
type cache struct {
	dir string
	mu  sync.Mutex
	// worked is keyed by a hash, as a URL may hold a token.
	worked map[string]time.Time
	dirty  bool
}

func openCache(dir string) *cache {
	c := &cache{dir: dir, worked: map[string]time.Time{}}
	if dir == "" {
		return c
	}
	data, _ := os.ReadFile(filepath.Join(dir, cacheName))
	var saved map[string]time.Time
	_ = json.Unmarshal(data, &saved)
	maps.DeleteFunc(saved, func(_ string, when time.Time) bool { return time.Since(when).Abs() > cacheLife })
	maps.Copy(c.worked, saved)
	return c
}

func cacheKey(link string) string { return fmt.Sprintf("%.16x", sha256.Sum256([]byte(link))) }

func (c *cache) has(link string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	_, found := c.worked[cacheKey(link)]
	return found
}

func (c *cache) add(link string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.worked[cacheKey(link)], c.dirty = time.Now().Truncate(time.Second), true
}

func (c *cache) save() {
	if c.dir == "" || !c.dirty {
		return
	}
	data, _ := json.Marshal(c.worked)
	_ = os.MkdirAll(c.dir, 0o777)
	_ = os.WriteFile(filepath.Join(c.dir, cacheName), data, 0o666)
}

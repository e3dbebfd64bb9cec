package prose

import "github.com/docgen/docgen/internal/memo"

// caches are shared by the renderers of a site, since versions of a package have most texts in common.
type caches struct {
	fragments, deprecations cache[*Doc]
	summaries               cache[Summary]
	twins                   cache[string]
}

type cache[V any] struct{ memo.Map[cacheKey, cached[V]] }

type cacheKey struct {
	text  string
	shift int
	only  *Renderer
}

type cached[V any] struct {
	value V
	// only is set if the value depends on what that renderer's Site answered.
	only *Renderer
}

func (c *cache[V]) get(r *Renderer, text string, shift int, render func(*job) V) V {
	compute := func(cacheKey) cached[V] {
		j := &job{Renderer: r}
		result := cached[V]{value: render(j)}
		if j.asked {
			result.only = r
		}
		return result
	}
	result := c.Get(cacheKey{text, shift, nil}, compute)
	if result.only != nil && result.only != r {
		result = c.Get(cacheKey{text, shift, r}, compute)
	}
	return result.value
}

// ask is a job's only way to the Site.
func (j *job) ask() Site {
	j.asked = true
	return j.site
}

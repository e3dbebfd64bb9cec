package prose

import "github.com/docgen/docgen/internal/memo"

// caches are shared by the parsers of a site, since versions of a package have most texts in common.
type caches struct {
	fields    cache[*Document]
	summaries cache[Summary]
}

type cache[V any] struct{ memo.Map[cacheKey, cached[V]] }

type cacheKey struct {
	text string
	only *Parser
}

type cached[V any] struct {
	value V
	// only is set if the value depends on what that parser's Site answered.
	only *Parser
}

func (c *cache[V]) get(p *Parser, text string, read func(*job) V) V {
	compute := func(cacheKey) cached[V] {
		j := p.newJob(Page{})
		result := cached[V]{value: read(j)}
		if j.asked {
			result.only = p
		}
		return result
	}
	result := c.Get(cacheKey{text: text}, compute)
	if result.only != nil && result.only != p {
		result = c.Get(cacheKey{text: text, only: p}, compute)
	}
	return result.value
}

// ask is a job's only way to the Site.
func (j *job) ask() Site {
	j.asked = true
	return j.site
}

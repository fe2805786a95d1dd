package skiplist

import (
	"slices"

	"zset-playground/visualize/descent"
)

const (
	// In a longer list nearly all that a search passes is folded, so it is drawn by levels from its first step.
	longList = 200
	// In a shorter one the towers tell it all, as long as those on its path are in view.
	shortList = 16
)

// startPath begins the picture of a whole search.
func (p *Picture) startPath(path *descent.Path) {
	p.search.path, p.byLevels = path, p.list.length > longList && !p.op.Fit.Practice
}

// endPath ends a search that had to fold with all its levels, and leaves them on stage.
func (p *Picture) endPath(line string) {
	folded := (p.shown == nil || slices.Contains(p.shown, nil)) && (p.list.length > shortList || !p.shows(p.lighting.trail...))
	if p.byLevels = p.byLevels || folded && !p.op.Fit.Practice; p.byLevels {
		phrase, values := p.search.path.Close()
		p.op.Say(line, phrase, values...)
	}
}

// label is empty for the header and NULL.
func (p *Picture) label(t *tower) string {
	if t == nil || t == p.list.header {
		return ""
	}
	return p.op.Label(t.Member)
}

package skiplist

import (
	"zset-playground/zset/index"
	"zset-playground/zset/node"
)

// Standing gives the spans of a node's tower, or for None those of the header's levels in use.
func (l *List) Standing(ref node.Ref) index.Standing {
	tower, height := l.at(l.header), l.level
	if ref != node.None {
		tower = l.at(ref)
		height = tower.Height()
	}
	spans := make([]int, height)
	for level := range spans {
		spans[level] = int(tower.Level(level).Span)
	}
	return index.Standing{Spans: spans}
}

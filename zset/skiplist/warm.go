package skiplist

import "zset-playground/zset/node"

// cachedNodes is the length up to which a list is taken to be in the processor's caches already.
const cachedNodes = 1 << 15

// warmBelow sends for the node that would be next if a search went down here. It changes no result,
// but in a large list a search spends most of its time waiting for memory.
func (l *List) warmBelow(here *node.Node, level int) {
	if l.length > cachedNodes && level > 0 {
		l.nodes.Prefetch(here.Level(level - 1).Forward)
	}
}

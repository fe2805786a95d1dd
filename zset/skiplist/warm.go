package skiplist

import (
	"zset-playground/zset/index"
	"zset-playground/zset/node"
)

// In a large list a search spends most of its time waiting for memory, one node after another.
// This file sends for nodes before they are needed, so that the waits overlap. It changes no result.

// coldLevels is the highest level with too many nodes to stay in the processor's caches.
const coldLevels = 4

// warm is for each step of a search, from a node on a level.
func (l *List) warm(here *node.Node, level int) {
	if l.length > node.Cached && level <= coldLevels {
		l.warmAround(here, level)
	}
}

// warmAround sends for the next node, and the one that would be next if the search went down here.
func (l *List) warmAround(here *node.Node, level int) {
	l.nodes.PrefetchLevel(here.Level(level).Forward, level)
	if level > 0 {
		l.nodes.PrefetchLevel(here.Level(level-1).Forward, level-1)
	}
	if level <= 1 {
		l.warmBackward(level)
	}
}

// warmBackward comes to meet the search along the backward links. It starts from the node that is sought,
// if that is in the list, and otherwise from the one that turned the search down to the lowest level.
func (l *List) warmBackward(level int) {
	from := l.path.behind
	switch {
	case from == node.None && level == 0 && l.level > 1:
		from = l.at(l.path.update[1]).Level(1).Forward
	case from != node.None && l.at(from).Height() > 1:
		return // the search will pass this one on a higher level
	}
	if from != node.None && l.at(from).Backward != node.None {
		l.path.behind = l.at(from).Backward
		l.nodes.PrefetchLevel(l.path.behind, 0)
	}
}

// Warm goes down to all the ranks at once, breadth first.
func (l *List) Warm(runs index.Runs) {
	var queue index.Queue
	for _, start := range runs.Starts[:runs.Count] {
		queue.Push(index.Stretch{Node: l.header, Level: int32(l.level - 1), First: start, Last: start + runs.Length - 1})
	}
	for !queue.Empty() {
		s := queue.Pop(l.nodes)
		for n := l.at(s.Node); s.Level >= 0 && s.First <= s.Last; s.Level-- {
			link := *n.Level(int(s.Level))
			if rank := s.Rank + link.Span; rank <= s.Last && link.Forward != node.None {
				queue.Push(index.Stretch{Node: link.Forward, Level: s.Level, Rank: rank, First: s.First, Last: s.Last})
				s.Last = rank - 1
			}
		}
	}
}

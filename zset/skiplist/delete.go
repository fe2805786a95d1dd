package skiplist

import (
	"zset-playground/zset/index"
	"zset-playground/zset/node"
)

// Delete takes a node out of the list. The caller frees it.
func (l *List) Delete(ref node.Ref) {
	n := l.at(ref)
	l.path.behind = n.Backward
	l.searchPlace(n.Score, n.Member())
	l.unlink(ref)
}

// Cut needs no search: the path to one node of a run leads to the next once that one has gone.
func (l *List) Cut(at index.Position) index.Position {
	l.unlink(at.Node)
	next := l.next(at.Node)
	l.recordVisit(next)
	return index.Position{Node: next}
}

// unlink takes out the node that follows the end of the latest search.
func (l *List) unlink(ref node.Ref) {
	l.recordUnlinking(ref)
	n := l.at(ref)
	height := n.Height()

	// The links into and out of the tower become one, which no longer counts the node.
	for level := range height {
		previous := l.path.update[level]
		into, out := l.at(previous).Level(level), n.Level(level)
		l.setLink(previous, level, out.Forward, into.Span+out.Span-1)
	}

	// Links over the top of the tower now pass one node fewer.
	l.addToSpans(height, -1)

	l.setBackward(n.Level(0).Forward, n.Backward)
	for l.level > 1 && l.at(l.header).Level(l.level-1).Forward == node.None {
		l.level--
	}
	l.length--
	l.towers[height-1]--
	l.recordSettled()
}

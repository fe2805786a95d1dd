package skiplist

import "zset-playground/zset/node"

// Delete takes a node out of the list. The caller frees it.
func (l *List) Delete(ref node.Ref) {
	n := l.at(ref)
	l.Unlink(ref, l.pathTo(n.Score, n.Member()))
}

// Unlink takes out the node after path.Update[0]. The path then leads to the node that followed it.
func (l *List) Unlink(ref node.Ref, path *Path) {
	l.recordUnlinking(ref)
	n := l.at(ref)
	height := n.Height()

	// The links into and out of the tower become one, which no longer counts the node.
	for level := range height {
		into, out := l.at(path.Update[level]).Level(level), n.Level(level)
		l.setLink(path.Update[level], level, out.Forward, into.Span+out.Span-1)
	}

	// Links over the top of the tower now pass one node fewer.
	l.addToSpans(path, height, -1)

	l.setBackward(n.Level(0).Forward, n.Backward)
	for l.level > 1 && l.at(l.header).Level(l.level-1).Forward == node.None {
		l.level--
	}
	l.length--
	l.towers[height-1]--
	l.recordSettled()
}

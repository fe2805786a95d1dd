package skiplist

import (
	"zset-playground/zset/index"
	"zset-playground/zset/node"
)

// Insert adds a member that is not in the list.
func (l *List) Insert(member []byte, score float64) node.Ref {
	l.searchPlace(score, member)
	ref := l.nodes.New(member, score, l.drawHeight(member))
	l.splice(ref)
	return ref
}

// splice links a node in where the latest search ended. On a level where the search left from
// an earlier node, a gap lies between that node and the new one:
//
//	before  previous ------------------- span -------------------> next
//	after   previous --- gap + 1 ---> new node --- span - gap ---> next
func (l *List) splice(ref node.Ref) {
	l.recordLinking(ref)
	path, height := &l.path, l.at(ref).Height()

	// A level that nobody has used starts as one link from the header, past everything.
	for ; l.level < height; l.level++ {
		path.update[l.level], path.rank[l.level] = l.header, 0
		l.setLink(l.header, l.level, node.None, int32(l.length))
	}

	// Each link that the tower cuts becomes two, which share its span and count the new node.
	for level := range height {
		previous := path.update[level]
		cut := *l.at(previous).Level(level)
		gap := path.rank[0] - path.rank[level]
		l.setLink(ref, level, cut.Forward, cut.Span-gap)
		l.setLink(previous, level, ref, gap+1)
	}

	// Links over the top of the tower now pass one more node.
	l.addToSpans(height, +1)

	l.setBackward(ref, path.update[0])
	l.setBackward(l.next(ref), ref)
	l.length++
	l.towers[height-1]++
	l.recordSettled()
}

// Appender searches for the end once, and then keeps the path to it.
func (l *List) Appender() func(member []byte, score float64) node.Ref {
	l.Seek(index.Target{Order: index.ByRank, Rank: l.length + 1})
	return func(member []byte, score float64) node.Ref {
		height := l.drawHeight(member)
		ref := l.nodes.New(member, score, height)
		l.splice(ref)
		for level := range height {
			l.path.update[level], l.path.rank[level] = ref, int32(l.length)
		}
		return ref
	}
}

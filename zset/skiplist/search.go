package skiplist

import (
	"zset-playground/zset/index"
	"zset-playground/zset/node"
)

// path is where a search left each level: the node, and that node's rank.
// They are the nodes whose links an insert or a delete must mend.
type path struct {
	update [MaxLevel]node.Ref
	rank   [MaxLevel]int32
	behind node.Ref // how far the backward links have been read ahead; see warm.go
}

// search goes right while the next node is before the target, and down when it is not.
// If it comes to the wanted node, which may be None, it has no more to look at.
func (l *List) search(target *index.Target, wanted node.Ref) {
	at, here, passed := l.header, l.at(l.header), int32(0)
	l.recordSearching(target, at, passed)
	for level := l.level - 1; level >= 0; level-- {
		for at != wanted {
			link := *here.Level(level)
			if link.Forward == node.None {
				l.recordDown(level, node.None)
				break
			}
			next := l.at(link.Forward)
			l.warm(here, level)
			if !target.Passes(next) {
				l.recordDown(level, link.Forward)
				break
			}
			l.recordRight(level, link.Forward)
			at, here, passed = link.Forward, next, passed+link.Span
		}
		l.path.update[level], l.path.rank[level] = at, passed
	}
	l.path.behind = node.None
	l.recordSearched()
}

// Seek finds the last node before a target.
func (l *List) Seek(target index.Target) (at index.Position, passed int) {
	if target.Order == index.ByRank {
		l.searchRank(&target, l.header, 0)
	} else {
		l.search(&target, node.None)
	}
	if passed = int(l.path.rank[0]); passed > 0 {
		at.Node = l.path.update[0]
	}
	return at, passed
}

// searchPlace finds the nodes that link to where a node is, or belongs.
func (l *List) searchPlace(score float64, member []byte) {
	place := index.Place(score, member)
	l.search(&place, node.None)
}

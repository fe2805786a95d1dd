package skiplist

import (
	"zset-playground/zset/index"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// Rank is Redis 7's way: search for the node, and add up the spans on the way.
func (l *List) Rank(ref node.Ref) int {
	n := l.at(ref)
	l.path.behind = n.Backward
	l.search(&index.Target{Score: n.Score, Member: n.Member(), Through: true, Goal: trace.ToMember}, ref)
	return int(l.path.rank[0])
}

// RankFromNode is Redis's way since 8.6: leave by each tower's top link until NULL, which counts
// the nodes after this one without comparing anything.
func (l *List) RankFromNode(ref node.Ref) int {
	after := 0
	for ref != node.None {
		n := l.at(ref)
		top := n.Level(n.Height() - 1)
		l.recordClimbed(ref)
		after += int(top.Span)
		ref = top.Forward
	}
	return l.length - after
}

// AtRank finds the node of a rank from 1 to Len.
func (l *List) AtRank(rank int) index.Position {
	l.searchRank(&index.Target{Order: index.ByRank, Rank: rank, Through: true, Goal: trace.ToRank}, l.header, 0)
	return index.Position{Node: l.path.update[0]}
}

// Jump is AtRank for a LIMIT's offset. It starts from the last top-level node below the range, which
// the search for the range has just passed. It finds nothing if the rank is not beyond that node.
func (l *List) Jump(rank int, low index.Target) index.Position {
	at, passed := l.header, int32(0)
	for {
		link := l.at(at).Level(l.level - 1)
		if link.Forward == node.None || !low.Passes(l.at(link.Forward)) {
			break
		}
		at, passed = link.Forward, passed+link.Span
	}
	if int(passed) >= rank {
		return index.Position{}
	}
	l.searchRank(&index.Target{Order: index.ByRank, Rank: rank, Through: true, Goal: trace.ToOffset}, at, passed)
	return index.Position{Node: l.path.update[0]}
}

// searchRank is search by spans alone, from a node of the top level whose rank is passed.
// It ends before the target's rank, or with Through on it.
func (l *List) searchRank(target *index.Target, at node.Ref, passed int32) {
	l.recordSearching(target, at, passed)
	here, rank := l.at(at), int32(target.Rank)
	furthest := rank - 1
	if target.Through {
		furthest = rank
	}
	for level := l.level - 1; level >= 0; level-- {
		for passed != rank {
			link := *here.Level(level)
			if link.Forward == node.None {
				l.recordDown(level, node.None)
				break
			}
			if passed+link.Span > furthest {
				l.recordDown(level, link.Forward)
				break
			}
			l.recordRight(level, link.Forward)
			at, here, passed = link.Forward, l.at(link.Forward), passed+link.Span
		}
		l.path.update[level], l.path.rank[level] = at, passed
	}
	l.recordSearched()
}

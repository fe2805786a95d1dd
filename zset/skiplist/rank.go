package skiplist

import (
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// RankFromHeader is Redis 7's way: search for the node, and add up the spans on the way.
func (l *List) RankFromHeader(ref node.Ref) int {
	n := l.at(ref)
	_, rank := l.Search(&Target{Score: n.Score, Member: n.Member(), Through: true, Goal: trace.ToMember}, nil)
	return rank
}

// RankFromNode is Redis 8.8's way: leave by each tower's top link until NULL, which counts
// the nodes after this one without comparing anything.
func (l *List) RankFromNode(ref node.Ref) int {
	following := 0
	for ref != node.None {
		n := l.at(ref)
		top := n.Level(n.Height() - 1)
		l.recordClimbed(ref)
		following += int(top.Span)
		ref = top.Forward
	}
	return l.length - following
}

// AtRank finds the node of a rank from 1 to Len.
func (l *List) AtRank(rank int) node.Ref {
	ref, _ := l.Search(&Target{Order: ByRank, Rank: rank, Through: true, Goal: trace.ToRank}, nil)
	return ref
}

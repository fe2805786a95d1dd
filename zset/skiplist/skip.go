package skiplist

import (
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// shortestJump is the least offset for which a second descent is thought cheaper than a walk.
const shortestJump = 10

// Skip passes over a LIMIT's offset: from a node of some rank to the rank to, which must exist.
// A short way is walked. A long way is a descent by spans, from the last top-level node before low,
// the range's lower bound. The search that found the range has passed that node.
// Skip gives None if even that node is not before the rank, which is then below the range.
func (l *List) Skip(from node.Ref, rank, to int, low *Target) node.Ref {
	if max(to-rank, rank-to) < shortestJump {
		ref := from
		for range to - rank {
			ref = l.Next(ref)
		}
		for range rank - to {
			ref = l.at(ref).Backward
		}
		l.recordStepped(from, rank, to)
		return ref
	}
	top, passed := l.lastTopBefore(low)
	if int(passed) >= to {
		return node.None
	}
	ref, _ := l.searchFrom(top, passed, &Target{Order: ByRank, Rank: to, Through: true, Goal: trace.ToOffset}, nil)
	return ref
}

func (l *List) lastTopBefore(target *Target) (at node.Ref, passed int32) {
	for at = l.header; ; {
		link := l.at(at).Level(l.level - 1)
		if link.Forward == node.None {
			return at, passed
		}
		order := target.compare(l.at(link.Forward), int(passed+link.Span))
		if order == after || order == tied && target.breakTie(l.at(link.Forward)) == after {
			return at, passed
		}
		at, passed = link.Forward, passed+link.Span
	}
}

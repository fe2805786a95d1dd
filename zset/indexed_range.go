package zset

import (
	"math"

	"zset-playground/zset/dict"
	"zset-playground/zset/index"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// target is the place just below a range, or just above it.
func (q *Query) target(upper bool) index.Target {
	bound := q.bound(upper)
	target := index.Target{Order: index.ByScore, Score: bound.Score, Through: bound.Open != upper, Goal: trace.ToMin}
	if upper {
		target.Goal = trace.ToMax
	}
	switch {
	case q.By == ByLex && bound.Infinite != 0:
		target.Score, target.Through = math.Inf(int(bound.Infinite)), bound.Infinite > 0
	case q.By == ByLex:
		target.Order, target.Score, target.Member = index.ByMember, 0, bound.Member
	}
	return target
}

func (x *indexed) count(q *Query) int {
	_, below := x.order.Seek(q.target(false))
	_, upTo := x.order.Seek(q.target(true))
	return max(upTo-below, 0)
}

// shortestJump is the least offset for which Redis thinks a second descent cheaper than a walk.
const shortestJump = 10

// firstIndexed finds where a walk starts, and its rank.
func (s *Set) firstIndexed(q *Query, skip int) (at index.Position, rank int) {
	x, length := s.indexed, s.Len()
	switch {
	case q.By == ByRank:
		rank = x.rankAfter(0, q.Reverse)
	case q.Reverse:
		at, rank = x.order.Seek(q.target(true))
	default:
		at, rank = x.order.Seek(q.target(false))
		at, rank = x.order.Step(at, false), rank+1
	}
	to := q.onward(rank, skip)
	switch {
	case to < 1 || to > length:
		return index.Position{}, to
	case q.By == ByRank && skip == 0:
		return x.end(q.Reverse), to
	case q.By == ByRank:
		return x.order.AtRank(to), to
	case skip >= shortestJump:
		return x.jump(q, to), to
	}
	from := at.Node
	for range skip {
		at = x.order.Step(at, q.Reverse)
	}
	if s.recorder != nil && skip > 0 {
		s.recordAround(trace.Stepped{First: rank, Count: skip}, from, at.Node)
	}
	return at, to
}

// onward is the rank that is some steps on, in the direction of travel.
func (q *Query) onward(rank, steps int) int {
	if q.Reverse {
		return rank - steps
	}
	return rank + steps
}

// rankAfter is the rank that is some steps from the first, or in reverse from the last.
func (x *indexed) rankAfter(steps int, reverse bool) int {
	if reverse {
		return x.dict.Len() - steps
	}
	return 1 + steps
}

// jump finds a rank within a range that has just been searched for. A tree starts again at its root.
func (x *indexed) jump(q *Query, rank int) index.Position {
	if x.list != nil {
		return x.list.Jump(rank, q.target(false))
	}
	return x.order.AtRank(rank)
}

func (s *Set) walkIndexed(q *Query, skip, limit int, visit Visit) (count int, verdict trace.Verdict) {
	x := s.indexed
	warmed := fewestWarmed
	first, rank := s.firstIndexed(q, skip)
	last := first.Node
	verdict = trace.EndReached
	for at := first; at.Node != node.None; {
		n := x.nodes.At(at.Node)
		if last = at.Node; q.By != ByRank && s.pastBound(q, n, !q.Reverse) {
			verdict = trace.PastBound
			break
		}
		visit(n.Member(), n.Score)
		if count++; count == limit {
			verdict = trace.LimitReached
			break
		}
		if count == warmed {
			warmed += x.warmWalk(q.onward(rank, count), min(limit-count, 4*count), q.Reverse)
		}
		if x.list != nil { // in wasm, a call through the interface for each member would slow a range by a tenth
			at.Node = x.list.Neighbour(n, q.Reverse)
		} else {
			at = x.order.Step(at, q.Reverse)
		}
	}
	if s.recorder != nil && first.Node != node.None {
		s.recordAround(trace.Walked{First: rank, Count: count}, first.Node, last)
	}
	return count, verdict
}

func (s *Set) pastBound(q *Query, n *node.Node, upper bool) bool {
	if s.recorder != nil {
		s.recorder.Cost.Comparisons++
	}
	return q.outside(n.Member(), n.Score, upper)
}

// removalsRecorded is how many nodes of a range are seen to go.
const removalsRecorded = 2

// removeIndexed searches once, for the start of the range.
func (s *Set) removeIndexed(q *Query, skip, limit int) (count int, verdict trace.Verdict) {
	x := s.indexed
	start := index.Target{Order: index.ByRank, Rank: skip + 1, Goal: trace.ToMin}
	if q.By != ByRank {
		start = q.target(false)
	}
	before, passed := x.order.Seek(start)
	at, wasMuted := x.order.Step(before, false), false
	for verdict = trace.LimitReached; count < limit; count++ {
		ref := at.Node
		if ref == node.None {
			verdict = trace.EndReached
			break
		}
		if q.By != ByRank && s.pastBound(q, x.nodes.At(ref), true) {
			verdict = trace.PastBound
			break
		}
		if count == removalsRecorded {
			wasMuted = s.mute(true)
		}
		if count%dict.WarmBatch == dict.WarmBatch/4 { // by then it is a long range
			x.warmWalk(passed+1, dict.WarmBatch, false)
			s.warmFrom(at)
		}
		at = x.order.Cut(at)
		x.discard(ref)
	}
	if s.recorder != nil && count > removalsRecorded {
		s.mute(wasMuted)
		s.recordCleared(before.Node, trace.Cleared{Count: count - removalsRecorded, Rank: passed})
	}
	return count, verdict
}

package zset

import (
	"zset-playground/zset/dict"
	"zset-playground/zset/node"
	"zset-playground/zset/skiplist"
	"zset-playground/zset/trace"
)

// seekMin finds the last node below a range, and so how many are below it.
func (l *linked) seekMin(q *Query, path *skiplist.Path) (node.Ref, int) {
	target := l.minTarget(q)
	return l.list.Search(&target, path)
}

func (l *linked) minTarget(q *Query) skiplist.Target {
	target := l.target(q.By, &q.Min, trace.ToMin)
	target.Through = q.Min.Open
	return target
}

// seekMax finds the last node that is not above a range.
func (l *linked) seekMax(q *Query) (node.Ref, int) {
	target := l.target(q.By, &q.Max, trace.ToMax)
	target.Through = !q.Max.Open
	return l.list.Search(&target, nil)
}

func (l *linked) target(by By, bound *Bound, goal trace.Goal) skiplist.Target {
	switch {
	case by == ByScore:
		return skiplist.Target{Order: skiplist.ByScore, Score: bound.Score, Goal: goal}
	case bound.Infinite != 0:
		return skiplist.Target{Order: skiplist.ByRank, Rank: int(bound.Infinite) * (l.list.Len() + 1), Goal: goal}
	}
	return skiplist.Target{Order: skiplist.ByMember, Member: bound.Member, Goal: goal}
}

// first finds where a walk starts, and its rank.
func (l *linked) first(q *Query, skip int) (node.Ref, int) {
	ref, rank, step := node.None, 0, 1
	switch {
	case q.By == ByRank && q.Reverse:
		ref, rank, step = l.list.Tail(), l.list.Len(), -1
	case q.By == ByRank:
		ref, rank = l.list.Next(l.list.Header()), 1
	case q.Reverse:
		ref, rank = l.seekMax(q)
		step = -1
	default:
		ref, rank = l.seekMin(q, nil)
		ref, rank = l.list.Next(ref), rank+1
	}
	switch to := rank + step*skip; {
	case to < 1 || to > l.list.Len():
		return node.None, to
	case skip == 0:
		return ref, to
	case q.By == ByRank:
		return l.list.AtRank(to), to
	default:
		low := l.minTarget(q)
		return l.list.Skip(ref, rank, to, &low), to
	}
}

func (s *Set) walkLinked(q *Query, skip, limit int, visit Visit) (count int, verdict trace.Verdict) {
	l := s.linked
	first, rank := l.first(q, skip)
	last := first
	verdict = trace.EndReached
	for ref := first; ref != node.None; {
		n := l.nodes.At(ref)
		if last = ref; q.By != ByRank && q.outside(n.Member(), n.Score, !q.Reverse) {
			verdict = trace.PastBound
			break
		}
		visit(n.Member(), n.Score)
		if count++; count == limit {
			verdict = trace.LimitReached
			break
		}
		if ref = n.Level(0).Forward; q.Reverse {
			ref = n.Backward
		}
	}
	if s.recorder != nil && first != node.None {
		s.recorder.Add(l.list.Window(nil, first, last))
		s.recorder.Add(trace.Walked{First: rank, Count: count})
	}
	return count, verdict
}

// warmFrom readies the dict for the removal of the nodes that come next.
func (l *linked) warmFrom(ref node.Ref) {
	hashes := make([]uint32, 0, dict.WarmBatch)
	for ; ref != node.None && len(hashes) < cap(hashes); ref = l.list.Next(ref) {
		hashes = append(hashes, l.nodes.At(ref).Hash)
	}
	l.dict.Warm(hashes)
}

// removalsRecorded is how many nodes of a range are seen to go.
const removalsRecorded = 2

// removeLinked searches once: the same path serves for every node of the range.
func (s *Set) removeLinked(q *Query, skip, limit int) (count int, verdict trace.Verdict) {
	l := s.linked
	var path skiplist.Path
	if q.By == ByRank {
		l.list.Search(&skiplist.Target{Order: skiplist.ByRank, Rank: skip + 1, Goal: trace.ToMin}, &path)
	} else {
		l.seekMin(q, &path)
	}
	for verdict = trace.LimitReached; count < limit; count++ {
		ref := l.list.Next(path.Update[0])
		if ref == node.None {
			verdict = trace.EndReached
			break
		}
		if n := l.nodes.At(ref); q.outside(n.Member(), n.Score, true) {
			verdict = trace.PastBound
			break
		}
		if count == removalsRecorded {
			l.record(nil)
		}
		if count%dict.WarmBatch == dict.WarmBatch/4 { // by then it is a long range
			l.warmFrom(ref)
		}
		l.list.Unlink(ref, &path)
		l.discard(ref)
	}
	if s.recorder != nil && count > removalsRecorded {
		s.recorder.Add(l.list.Window(nil, path.Update[0]))
		s.recorder.Add(l.dict.Copy(0))
		s.recorder.Add(trace.Cleared{Count: count - removalsRecorded, Rank: int(path.Rank[0])})
	}
	return count, verdict
}

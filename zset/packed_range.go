package zset

import "zset-playground/zset/trace"

func (s *Set) pairOutside(q *Query, at int, upper bool) bool {
	switch q.By {
	case ByScore:
		return q.outside(nil, s.packedScore(at), upper)
	case ByLex:
		var digits [20]byte
		return q.outside(s.pack.At(at).Bytes(digits[:]), 0, upper)
	}
	return false
}

// firstInRange reads from the near end to where a walk starts, and says how many pairs that passed.
func (s *Set) firstInRange(q *Query, skip int) (at, passed int, verdict trace.Verdict) {
	if q.By == ByRank {
		return s.seekPair(skip, q.Reverse), skip, trace.Done
	}
	// The two ends are checked first, which also decides a lex range over unequal scores.
	if s.Len() == 0 || s.pairOutside(q, s.firstPair(true), false) || s.pairOutside(q, s.firstPair(false), true) {
		return noPair, 0, trace.EmptyRange
	}
	if at = s.firstPair(q.Reverse); q.By == ByScore {
		at, passed = s.nearScore(q.bound(q.Reverse).Score, at, s.Len(), q.Reverse)
	}
	for ; s.pairOutside(q, at, q.Reverse); passed++ {
		at = s.stepPair(at, q.Reverse)
	}
	s.recordRead(trace.Read{Goal: trace.ToMin, Passed: passed, Found: true, Backward: q.Reverse})
	if skip == 0 || s.pairOutside(q, at, !q.Reverse) {
		return at, passed, trace.Done
	}
	for ; skip > 0 && at != noPair; skip, passed = skip-1, passed+1 {
		at = s.stepPair(at, q.Reverse)
	}
	s.recordRead(trace.Read{Goal: trace.ToRank, Passed: passed, Found: at != noPair, Backward: q.Reverse})
	return at, passed, trace.EndReached
}

// pairRun is the pairs that a walk went over.
type pairRun struct {
	from, to     int // offsets of the first pair and of the one after the last, or noPair
	index, count int
	verdict      trace.Verdict
}

func (s *Set) runPairs(q *Query, skip, limit int, visit Visit) (run pairRun) {
	if run.from, run.index, run.verdict = s.firstInRange(q, skip); run.from == noPair {
		return run
	}
	run.to, run.verdict = run.from, trace.EndReached
	if visit == nil && q.By == ByScore {
		run.to, run.count = s.nearScore(q.bound(!q.Reverse).Score, run.from, min(s.Len()-run.index, limit), q.Reverse)
	}
	for run.to != noPair && run.verdict == trace.EndReached {
		if s.pairOutside(q, run.to, !q.Reverse) {
			run.verdict = trace.PastBound
			break
		}
		if visit != nil {
			score := 0.0
			if !q.MembersOnly {
				score = s.packedScore(run.to)
			}
			visit(s.packedMember(run.to), score)
		}
		run.to = s.stepPair(run.to, q.Reverse)
		if run.count++; run.count == limit {
			run.verdict = trace.LimitReached
		}
	}
	if s.recorder != nil {
		s.recordRun(run, q.Reverse)
	}
	return run
}

func (s *Set) walkPacked(q *Query, skip, limit int, visit Visit) (int, trace.Verdict) {
	run := s.runPairs(q, skip, limit, visit)
	return run.count, run.verdict
}

func (s *Set) removePacked(q *Query, skip, limit int) (int, trace.Verdict) {
	run := s.runPairs(q, skip, limit, nil)
	if run.count > 0 {
		if run.to == noPair {
			run.to = s.pack.End()
		}
		s.cutPairs(run.from, run.to, run.index, run.count)
	}
	return run.count, run.verdict
}

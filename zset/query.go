package zset

import (
	"bytes"

	"zset-playground/zset/trace"
)

// By is what a range's bounds measure.
type By uint8

// The kinds of range. ByLex is meaningful only while all scores are equal.
const (
	ByRank By = iota
	ByScore
	ByLex
)

// Bound is one end of a range by score or by member.
type Bound struct {
	Score    float64
	Member   []byte
	Open     bool
	Infinite int8 // ByLex: -1 is below every member and +1 above
}

// Query is a range of members.
type Query struct {
	By            By
	Start, Stop   int // ByRank: both included, in the direction of travel; -1 is the last
	Min, Max      Bound
	Reverse       bool
	Limited       bool // Offset and Count apply; not ByRank
	Offset, Count int  // a negative Count takes all the rest
	MembersOnly   bool // the visitor ignores scores, so a listpack need not parse them
}

// Range visits the members of a range and returns how many there were.
func (s *Set) Range(q *Query, visit Visit) int {
	if s.env.Recorder != nil {
		s.beginQuery(trace.Range, q)
	}
	count, verdict := s.walk(q, visit)
	if s.recorder != nil && count == 0 && q.Limited && q.By != ByRank && !q.empty() {
		verdict = s.blameLimit(q, verdict)
	}
	if s.twinReads() && !s.undefined(q) {
		s.onTwin(func(twin *Set) { twin.Range(q, visitNothing) })
	}
	s.end(verdict, count, 0)
	return count
}

func (s *Set) walk(q *Query, visit Visit) (int, trace.Verdict) {
	skip, limit := q.window(s.Len())
	switch {
	case limit == 0:
		return 0, trace.EmptyRange
	case !s.packed():
		return s.walkIndexed(q, skip, limit, visit)
	}
	return s.walkPacked(q, skip, limit, visit)
}

// Count is the size of a range by score or by member, without regard to Reverse or a limit.
func (s *Set) Count(q *Query) int {
	if s.env.Recorder != nil {
		s.beginQuery(trace.Count, q)
	}
	count, verdict := s.count(q)
	if s.twinReads() && !s.undefined(q) {
		s.onTwin(func(twin *Set) { twin.Count(q) })
	}
	s.end(verdict, count, 0)
	return count
}

func (s *Set) count(q *Query) (int, trace.Verdict) {
	switch {
	case q.empty():
		return 0, trace.EmptyRange
	case !s.packed():
		return s.indexed.count(q), trace.Done
	}
	return s.walkPacked(&Query{By: q.By, Min: q.Min, Max: q.Max}, 0, s.Len(), nil)
}

// RemoveRange removes a range, without regard to Reverse or a limit, and returns its size.
func (s *Set) RemoveRange(q *Query) int {
	if s.env.Recorder != nil {
		s.beginQuery(trace.RemoveRange, q)
	}
	q = &Query{By: q.By, Start: q.Start, Stop: q.Stop, Min: q.Min, Max: q.Max}
	var count int
	var verdict trace.Verdict
	if s.twin != nil {
		count, verdict = s.removeRangeWithTwin(q)
	} else {
		count, verdict = s.removeRange(q)
	}
	s.end(verdict, count, 0)
	return count
}

func (s *Set) removeRange(q *Query) (int, trace.Verdict) {
	skip, limit := q.window(s.Len())
	switch {
	case limit == 0:
		return 0, trace.EmptyRange
	case s.packed():
		return s.removePacked(q, skip, limit)
	}
	return s.removeIndexed(q, skip, limit)
}

// Pop visits and removes up to count members from the lowest end, or from the highest.
func (s *Set) Pop(count int, highest bool, visit Visit) int {
	if count = min(count, s.Len()); count <= 0 {
		return 0
	}
	q := Query{Stop: count - 1, Reverse: highest}
	s.walk(&q, visit)
	if s.env.Recorder != nil {
		s.beginQuery(trace.Pop, &q)
	}
	if highest {
		q = Query{Start: -count, Stop: -1}
	}
	_, verdict := s.removeRange(&q)
	if s.twin != nil {
		s.onTwin(func(twin *Set) { twin.Pop(count, highest, visitNothing) })
	}
	s.end(verdict, count, 0)
	return count
}

// window is how many members to pass over and the most to take, which is 0 if none can match.
func (q *Query) window(length int) (skip, limit int) {
	if q.By == ByRank {
		start, stop := q.Start, q.Stop
		if start < 0 {
			start = max(start+length, 0)
		}
		if stop < 0 {
			stop += length
		}
		if stop = min(stop, length-1); start > stop {
			return 0, 0
		}
		return start, stop - start + 1
	}
	switch {
	case q.empty() || q.Limited && q.Offset < 0:
		return 0, 0
	case !q.Limited:
		return 0, length
	case q.Count < 0:
		return min(q.Offset, length), length
	}
	return min(q.Offset, length), min(q.Count, length)
}

// empty says that the bounds exclude each other.
func (q *Query) empty() bool {
	if q.By == ByLex && (q.Min.Infinite != 0 || q.Max.Infinite != 0) {
		return q.Min.Infinite > 0 || q.Max.Infinite < 0
	}
	order := q.compare(q.Min.Member, q.Min.Score, &q.Max)
	return order > 0 || order == 0 && (q.Min.Open || q.Max.Open)
}

func (q *Query) compare(member []byte, score float64, bound *Bound) int {
	switch {
	case q.By == ByLex && bound.Infinite != 0:
		return -int(bound.Infinite)
	case q.By == ByLex:
		return bytes.Compare(member, bound.Member)
	case score < bound.Score:
		return -1
	case score > bound.Score:
		return 1
	}
	return 0
}

func (q *Query) bound(upper bool) *Bound {
	if upper {
		return &q.Max
	}
	return &q.Min
}

// outside says whether a member lies beyond the upper bound, or else beyond the lower.
func (q *Query) outside(member []byte, score float64, upper bool) bool {
	if q.By == ByRank {
		return false
	}
	if upper {
		order := q.compare(member, score, &q.Max)
		return order > 0 || order == 0 && q.Max.Open
	}
	order := q.compare(member, score, &q.Min)
	return order < 0 || order == 0 && q.Min.Open
}

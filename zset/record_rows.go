package zset

import (
	"math"
	"slices"

	"zset-playground/zset/trace"
)

const (
	wholeRows   = 32 // a set this small is copied whole
	rowsAround  = 8
	rowsOnAPage = 24
)

// edges are the ranks from 1 that a query's bounds hold, whatever its LIMIT.
func (s *Set) edges(q *Query) (first, last int) {
	if q.By == ByRank {
		skip, count := q.window(s.Len())
		if q.Reverse && count > 0 {
			skip = s.Len() - skip - count
		}
		return skip + 1, skip + count
	}
	forward := Query{By: q.By, Min: q.Min, Max: q.Max}
	count, _ := s.count(&forward)
	forward.Limited, forward.Count = true, 1
	var lowest []byte
	if found, _ := s.walk(&forward, func(member []byte, _ float64) { lowest = slices.Clone(member) }); found > 0 {
		first = s.rankOf(s.peek(lowest)) + 1
		return first, first + count - 1
	}
	below := Query{By: q.By, Min: Bound{Score: math.Inf(-1), Infinite: -1}, Max: q.Min}
	below.Max.Open = !q.Min.Open
	count, _ = s.count(&below)
	return count + 1, count
}

// rowsBefore adds to an operation's start the members around its member, its range or its focus.
func (s *Set) rowsBefore(began *trace.Began, member []byte) {
	rows := &began.Rows
	s.env.asked = member
	switch began.Operation {
	case trace.Range, trace.Count, trace.RemoveRange, trace.Pop:
		s.copyRows(rows, rows.First, rows.Last)
	case trace.Rest, trace.Store, trace.Scan:
		s.copyRows(rows, began.Focus+1, began.Focus+1+rowsOnAPage-rowsAround)
	case trace.Add, trace.Score, trace.Rank, trace.Remove:
		s.copyAsked(rows)
	}
}

// rowsAfter is the members around what an operation wrote, picked or took.
func (s *Set) rowsAfter(verdict trace.Verdict, number int) (rows trace.Rows) {
	rows.Encoding = s.Encoding()
	var walked trace.Walked
	for _, fact := range slices.Backward(s.recorder.Facts) {
		switch f := fact.(type) {
		case trace.Walked:
			walked = f
		case trace.Began:
			s.unrecorded(func() {
				switch {
				case verdict == trace.Inserted || verdict == trace.Updated:
					s.copyAsked(&rows)
				case f.Operation == trace.Pick:
					s.copyRows(&rows, number+1)
				case f.Query.Offset > 0 || f.Query.Limit > 0 || f.Query.ByLex:
					s.copyRows(&rows, walked.First, walked.First-number, walked.First+number)
				}
			})
			s.env.asked = nil
			return rows
		}
	}
	return rows
}

func (s *Set) copyAsked(rows *trace.Rows) {
	if at := s.peek(s.env.asked); at.found {
		rows.Member = s.rankOf(at) + 1
	}
	s.copyRows(rows, rows.Member)
}

// copyRows copies the first and last members, and those near some ranks from 1.
func (s *Set) copyRows(rows *trace.Rows, centres ...int) {
	rows.Length = s.Len()
	next := 1
	take := func(first, last int) {
		if first, last = max(first, next), min(last, rows.Length); first <= last {
			next = first
			s.walk(&Query{Start: first - 1, Stop: last - 1}, func(member []byte, score float64) {
				rows.Rows = append(rows.Rows, trace.Row{Rank: next, Member: trace.Text(member), Score: scoreText(score), Value: score})
				next++
			})
		}
	}
	if take(1, 1); rows.Length <= wholeRows {
		take(1, rows.Length)
	}
	slices.Sort(centres)
	for _, centre := range centres {
		take(centre-rowsAround, centre+rowsAround)
	}
	take(rows.Length, rows.Length)
}

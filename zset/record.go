package zset

import (
	"strconv"

	"zset-playground/zset/index"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

func scoreText(value float64) string { return index.ScoreText(value) }

// begin starts recording an operation, if the command has room for one more.
func (s *Set) begin(began *trace.Began, member []byte) {
	if recorder := s.env.Recorder; recorder.Muted {
		s.record(recorder)
	} else if recorder.Admit() {
		began.Member = trace.Text(member)
		s.open(recorder, began, member)
	}
}

func (s *Set) beginQuery(operation trace.Operation, q *Query) {
	query := trace.Query{ByRank: q.By == ByRank, ByLex: q.By == ByLex, Unequal: !s.packed() && s.undefined(q), Limit: -1}
	query.Min, query.Max = q.boundFact(&q.Min, q.Start), q.boundFact(&q.Max, q.Stop)
	if q.Limited && !query.ByRank {
		query.Offset, query.Limit = q.Offset, q.Count
	}
	began := trace.Began{Operation: operation, Query: query, Reverse: q.Reverse}
	if !s.env.Recorder.Muted {
		s.unrecorded(func() { began.Rows.First, began.Rows.Last = s.edges(q) })
	}
	s.begin(&began, nil)
}

func (q *Query) boundFact(bound *Bound, rank int) trace.Bound {
	switch {
	case q.By == ByRank:
		return trace.Bound{Text: strconv.Itoa(rank)}
	case q.By == ByScore:
		return trace.Bound{Text: scoreText(bound.Score), Open: bound.Open}
	case bound.Infinite < 0:
		return trace.Bound{Text: "-", Infinite: true}
	case bound.Infinite > 0:
		return trace.Bound{Text: "+", Infinite: true}
	}
	return trace.Bound{Text: trace.Text(bound.Member), Open: bound.Open}
}

// blameLimit tells a range that LIMIT emptied from one that has no members.
func (s *Set) blameLimit(q *Query, verdict trace.Verdict) trace.Verdict {
	switch {
	case q.Offset < 0:
		return trace.NegativeOffset
	case q.Count == 0:
		return trace.TakesNone
	}
	inRange := 0
	s.unrecorded(func() { inRange, _ = s.count(q) })
	if 0 < inRange && inRange <= q.Offset {
		s.recorder.Add(trace.SkippedAll{InRange: inRange})
	}
	return verdict
}

// open reports the start of an operation and the set as it stands, around a member or the focus.
func (s *Set) open(recorder *trace.Recorder, began *trace.Began, member []byte) {
	began.Key = trace.Text([]byte(s.name))
	began.MaxEntries, began.MaxValue = s.env.MaxListpackEntries, s.env.MaxListpackValue
	s.unrecorded(func() { s.rowsBefore(began, member) })
	if s.packed() {
		began.Index = string(s.env.layout(s.env.Index).index)
		recorder.Begin(began, 0)
		recorder.Add(s.copyPack(began.Focus))
	} else {
		s.indexed.open(recorder, began, member)
	}
	s.record(recorder)
}

func (x *indexed) open(recorder *trace.Recorder, began *trace.Began, member []byte) {
	began.Index = string(x.layout.index)
	began.FromNode = began.FromNode && x.layout.index == Skiplist
	recorder.Begin(began, x.order.Bytes())
	var centre place
	if began.Focus > 0 || began.Marked {
		centre.ref = x.order.AtRank(began.Focus + 1).Node
		centre.hash = x.nodes.At(centre.ref).Hash
	} else if member != nil {
		centre = x.peek(member)
	}
	recorder.Add(x.order.Copy(centre.ref))
	recorder.Add(x.dict.Copy(centre.hash))
}

func (s *Set) end(verdict trace.Verdict, number int, score float64) {
	if s.recorder != nil {
		s.close(verdict, number, score)
	}
}

func (s *Set) close(verdict trace.Verdict, number int, score float64) {
	if !s.recorder.Muted {
		s.recorder.End(trace.Ended{Verdict: verdict, Number: number, Score: scoreText(score), Rows: s.rowsAfter(verdict, number)})
	} else if !s.packed() {
		s.recorder.Cost.Bytes = s.indexed.order.Bytes()
	}
	s.record(nil)
}

// record has the set report to a recorder, or to none.
func (s *Set) record(recorder *trace.Recorder) {
	s.recorder = recorder
	if x := s.indexed; x != nil {
		x.order.Record(recorder)
		if x.dict.Recorder = recorder; recorder != nil && recorder.Muted {
			x.dict.Recorder = nil
		}
	}
}

// unrecorded does work that is no part of the operation under way, whose member may be spelt out in the Env's digits.
func (s *Set) unrecorded(work func()) {
	recorder, digits := s.recorder, s.env.digits
	s.record(nil)
	work()
	s.env.digits = digits
	s.record(recorder)
}

// mute leaves the next part of an operation out of the trace, but not out of its cost.
// It gives whether the recorder was muted before.
func (s *Set) mute(muted bool) (was bool) {
	if s.recorder != nil {
		was, s.recorder.Muted = s.recorder.Muted, muted
		s.record(s.recorder)
	}
	return was
}

// recordAround reports a fact, after a copy of the index around the nodes that it speaks of.
func (s *Set) recordAround(fact trace.Fact, centres ...node.Ref) {
	if !s.recorder.Muted {
		s.recorder.Add(s.indexed.order.Copy(centres...))
		s.recorder.Add(fact)
	}
}

func (s *Set) recordCleared(before node.Ref, cleared trace.Cleared) {
	if !s.recorder.Muted {
		s.recorder.Add(s.indexed.order.Copy(before))
		s.recorder.Add(s.indexed.dict.Copy(0))
		s.recorder.Add(cleared)
	}
}

// Show reports the set as it stands, from a rank, or around a member if one is given and present.
// It changes nothing.
func (s *Set) Show(recorder *trace.Recorder, rank int, member []byte) {
	began := trace.Began{Operation: trace.Rest, Focus: max(min(rank, s.Len()-1), 0)}
	if at := s.peek(member); member != nil {
		if began.Member, began.Marked = trace.Text(member), at.found; at.found {
			began.Focus = s.rankOf(at)
		}
	}
	s.recordState(recorder, began)
}

func (s *Set) recordState(recorder *trace.Recorder, began trace.Began) {
	own := began // the twin needs it as it was
	s.open(recorder, &own, nil)
	if !s.packed() && s.indexed.list != nil {
		recorder.Add(s.indexed.list.Heights())
	}
	if s.twin != nil {
		s.onTwin(func(twin *Set) { twin.recordState(twin.env.Recorder, began) })
	}
	s.close(trace.Done, s.Len(), 0)
}

package zset

import (
	"strconv"

	"zset-playground/zset/skiplist"
	"zset-playground/zset/trace"
)

func scoreText(value float64) string { return skiplist.ScoreText(value) }

// begin starts recording an operation, if the command has room for one more.
func (s *Set) begin(began trace.Began, member []byte) {
	if s.env.Recorder.Admit() {
		began.Member = trace.Text(member)
		s.open(s.env.Recorder, began, member)
	}
}

func (s *Set) beginQuery(operation trace.Operation, q *Query) {
	query := trace.Query{ByRank: q.By == ByRank, ByLex: q.By == ByLex, Limit: -1}
	query.Min, query.Max = q.boundFact(&q.Min, q.Start), q.boundFact(&q.Max, q.Stop)
	if q.Limited && !query.ByRank {
		query.Offset, query.Limit = q.Offset, q.Count
	}
	s.begin(trace.Began{Operation: operation, Query: query, Reverse: q.Reverse}, nil)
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
	recorder := s.recorder
	if s.recorder = nil; s.linked != nil {
		s.linked.record(nil)
	}
	if inRange, _ := s.count(q); 0 < inRange && inRange <= q.Offset {
		recorder.Add(trace.SkippedAll{InRange: inRange})
	}
	s.recorder = recorder
	return verdict
}

// open reports the start of an operation and the set as it stands, around a member or the focus.
func (s *Set) open(recorder *trace.Recorder, began trace.Began, member []byte) {
	began.Key = trace.Text([]byte(s.name))
	began.MaxEntries, began.MaxValue = s.env.MaxListpackEntries, s.env.MaxListpackValue
	recorder.Add(began)
	s.recorder = recorder
	l := s.linked
	if l == nil {
		recorder.Add(s.copyPack(began.Focus))
		return
	}
	centre, hash := l.list.Header(), uint32(0)
	if began.Focus > 0 || began.Marked {
		centre = l.list.AtRank(began.Focus + 1)
		hash = l.nodes.At(centre).Hash
	} else if member != nil {
		at := s.peek(member)
		if hash = at.hash; at.found {
			centre = at.ref
		}
	}
	recorder.Add(l.list.Window(nil, centre))
	recorder.Add(l.dict.Copy(hash))
	l.record(recorder)
}

func (s *Set) end(verdict trace.Verdict, number int, score float64) {
	if s.recorder != nil {
		s.close(verdict, number, score)
	}
}

func (s *Set) close(verdict trace.Verdict, number int, score float64) {
	s.recorder.Add(trace.Ended{Verdict: verdict, Number: number, Score: scoreText(score)})
	s.recorder = nil
	if s.linked != nil {
		s.linked.record(nil)
	}
}

func (l *linked) record(recorder *trace.Recorder) {
	l.list.Record(recorder)
	l.dict.Recorder = recorder
}

// Show reports the set as it stands, from a rank, or around a member if one is given and present.
// It changes nothing.
func (s *Set) Show(recorder *trace.Recorder, rank int, member []byte) {
	began := trace.Began{Operation: trace.Rest, Focus: max(min(rank, s.Len()-1), 0)}
	if at := s.peek(member); member != nil {
		began.Member, began.Marked = trace.Text(member), at.found
		if at.found {
			if began.Focus = at.index; s.linked != nil {
				began.Focus = s.linked.list.RankFromNode(at.ref) - 1
			}
		}
	}
	s.recordState(recorder, began)
}

func (s *Set) recordState(recorder *trace.Recorder, began trace.Began) {
	s.open(recorder, began, nil)
	if s.linked != nil {
		var heights trace.Heights
		for height, counted := 1, 0; counted < s.Len(); height++ {
			heights.Counts = append(heights.Counts, s.linked.list.Towers(height))
			counted += s.linked.list.Towers(height)
		}
		recorder.Add(heights)
	}
	s.close(trace.Done, s.Len(), 0)
}

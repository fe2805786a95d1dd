package zset

import (
	"zset-playground/zset/trace"
)

// A twin is a second set with the same members in another index, for comparison. It does every write.
// A read changes no index, so it does only those that are recorded.

// Compare gives an indexed set the twin that Env.Compare and Env.Fanout now ask for, or takes it away.
// Sets that are made or converted later need no call. A new twin is loaded in order.
func (s *Set) Compare() {
	switch layout := s.env.layout(s.env.Compare); {
	case s.env.Compare == "" || s.packed() || layout == s.indexed.layout:
		s.twin = nil
	case s.twin == nil || s.twin.indexed.layout != layout:
		s.twin = New(&Env{Chance: s.env.Chance}, s.name, 0)
		s.twin.fill(layout, s.Len(), s.All())
	}
}

// onTwin has the twin do an operation. If the set's own is being recorded, its end will carry the twin's facts.
//
//go:noinline
func (s *Set) onTwin(operation func(twin *Set)) {
	env := s.twin.env
	env.Chance, env.RankFromNode, s.twin.name = s.env.Chance, s.env.RankFromNode, s.name
	if s.recorder != nil {
		env.Recorder = &trace.Recorder{Muted: s.recorder.Muted}
	}
	operation(s.twin)
	if s.recorder != nil {
		s.recorder.Twin, env.Recorder = env.Recorder, nil
	}
}

// twinReads says that the twin should do a read too.
func (s *Set) twinReads() bool { return s.recorder != nil && s.twin != nil }

// undefined says that a range is by member while scores differ. What it holds then depends on the index.
func (s *Set) undefined(q *Query) bool {
	if q.By != ByLex || s.Len() == 0 {
		return false
	}
	x, differ := s.indexed, false
	s.unrecorded(func() { differ = x.nodes.At(x.end(false).Node).Score != x.nodes.At(x.end(true).Node).Score })
	return differ
}

// removeRangeWithTwin has the twin remove by rank what an undefined range took from the set.
func (s *Set) removeRangeWithTwin(q *Query) (count int, verdict trace.Verdict) {
	if !s.undefined(q) {
		s.onTwin(func(twin *Set) { twin.RemoveRange(q) })
		return s.removeRange(q)
	}
	var below int
	s.unrecorded(func() { _, below = s.indexed.order.Seek(q.target(false)) })
	if count, verdict = s.removeRange(q); count > 0 {
		s.twin.RemoveRange(&Query{Start: below, Stop: below + count - 1})
	}
	return count, verdict
}

func visitNothing([]byte, float64) {}

package zset

import "zset-playground/zset/trace"

// Expect chooses the encoding as ZADD does before it reads its pairs: by how many there are,
// whatever they name, and for a new set also by the length of the first member.
func (s *Set) Expect(pairs, firstMemberLen int) {
	switch {
	case s.linked != nil:
	case pairs > s.env.MaxListpackEntries:
		s.convert(trace.TooManyPairs, pairs, pairs)
	case firstMemberLen > s.env.MaxListpackValue && s.Len() == 0:
		s.convert(trace.MemberTooLong, firstMemberLen, pairs)
	}
}

// convert turns each pair of the listpack into a node, in a dict with room for a number of members.
func (s *Set) convert(cause trace.Cause, value, room int) {
	packed := Set{pack: s.pack}
	converted := newLinked(&s.dice, max(room, packed.Len()))
	add := converted.appender()
	watch := s.watchConversion(converted, cause, value)
	for member, score := range packed.All() {
		watch.moving()
		watch.moved(add(member, score))
	}
	s.pack, s.linked = nil, converted
	watch.done()
}

// Load fills a new set with pairs that are distinct and in order.
// The result is a listpack if it fits the limits, whatever the pairs came from.
func (s *Set) Load(sorted []Pair) {
	fits := len(sorted) <= s.env.MaxListpackEntries
	for i := 0; fits && i < len(sorted); i++ {
		fits = len(sorted[i].Member) <= s.env.MaxListpackValue
	}
	if fits {
		for _, pair := range sorted {
			s.insertPair(s.pack.End(), pair.Member, pair.Score)
		}
	} else {
		s.pack, s.linked = nil, newLinked(&s.dice, len(sorted))
		add := s.linked.appender()
		for _, pair := range sorted {
			add(pair.Member, pair.Score)
		}
	}
	if s.env.Recorder != nil {
		s.recordState(s.env.Recorder, trace.Began{Operation: trace.Store})
	}
}

// Clone is a copy in the same encoding, with towers of its own.
func (s *Set) Clone(name string, seed uint64) *Set {
	clone := New(s.env, name, seed)
	if s.linked == nil {
		clone.pack = append(clone.pack[:0], s.pack...)
		return clone
	}
	clone.pack, clone.linked = nil, newLinked(&clone.dice, s.Len())
	add := clone.linked.appender()
	for member, score := range s.All() {
		add(member, score)
	}
	return clone
}

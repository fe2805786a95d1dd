package zset

import "zset-playground/zset/trace"

// Expect chooses the encoding as ZADD does before it reads its pairs: by how many there are,
// whatever they name, and for a new set also by the length of the first member.
func (s *Set) Expect(pairs, firstMemberLen int) {
	switch {
	case !s.packed():
	case pairs > s.env.MaxListpackEntries:
		s.convert(trace.TooManyPairs, pairs, pairs)
	case firstMemberLen > s.env.MaxListpackValue && s.Len() == 0:
		s.convert(trace.MemberTooLong, firstMemberLen, pairs)
	}
}

// convert turns each pair of the listpack into a node, in a dict with room for a number of members.
// The pairs are in order, but as in Redis each one's place is searched for from the top.
func (s *Set) convert(cause trace.Cause, value, room int) {
	packed := Set{pack: s.pack}
	converted := s.newIndexed(s.env.layout(s.env.Index), max(room, packed.Len()))
	watch := s.watchConversion(converted, cause, value)
	for member, score := range packed.All() {
		watch.moving()
		ref := converted.order.Insert(member, score)
		converted.enter(ref, converted.dict.Hash(member))
		watch.moved(ref)
	}
	s.pack, s.indexed = nil, converted
	s.Compare()
	watch.done()
}

// Unpack converts a listpack that is within its limits, as SORT does, and says whether it was one.
// No limit is the cause, so the trace has no steps for it.
func (s *Set) Unpack() bool {
	if !s.packed() {
		return false
	}
	recorder := s.env.Recorder
	s.env.Recorder = nil
	s.convert(trace.TooManyEntries, 0, 0)
	s.env.Recorder = recorder
	return true
}

package zset

import "math"

// Appender returns a function that adds a member unless it is there, as Add with NX does,
// but without a search while each score is the highest so far. It is not for use while
// recording, and nothing else may change the set meanwhile.
func (s *Set) Appender() func(member []byte, score float64) (added bool) {
	highest := math.Inf(-1)
	if s.Len() > 0 {
		_, highest = s.At(s.Len() - 1)
	}
	var fast func(member []byte, score float64) bool
	return func(member []byte, score float64) bool {
		isLast := score > highest
		highest = max(highest, score)
		if s.linked == nil || !isLast {
			fast = nil
			_, outcome := s.Add(member, score, NX)
			return outcome == Added
		}
		if fast == nil {
			fast = s.linked.uniqueAppender()
		}
		return fast(member, score)
	}
}

func (l *linked) uniqueAppender() func(member []byte, score float64) bool {
	end := l.list.Appender()
	return func(member []byte, score float64) bool {
		at := l.find(member)
		if !at.found {
			l.index(end.Append(member, score), at.hash)
		}
		return !at.found
	}
}

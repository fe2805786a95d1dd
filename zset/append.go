package zset

import (
	"zset-playground/zset/dict"
	"zset-playground/zset/node"
	"zset-playground/zset/skiplist"
)

// Append adds the members that are not there, as Add with NX does, and counts them. It needs
// no search while each score is the highest so far. It is not for use while recording.
func (s *Set) Append(pairs []Pair) (added int) {
	var end *skiplist.Appender
	var hashes [dict.WarmBatch]uint32
	for len(pairs) > 0 {
		l, batch := s.linked, pairs[:min(len(pairs), len(hashes))]
		if pairs = pairs[len(batch):]; l != nil {
			for i := range batch {
				hashes[i] = l.dict.Hash(batch[i].Member)
			}
			l.dict.Warm(hashes[:len(batch)])
		}
		for i := range batch {
			member, score := batch[i].Member, batch[i].Score
			if l == nil || !l.endsBelow(score) {
				end = nil
				if _, outcome := s.Add(member, score, NX); outcome == Added {
					added++
				}
			} else if l.dict.Find(member, hashes[i]) == node.None {
				if end == nil {
					end = l.list.Appender()
				}
				l.index(end.Append(member, score), hashes[i])
				added++
			}
		}
	}
	return added
}

func (l *linked) endsBelow(score float64) bool {
	return l.list.Tail() != node.None && l.nodes.At(l.list.Tail()).Score < score
}

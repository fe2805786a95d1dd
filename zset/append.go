package zset

import (
	"zset-playground/zset/dict"
	"zset-playground/zset/node"
)

// Append adds the members that are not there, as Add with NX does, and counts them. It needs
// no search while each score is the highest so far. It is not for use while recording.
func (s *Set) Append(pairs []Pair) (added int) {
	var appendNode func(member []byte, score float64) node.Ref
	var hashes [dict.WarmBatch]uint32
	for len(pairs) > 0 {
		x, batch := s.indexed, pairs[:min(len(pairs), len(hashes))]
		if pairs = pairs[len(batch):]; x != nil {
			hashAhead(x.dict, batch, &hashes)
		}
		for i := range batch {
			member, score := batch[i].Member, batch[i].Score
			if x == nil || s.twin != nil || !x.endsBelow(score) {
				appendNode = nil
				if _, outcome := s.Add(member, score, NX); outcome == Added {
					added++
				}
			} else if x.dict.Find(member, hashes[i]) == node.None {
				if appendNode == nil {
					appendNode = x.order.Appender()
				}
				x.enter(appendNode(member, score), hashes[i])
				added++
			}
		}
	}
	return added
}

func (x *indexed) endsBelow(score float64) bool {
	last := x.end(true).Node
	return last != node.None && x.nodes.At(last).Score < score
}

package zset

import (
	"zset-playground/zset/index"
	"zset-playground/zset/node"
)

// Inspect visits the members from a rank on, which counts from 0, until visit returns false.
// It is never recorded, and changes nothing.
func (s *Set) Inspect(rank int, visit func(member []byte, score float64, standing index.Standing) bool) {
	x := s.indexed
	if x == nil {
		s.Each(true, func(member []byte, score float64) bool {
			rank--
			return rank >= 0 || visit(member, score, index.Standing{})
		})
		return
	}
	if rank >= s.Len() {
		return
	}
	for at := x.order.AtRank(rank + 1); at.Node != node.None; at = x.order.Step(at, false) {
		if n := x.nodes.At(at.Node); !visit(n.Member(), n.Score, x.order.Standing(at.Node)) {
			return
		}
	}
}

// HeaderSpans is the spans of a skiplist's header, from the lowest level up. Other encodings have none.
func (s *Set) HeaderSpans() []int {
	if s.packed() || s.indexed.list == nil {
		return nil
	}
	return s.indexed.list.Standing(node.None).Spans
}

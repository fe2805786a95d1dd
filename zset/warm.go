package zset

import (
	"zset-playground/zset/dict"
	"zset-playground/zset/index"
	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// Work on many members of a large set sends for their nodes in batches, so that the waits for memory overlap.
// Nothing here changes a result.

const (
	// PicksWarmed is the most that WarmMembers and WarmPicks take.
	PicksWarmed = index.MaxRuns
	// A walk is readied once it has taken this many steps, and has as many to go. Fewer would not repay the extra descent.
	fewestWarmed = 16
	mostWarmed   = 192
)

// Cold says that the set is too large for the processor's caches.
func (s *Set) Cold() bool { return !s.packed() && s.Len() > node.Cached }

// WarmMembers readies the set for looking up some members.
func (s *Set) WarmMembers(members [][]byte) {
	if s.Cold() {
		var hashes [PicksWarmed]uint32
		for i, member := range members {
			hashes[i] = s.indexed.dict.Hash(member)
		}
		s.indexed.dict.Warm(hashes[:len(members)])
	}
}

// WarmPicks readies the set for At with each of some ranks, or for the first steps of ranges that start there.
func (s *Set) WarmPicks(ranks []int, length int) {
	if s.Cold() && len(ranks) > 1 {
		runs := index.Runs{Count: int32(len(ranks)), Length: int32(min(length, fewestWarmed))}
		for i, rank := range ranks {
			runs.Starts[i] = int32(rank + 1)
		}
		s.indexed.order.Warm(runs)
	}
}

// warmWalk readies up to some more steps of a walk that has come to a rank, and says after how many to ask again.
func (x *indexed) warmWalk(rank, steps int, reverse bool) int {
	if x.dict.Len() <= node.Cached || steps < fewestWarmed {
		return x.dict.Len()
	}
	if steps = min(steps, mostWarmed); reverse {
		rank -= steps - 1
	}
	x.order.Warm(index.Runs{Starts: [index.MaxRuns]int32{int32(rank)}, Count: 1, Length: int32(steps)})
	return steps
}

// warmFrom readies the dict for the removal of the nodes that come next. That is no work of the index's.
func (s *Set) warmFrom(at index.Position) {
	x := s.indexed
	if s.recorder != nil {
		defer func(cost trace.Cost) { s.recorder.Cost = cost }(s.recorder.Cost)
	}
	hashes := make([]uint32, 0, dict.WarmBatch)
	for ; at.Node != node.None && len(hashes) < cap(hashes); at = x.order.Step(at, false) {
		hashes = append(hashes, x.nodes.At(at.Node).Hash)
	}
	x.dict.Warm(hashes)
}

// hashAhead hashes as many of some pairs as it can hold, and readies a table for them.
func hashAhead(table *dict.Table, pairs []Pair, hashes *[dict.WarmBatch]uint32) {
	pairs = pairs[:min(len(pairs), len(hashes))]
	for i := range pairs {
		hashes[i] = table.Hash(pairs[i].Member)
	}
	table.Warm(hashes[:len(pairs)])
}

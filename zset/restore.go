package zset

import (
	"slices"

	"zset-playground/zset/listpack"
	"zset-playground/zset/trace"
)

// Restore is Load for pairs that may have come as a listpack, which must hold exactly those pairs.
// As in Redis, that block is kept unless it has too many members, however long they are.
func (s *Set) Restore(sorted []Pair, block listpack.Listpack) {
	if block == nil || len(sorted) > s.env.MaxListpackEntries {
		s.Load(sorted)
		return
	}
	s.pack = slices.Clone(block)
	if s.env.Recorder != nil {
		s.recordState(s.env.Recorder, trace.Began{Operation: trace.Store})
	}
}

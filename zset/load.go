package zset

import (
	"slices"

	"zset-playground/zset/listpack"
	"zset-playground/zset/trace"
)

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
		s.fill(s.env.layout(s.env.Index), len(sorted), func(yield func([]byte, float64) bool) {
			for i := 0; i < len(sorted) && yield(sorted[i].Member, sorted[i].Score); i++ {
			}
		})
		s.Compare()
	}
	if s.env.Recorder != nil {
		s.recordState(s.env.Recorder, trace.Began{Operation: trace.Store})
	}
}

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

// Clone is a copy in the same encoding, with towers of its own.
func (s *Set) Clone(name string, seed uint64) *Set {
	clone := New(s.env, name, seed)
	if s.packed() {
		clone.pack = append(clone.pack[:0], s.pack...)
		return clone
	}
	clone.fill(s.indexed.layout, s.Len(), s.All())
	clone.Compare()
	return clone
}

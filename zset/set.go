// Package zset is Redis's sorted set: unique members in order of score, then of bytes.
//
// A small set is a listpack of member and score pairs. One that outgrows the limits in its Env
// becomes an ordered index and a dict over shared nodes, and never goes back. The index is Redis's
// skiplist unless the Env asks for a tree. A Set is not safe for concurrent
// use, even by readers, since a lookup may move a bucket of the dict.
package zset

import (
	"iter"

	"zset-playground/zset/btree"
	"zset-playground/zset/listpack"
	"zset-playground/zset/skiplist"
	"zset-playground/zset/trace"
)

// Env is the settings that a group of sets share.
type Env struct {
	MaxListpackEntries int
	MaxListpackValue   int             // bytes in a member
	RankFromNode       bool            // rank as Redis 8.8 does, not as Redis 7
	Heights            []int           // used up by the next towers, in place of the dice
	Recorder           *trace.Recorder // nil unless recording

	Index   Index        // of sets that outgrow a listpack from now on; empty for Skiplist
	Compare Index        // a second index that does each operation too, or empty; see Set.Compare
	Fanout  int          // slots in the nodes of new B+ trees; 0 for Valkey's 61
	Chance  trace.Chance // that a tower grows a level; zero for Redis's 1/4

	digits [20]byte // spells out a member that a listpack holds as an integer
	asked  []byte   // the member of the operation that is being recorded
}

// NewEnv has Redis's defaults.
func NewEnv() *Env {
	return &Env{MaxListpackEntries: 128, MaxListpackValue: 64, Index: Skiplist, Fanout: btree.MaxFanout, Chance: trace.Chance{}.OrQuarter()}
}

// Set is a sorted set. Exactly one of pack and indexed is set.
type Set struct {
	env      *Env
	name     string
	dice     skiplist.Dice
	pack     listpack.Listpack
	indexed  *indexed
	twin     *Set            // nil unless comparing
	recorder *trace.Recorder // set while an operation is being recorded
}

// Pair is a member and its score.
type Pair struct {
	Member []byte
	Score  float64
}

// Visit receives a member, which is valid only during the call.
type Visit func(member []byte, score float64)

// New makes an empty set. The same name and seed give the same towers.
func New(env *Env, name string, seed uint64) *Set {
	return &Set{env: env, name: name, dice: skiplist.NewDice(seed, name, &env.Heights), pack: listpack.New()}
}

// Rename changes the name that traces carry.
func (s *Set) Rename(name string) { s.name = name }

func (s *Set) packed() bool { return s.indexed == nil }

// Len is the number of members.
func (s *Set) Len() int {
	if s.indexed != nil {
		return s.indexed.dict.Len()
	}
	return s.pack.Count() / 2
}

// Encoding is "listpack", or the name of the index.
func (s *Set) Encoding() string {
	if s.packed() {
		return "listpack"
	}
	return string(s.indexed.layout.index)
}

// Listpack is the set's own bytes, or nil if it has an index.
func (s *Set) Listpack() []byte { return s.pack }

// All yields the members in order. It is never recorded, and the set must not change meanwhile.
func (s *Set) All() iter.Seq2[[]byte, float64] {
	return func(yield func([]byte, float64) bool) { s.Each(true, yield) }
}

// EachDescending is Each from the highest member down, for a set that is no listpack.
func (s *Set) EachDescending(yield func([]byte, float64) bool) { s.indexed.each(true, yield) }

// Each is All, for a caller that may have no use for the scores, which a listpack must parse.
func (s *Set) Each(withScores bool, yield func([]byte, float64) bool) {
	if x := s.indexed; x != nil {
		x.each(false, yield)
		return
	}
	var digits [20]byte
	for at, score := listpack.First, 0.0; at < s.pack.End(); at = s.nextPair(at) {
		if withScores {
			score = s.packedScore(at)
		}
		if !yield(s.pack.At(at).Bytes(digits[:]), score) {
			return
		}
	}
}

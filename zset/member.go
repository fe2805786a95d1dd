package zset

import (
	"math"

	"zset-playground/zset/node"
	"zset-playground/zset/trace"
)

// Flags are ZADD's options.
type Flags uint8

// The flags.
const (
	NX   Flags = 1 << iota // only add
	XX                     // only update
	GT                     // only raise a score
	LT                     // only lower a score
	Incr                   // add to the score
)

// Outcome is what Add did.
type Outcome uint8

// The outcomes.
const (
	Added Outcome = iota
	Updated
	Unchanged
	Refused    // by a flag
	NotANumber // the score would be NaN
)

// place is where a member was found, in whichever encoding.
type place struct {
	found  bool
	score  float64
	ref    node.Ref
	hash   uint32
	offset int
	index  int
}

func (s *Set) find(member []byte) place {
	if s.packed() {
		return s.findPacked(member)
	}
	return s.indexed.find(member)
}

// Add inserts a member or changes its score, and returns the score that it was to have.
func (s *Set) Add(member []byte, score float64, flags Flags) (float64, Outcome) {
	if s.env.Recorder != nil {
		s.begin(&trace.Began{Operation: trace.Add, Score: scoreText(score), Increment: flags&Incr != 0}, member)
	}
	given := score
	score, verdict := s.add(member, score, flags)
	if s.twin != nil {
		s.onTwin(func(twin *Set) { twin.Add(member, given, flags) })
	}
	s.end(verdict, 0, score)
	switch verdict {
	case trace.Inserted:
		return score, Added
	case trace.Updated:
		return score, Updated
	case trace.SameScore:
		return score, Unchanged
	case trace.NotANumber:
		return score, NotANumber
	}
	return score, Refused
}

func (s *Set) add(member []byte, score float64, flags Flags) (float64, trace.Verdict) {
	if math.IsNaN(score) {
		return score, trace.NotANumber
	}
	old := s.find(member)
	switch {
	case !old.found && flags&XX != 0:
		return score, trace.RefusedXX
	case !old.found:
		s.insert(member, score, old.hash)
		return score, trace.Inserted
	case flags&NX != 0:
		return score, trace.RefusedNX
	}
	if flags&Incr != 0 {
		if score += old.score; math.IsNaN(score) {
			return score, trace.NotANumber
		}
		if s.recorder != nil {
			s.recorder.Add(trace.Summed{Score: scoreText(score)})
		}
	}
	switch {
	case flags&GT != 0 && score <= old.score:
		return score, trace.RefusedGT
	case flags&LT != 0 && score >= old.score:
		return score, trace.RefusedLT
	case score == old.score:
		return score, trace.SameScore
	case !s.packed():
		s.indexed.order.SetScore(old.ref, score)
	default:
		s.cutPairs(old.offset, s.nextPair(old.offset), old.index, 1)
		s.insertPacked(member, score)
	}
	return score, trace.Updated
}

func (s *Set) insert(member []byte, score float64, hash uint32) {
	if s.packed() {
		switch entries := s.Len() + 1; {
		case entries > s.env.MaxListpackEntries:
			s.convert(trace.TooManyEntries, entries, entries)
		case len(member) > s.env.MaxListpackValue:
			s.convert(trace.MemberTooLong, len(member), entries)
		default:
			s.insertPacked(member, score)
			return
		}
		hash = s.indexed.dict.Hash(member)
	}
	s.indexed.enter(s.indexed.order.Insert(member, score), hash)
}

// Score is a member's score.
func (s *Set) Score(member []byte) (float64, bool) {
	if s.env.Recorder != nil {
		s.begin(&trace.Began{Operation: trace.Score}, member)
	}
	at := s.find(member)
	if s.twinReads() {
		s.onTwin(func(twin *Set) { twin.Score(member) })
	}
	s.end(at.verdict(), 0, at.score)
	return at.score, at.found
}

// Peek is Score without any side effect: it is not recorded and does no rehashing.
func (s *Set) Peek(member []byte) (float64, bool) {
	at := s.peek(member)
	return at.score, at.found
}

func (s *Set) peek(member []byte) place {
	if s.packed() {
		return s.peekPacked(member)
	}
	return s.indexed.peek(member)
}

// Rank is a member's position from 0, counted from the lowest score or in reverse from the highest.
func (s *Set) Rank(member []byte, reverse bool) (rank int, score float64, ok bool) {
	if s.env.Recorder != nil {
		s.begin(&trace.Began{Operation: trace.Rank, Reverse: reverse, FromNode: s.env.RankFromNode}, member)
	}
	at := s.find(member)
	if at.found {
		if rank = s.rankOf(at); reverse {
			rank = s.Len() - 1 - rank
		}
	}
	if s.twinReads() {
		s.onTwin(func(twin *Set) { twin.Rank(member, reverse) })
	}
	s.end(at.verdict(), rank, at.score)
	return rank, at.score, at.found
}

func (s *Set) rankOf(at place) int {
	if s.packed() {
		return at.index
	}
	return s.indexed.rank(at.ref, s.env.RankFromNode)
}

// Remove takes a member out and says whether it was there.
func (s *Set) Remove(member []byte) bool {
	if s.env.Recorder != nil {
		s.begin(&trace.Began{Operation: trace.Remove}, member)
	}
	var at place
	if !s.packed() {
		at = s.indexed.remove(member)
	} else if at = s.findPacked(member); at.found {
		s.cutPairs(at.offset, s.nextPair(at.offset), at.index, 1)
	}
	if s.twin != nil {
		s.onTwin(func(twin *Set) { twin.Remove(member) })
	}
	s.end(at.verdict(), 1, at.score)
	return at.found
}

// At is the member of a rank from 0 to Len()-1. The member is valid until any set of the Env is next used.
func (s *Set) At(rank int) (member []byte, score float64) {
	if s.env.Recorder != nil {
		s.begin(&trace.Began{Operation: trace.Pick}, nil)
	}
	if x := s.indexed; x != nil {
		n := x.nodes.At(x.order.AtRank(rank + 1).Node)
		member, score = n.Member(), n.Score
	} else {
		at := s.seekPair(rank, false)
		member, score = s.packedMember(at), s.packedScore(at)
	}
	if s.twinReads() {
		s.onTwin(func(twin *Set) { twin.At(rank) })
	}
	s.end(trace.Done, rank, score)
	return member, score
}

func (p place) verdict() trace.Verdict {
	if p.found {
		return trace.Done
	}
	return trace.Missing
}

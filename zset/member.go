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
	if s.linked != nil {
		return s.linked.find(member)
	}
	return s.findPacked(member)
}

// Add inserts a member or changes its score, and returns the score that it was to have.
func (s *Set) Add(member []byte, score float64, flags Flags) (float64, Outcome) {
	if s.env.Recorder != nil {
		s.begin(trace.Began{Operation: trace.Add, Score: scoreText(score), Increment: flags&Incr != 0}, member)
	}
	score, verdict := s.add(member, score, flags)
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
	case s.linked != nil:
		s.linked.list.SetScore(old.ref, score)
	default:
		s.cutPairs(old.offset, s.nextPair(old.offset), old.index, 1)
		s.insertPacked(member, score)
	}
	return score, trace.Updated
}

func (s *Set) insert(member []byte, score float64, hash uint32) {
	if s.linked == nil {
		switch entries := s.Len() + 1; {
		case entries > s.env.MaxListpackEntries:
			s.convert(trace.TooManyEntries, entries, entries)
		case len(member) > s.env.MaxListpackValue:
			s.convert(trace.MemberTooLong, len(member), entries)
		default:
			s.insertPacked(member, score)
			return
		}
		hash = s.linked.dict.Hash(member)
	}
	s.linked.index(s.linked.list.Insert(member, score), hash)
}

// Score is a member's score.
func (s *Set) Score(member []byte) (float64, bool) {
	if s.env.Recorder != nil {
		s.begin(trace.Began{Operation: trace.Score}, member)
	}
	at := s.find(member)
	s.end(at.verdict(), 0, at.score)
	return at.score, at.found
}

// Peek is Score without any side effect: it is not recorded and does no rehashing.
func (s *Set) Peek(member []byte) (float64, bool) {
	at := s.peek(member)
	return at.score, at.found
}

func (s *Set) peek(member []byte) place {
	if l := s.linked; l != nil {
		hash := l.dict.Hash(member)
		return l.place(l.dict.Peek(member, hash), hash)
	}
	return s.peekPacked(member)
}

// Rank is a member's position from 0, counted from the lowest score or in reverse from the highest.
func (s *Set) Rank(member []byte, reverse bool) (rank int, score float64, ok bool) {
	if s.env.Recorder != nil {
		s.begin(trace.Began{Operation: trace.Rank, Reverse: reverse, FromNode: s.env.RankFromNode}, member)
	}
	at := s.find(member)
	if at.found {
		switch {
		case s.linked == nil:
			rank = at.index
		case s.env.RankFromNode:
			rank = s.linked.list.RankFromNode(at.ref) - 1
		default:
			rank = s.linked.list.RankFromHeader(at.ref) - 1
		}
		if reverse {
			rank = s.Len() - 1 - rank
		}
	}
	s.end(at.verdict(), rank, at.score)
	return rank, at.score, at.found
}

// Remove takes a member out and says whether it was there.
func (s *Set) Remove(member []byte) bool {
	if s.env.Recorder != nil {
		s.begin(trace.Began{Operation: trace.Remove}, member)
	}
	var at place
	if l := s.linked; l != nil {
		hash := l.dict.Hash(member)
		if at = l.place(l.dict.Locate(member, hash), hash); at.found {
			l.list.Delete(at.ref)
			l.discard(at.ref)
		}
	} else if at = s.findPacked(member); at.found {
		s.cutPairs(at.offset, s.nextPair(at.offset), at.index, 1)
	}
	s.end(at.verdict(), 1, at.score)
	return at.found
}

// At is the member of a rank from 0 to Len()-1. The member is valid until any set of the Env is next used.
func (s *Set) At(rank int) (member []byte, score float64) {
	if s.env.Recorder != nil {
		s.begin(trace.Began{Operation: trace.Pick}, nil)
	}
	if l := s.linked; l != nil {
		n := l.nodes.At(l.list.AtRank(rank + 1))
		member, score = n.Member(), n.Score
	} else {
		at := s.seekPair(rank, false)
		member, score = s.packedMember(at), s.packedScore(at)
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

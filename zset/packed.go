package zset

import (
	"bytes"

	"zset-playground/zset/listpack"
	"zset-playground/zset/score"
	"zset-playground/zset/trace"
)

// In the listpack encoding each member is followed by its score, and the pairs are in order.
// A pair is addressed by its member's offset. Everything is a linear pass.

func (s *Set) nextPair(at int) int { return s.pack.Skip(at, 2) }

func (s *Set) prevPair(at int) int { return s.pack.Prev(s.pack.Prev(at)) }

// packedMember is a member to hand out. Code that only compares one brings its own scratch,
// since a visitor may be adding the member that it was handed to another set.
func (s *Set) packedMember(at int) []byte { return s.pack.At(at).Bytes(s.env.digits[:]) }

func (s *Set) packedScore(at int) float64 { return s.scoreEntry(s.pack.Next(at)) }

func (s *Set) scoreEntry(at int) float64 {
	entry := s.pack.At(at)
	if entry.IsInt {
		return float64(entry.Int)
	}
	value, _ := score.Parse(entry.Text)
	return value
}

func (s *Set) peekPacked(member []byte) place {
	at, index := s.pack.Find(member, 2)
	if at == s.pack.End() {
		return place{index: index}
	}
	return place{found: true, score: s.packedScore(at), offset: at, index: index}
}

func (s *Set) findPacked(member []byte) place {
	at := s.peekPacked(member)
	s.recordRead(trace.Read{Goal: trace.ToMember, Passed: at.index, Found: at.found})
	return at
}

// seekPair goes to the pair that has a number of pairs before it, or in reverse after it.
func (s *Set) seekPair(passed int, reverse bool) int {
	at := s.firstPair(reverse)
	if reverse {
		for range passed {
			at = s.prevPair(at)
		}
	} else {
		at = s.pack.Skip(at, 2*passed)
	}
	s.recordRead(trace.Read{Goal: trace.ToRank, Passed: passed, Found: true, Backward: reverse})
	return at
}

// noPair is the offset past either end. The header is there, so no pair is.
const noPair = 0

func (s *Set) firstPair(reverse bool) int {
	switch {
	case s.pack.End() == listpack.First:
		return noPair
	case reverse:
		return s.prevPair(s.pack.End())
	}
	return listpack.First
}

func (s *Set) stepPair(at int, reverse bool) int {
	if reverse {
		if at == listpack.First {
			return noPair
		}
		return s.prevPair(at)
	}
	if at = s.nextPair(at); at == s.pack.End() {
		return noPair
	}
	return at
}

// pairsPerGlance is how many pairs a search by score steps over between looks at a score,
// since parsing one costs far more than passing it.
const pairsPerGlance = 8

// nearScore passes pairs, of which a number lie ahead, and stops at most pairsPerGlance before the first that reaches a score.
func (s *Set) nearScore(value float64, at, ahead int, reverse bool) (near, passed int) {
	for ; passed+pairsPerGlance < ahead; passed += pairsPerGlance {
		next := at
		if reverse {
			for range pairsPerGlance {
				next = s.prevPair(next)
			}
			if s.packedScore(next) <= value {
				break
			}
		} else {
			scoreAt := s.pack.Skip(at, 2*pairsPerGlance-1)
			if s.scoreEntry(scoreAt) >= value {
				break
			}
			next = s.pack.Next(scoreAt)
		}
		at = next
	}
	return at, passed
}

// insertPacked puts a new member before the first pair that sorts after it.
func (s *Set) insertPacked(member []byte, value float64) {
	at, index, pairs := listpack.First, 0, s.Len()
	for _, stride := range [...]int{pairsPerGlance, 1} {
		for ; index+stride <= pairs; index += stride {
			var digits [20]byte
			last := s.pack.Skip(at, 2*(stride-1))
			scoreAt := s.pack.Next(last)
			if other := s.scoreEntry(scoreAt); other > value || other == value && bytes.Compare(s.pack.At(last).Bytes(digits[:]), member) > 0 {
				break
			}
			at = s.pack.Next(scoreAt)
		}
	}
	if s.recorder != nil {
		s.recordRead(trace.Read{Goal: trace.ToPlace, Passed: index, Found: at < s.pack.End(), Score: scoreText(value)})
	}
	size := len(s.pack)
	s.insertPair(at, member, value)
	s.recordSplice(index, 1, size, size-at)
}

func (s *Set) insertPair(at int, member []byte, value float64) {
	if value == 0 {
		value = 0 // an integer entry has no minus zero
	}
	var text [32]byte
	s.pack = s.pack.Insert(at, member, score.Append(text[:0], value))
}

func (s *Set) cutPairs(from, to, index, pairs int) {
	size := len(s.pack)
	s.pack = s.pack.Delete(from, to, 2*pairs)
	s.recordSplice(index, -pairs, size, size-to)
}

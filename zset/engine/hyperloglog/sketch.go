package hyperloglog

import (
	"encoding/binary"
	"slices"
)

// sketch is the string: "HYLL", an encoding, three spare bytes, the last count, and then the registers.
// Dense ones take 6 bits each, lowest first. Sparse ones are runs:
//
//	00nnnnnn           n+1 empty registers
//	01nnnnnn nnnnnnnn  the same, for a longer run
//	1rrrrrnn           n+1 registers of rank r+1
type sketch []byte

const (
	encodingAt  = 4
	countAt     = 8
	headerBytes = 16
	staleCount  = 0x80 // in the count's last byte
	denseBytes  = headerBytes + registerCount*6/8

	// The limits of the sparse form. The first is hll-sparse-max-bytes.
	sparseBytes  = 3000
	sparseRank   = 32
	shortZeroRun = 64
	rankedRun    = 4
)

func newSketch() sketch {
	s := make(sketch, headerBytes, headerBytes+2)
	copy(s, "HYLL\x01")
	return appendRun(s, 0, registerCount)
}

func (s sketch) isDense() bool { return s[encodingAt] == 0 }

// looksValid leaves the runs to be checked as they are read.
func (s sketch) looksValid() bool {
	return len(s) >= headerBytes && string(s[:encodingAt]) == "HYLL" && (s[encodingAt] == 1 || s.isDense() && len(s) == denseBytes)
}

func appendRun(runs []byte, rank byte, length int) []byte {
	switch n := length - 1; {
	case length == 0:
		return runs
	case rank > 0:
		return append(runs, 0x80|(rank-1)<<2|byte(n))
	case length > shortZeroRun:
		return append(runs, 0x40|byte(n>>8), byte(n))
	default:
		return append(runs, byte(n))
	}
}

// run reads the run at a place, and gives the place of the next.
func (s sketch) run(at int) (rank byte, length, next int) {
	switch b := s[at]; {
	case b >= 0x80:
		return b>>2&0x1f + 1, int(b&3) + 1, at + 1
	case b >= 0x40 && at+1 < len(s):
		return 0, int(b&0x3f)<<8 + int(s[at+1]) + 1, at + 2
	case b >= 0x40:
		return 0, int(b&0x3f)<<8 + 1, at + 1
	default:
		return 0, int(b) + 1, at + 1
	}
}

// group is the three bytes that a dense register shares with three others, and its shift in them.
func (s sketch) group(index int) (bytes []byte, word uint32, shift int) {
	bytes = s[headerBytes+index/4*3:][:3]
	return bytes, uint32(bytes[0]) | uint32(bytes[1])<<8 | uint32(bytes[2])<<16, index % 4 * 6
}

// mergeInto raises each register to the sketch's, and says whether the sketch is whole.
func (s sketch) mergeInto(all *registers) bool {
	if !s.isDense() {
		return s.eachRun(func(first, length int, rank byte) {
			for i := first; rank > 0 && i < first+length; i++ {
				all[i] = max(all[i], rank)
			}
		})
	}
	for from, to := s[headerBytes:], all[:]; len(from) >= 3 && len(to) >= 4; from, to = from[3:], to[4:] {
		// Four registers at once, each in a byte whose top bit then says which of the two is higher.
		word, held := uint32(from[0])|uint32(from[1])<<8|uint32(from[2])<<16, binary.LittleEndian.Uint32(to)
		word = word&0x3f | word<<2&0x3f00 | word<<4&0x3f0000 | word<<6&0x3f000000
		higher := (((word | 0x80808080) - held) >> 7 & 0x01010101) * 0xff
		binary.LittleEndian.PutUint32(to, word&higher|held&^higher)
	}
	return true
}

// eachRun visits a sparse sketch, and says whether it is whole.
func (s sketch) eachRun(visit func(first, length int, rank byte)) bool {
	index := 0
	for at := headerBytes; at < len(s); {
		rank, length, next := s.run(at)
		if index+length > registerCount {
			return false
		}
		visit(index, length, rank)
		index, at = index+length, next
	}
	return index == registerCount
}

func (s *sketch) makeDense() (whole bool) {
	all := new(registers)
	if whole = s.mergeInto(all); whole {
		*s = s.denseOf(all)
	}
	return whole
}

// denseOf has the sketch's header and other registers.
func (s sketch) denseOf(all *registers) sketch {
	dense := make(sketch, denseBytes)
	copy(dense, s[:headerBytes])
	dense[encodingAt] = 0
	for from, to := all[:], dense[headerBytes:]; len(from) >= 4 && len(to) >= 3; from, to = from[4:], to[3:] {
		to[0], to[1], to[2] = from[0]|from[1]<<6, from[1]>>2|from[2]<<4, from[2]>>4|from[3]<<2
	}
	return dense
}

func (s sketch) raiseDense(index int, rank byte) bool {
	bytes, word, shift := s.group(index)
	if byte(word>>shift&0x3f) >= rank {
		return false
	}
	word = word&^(0x3f<<shift) | uint32(rank)<<shift
	bytes[0], bytes[1], bytes[2] = byte(word), byte(word>>8), byte(word>>16)
	return true
}

// raise gives a register a rank, if that is higher than its own.
func (s *sketch) raise(index int, rank byte) (raised, whole bool) {
	if s.isDense() {
		return s.raiseDense(index, rank), true
	}
	for first, previous, at := 0, headerBytes, headerBytes; at < len(*s); {
		old, length, next := s.run(at)
		if first+length <= index {
			first, previous, at = first+length, at, next
			continue
		}
		if old >= rank {
			return false, true
		}
		var room [5]byte
		split := appendRun(appendRun(appendRun(room[:0], old, index-first), rank, 1), old, first+length-index-1)
		if growth := len(split) - (next - at); rank > sparseRank || growth > 0 && len(*s)+growth > sparseBytes {
			whole = s.makeDense()
			return whole && s.raiseDense(index, rank), whole
		}
		*s = slices.Replace(*s, at, next, split...)
		s.joinRuns(previous)
		return true, true
	}
	return false, false
}

// joinRuns makes one run of equal neighbours among the five that a split can have touched.
func (s *sketch) joinRuns(at int) {
	for range 5 {
		if at+1 >= len(*s) {
			return
		}
		rank, length, next := s.run(at)
		if rank > 0 {
			if other, more, _ := s.run(next); other == rank && length+more <= rankedRun {
				(*s)[at] += byte(more)
				*s, next = append((*s)[:next], (*s)[next+1:]...), at
			}
		}
		at = next
	}
}

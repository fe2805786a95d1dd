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
	for first := 0; first < registerCount; first += 8 {
		// Eight registers at once, each in a byte whose top bit then says which of the two is higher.
		const tops = 0x8080808080808080
		word, held := s.eight(first), binary.LittleEndian.Uint64(all[first:])
		higher := ((word | tops) - held) & tops >> 7 * 0xff
		binary.LittleEndian.PutUint64(all[first:], word&higher|held&^higher)
	}
	return true
}

// eight gives a byte to each of the dense registers from a multiple of 8 on.
func (s sketch) eight(first int) uint64 {
	word := binary.LittleEndian.Uint64(s[headerBytes-2+first>>3*6:]) >> 16
	word = word&0xffffff | word>>24<<32
	word = word&0x00000fff00000fff | word<<4&0x0fff00000fff0000
	return word&0x003f003f003f003f | word<<2&0x3f003f003f003f00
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
	for first := 0; first < registerCount; first += 8 { // undoes eight
		word := binary.LittleEndian.Uint64(all[first:])
		word = word&0x003f003f003f003f | word>>2&0x0fc00fc00fc00fc0
		word = word&0x00000fff00000fff | word>>4&0x00fff00000fff000
		word = word&0xffffff | word>>32<<24
		six := dense[headerBytes+first>>3*6:][:6]
		binary.LittleEndian.PutUint32(six, uint32(word))
		binary.LittleEndian.PutUint16(six[4:], uint16(word>>32))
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
	first, previous, at := s.seek(index)
	if at >= len(*s) {
		return false, false
	}
	old, length, next := s.run(at)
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

// seek finds the run that holds a register. It gives that run's first register, and the places of the run before and itself.
func (s sketch) seek(index int) (first, previous, at int) {
	for previous, at = headerBytes, headerBytes; at < len(s); {
		if at+8 < len(s) {
			if length, ok := shortRuns(binary.LittleEndian.Uint64(s[at:])); ok && first+length <= index {
				first, previous, at = first+length, at+7, at+8
				continue
			}
		}
		for range 8 {
			if at == len(s) {
				break
			}
			_, length, next := s.run(at)
			if first+length > index {
				return first, previous, at
			}
			first, previous, at = first+length, at, next
		}
	}
	return first, previous, at
}

// shortRuns adds up the lengths of eight runs, unless one of them takes two bytes.
func shortRuns(word uint64) (length int, ok bool) {
	const ones = 0x0101010101010101
	ranked := word >> 7 & ones
	lengths := word & (0x3f*ones ^ ranked*0x3c)
	pairs := lengths&0x00ff00ff00ff00ff + lengths>>8&0x00ff00ff00ff00ff
	return int(pairs*0x0001000100010001>>48) + 8, word>>6&ones&^ranked == 0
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

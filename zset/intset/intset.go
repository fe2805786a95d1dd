// Package intset keeps sorted integers in one block, with the same bytes as Redis.
//
// The block is the width of an integer (4 bytes), their count (4 bytes), and the integers, low byte first.
// All have the same width, so a binary search can jump to any. That width is 2, 4 or 8 bytes: the
// least that has held every integer ever added. It never narrows.
package intset

import (
	"encoding/binary"
	"slices"
)

// Intset is the block itself. Methods that change it return the new block, as append does.
type Intset []byte

// First is the offset of the first integer, and so the size of the header.
const First = 8

// New is an empty intset.
func New() Intset { return Intset{2, 0, 0, 0, 0, 0, 0, 0} }

// WidthOf is the bytes that an integer needs.
func WidthOf(n int) int {
	switch n {
	case int(int16(n)):
		return 2
	case int(int32(n)):
		return 4
	}
	return 8
}

// Width is the bytes of each integer.
func (s Intset) Width() int { return int(s[0]) }

// Len is the number of integers.
func (s Intset) Len() int { return int(binary.LittleEndian.Uint32(s[4:])) }

// At is the integer at an index, counting from the least.
func (s Intset) At(index int) int {
	switch s[0] {
	case 2:
		return int(int16(binary.LittleEndian.Uint16(s[First+2*index:])))
	case 4:
		return int(int32(binary.LittleEndian.Uint32(s[First+4*index:])))
	}
	return int(binary.LittleEndian.Uint64(s[First+8*index:]))
}

// Search gives the index at which an integer is, or would be.
func (s Intset) Search(n int) (index int, found bool) {
	for end := s.Len(); index < end; {
		middle := (index + end) >> 1
		switch there := s.At(middle); {
		case there < n:
			index = middle + 1
		case there > n:
			end = middle
		default:
			return middle, true
		}
	}
	return index, false
}

// SearchFrom is Search for an integer that is likely to be at an index or soon after it, and is not before it.
func (s Intset) SearchFrom(index, n int) (_ int, found bool) {
	for end := min(index+4, s.Len()); index < end; index++ {
		if there := s.At(index); there >= n {
			return index, there == n
		}
	}
	return s.Search(n)
}

// Widen writes every integer again, at a greater width.
func (s Intset) Widen(width int) Intset {
	wide := append(make(Intset, 0, First+(s.Len()+1)*width), s[:First]...)
	wide[0] = byte(width)
	var bytes [8]byte
	for index := range s.Len() {
		binary.LittleEndian.PutUint64(bytes[:], uint64(s.At(index)))
		wide = append(wide, bytes[:width]...)
	}
	return wide
}

// Insert puts an integer that fits the width at the index that Search gave.
func (s Intset) Insert(index, n int) Intset {
	var bytes [8]byte
	binary.LittleEndian.PutUint64(bytes[:], uint64(n))
	return slices.Insert(s, First+index*s.Width(), bytes[:s.Width()]...).withCount(1)
}

// Delete cuts out the integer at an index.
func (s Intset) Delete(index int) Intset {
	at := First + index*s.Width()
	return append(s[:at], s[at+s.Width():]...).withCount(-1)
}

func (s Intset) withCount(added int) Intset {
	binary.LittleEndian.PutUint32(s[4:], uint32(s.Len()+added))
	return s
}

// Package ziplist is the block that Redis used before the listpack, with the same bytes as Redis 6.2.
//
// The block is its size (4 bytes), the offset of its last entry (4), its count (2), the entries, and
// an end byte. Each entry starts with the size of the entry before it, in one byte or five. So an entry
// that grows can make the next one grow, and that one the next: the cascade update.
package ziplist

import (
	"encoding/binary"
	"slices"
)

// Ziplist is the block itself.
type Ziplist []byte

const (
	// First is the offset of the first entry, and so the size of the header.
	First = 10

	endByte      = 0xff
	unknownCount = 1<<16 - 1
)

// New is a ziplist of the given values.
func New(values ...[]byte) Ziplist {
	z, tail := make(Ziplist, First), First
	for _, value := range values {
		previous := len(z) - tail
		tail = len(z)
		z = appendValue(appendPrevious(z, previous, false), value)
	}
	return append(z, endByte).withHeader(tail, len(values))
}

// End is the offset after the last entry.
func (z Ziplist) End() int { return len(z) - 1 }

// Tail is the offset of the last entry, as the header records it.
func (z Ziplist) Tail() int { return int(binary.LittleEndian.Uint32(z[4:])) }

// Entries reads every entry.
func (z Ziplist) Entries() (entries []Entry) {
	for e, ok := z.At(First); ok; e, ok = z.At(e.Offset + e.Size()) {
		entries = append(entries, e)
	}
	return entries
}

// Step is the block just after one write of an insert. Until the last step, the entry
// after Index still records an old size.
type Step struct {
	Index int // the entry written: first the new one, then each whose record of its neighbour changed
	Grew  int // the bytes that the block gained: after the first step 4, 0 or -4
	Block Ziplist
}

// Insert returns a new ziplist with value before entry index, or last if index is the count,
// and the steps that led there. Each step holds a copy of the block, so it suits small lists.
func (z Ziplist) Insert(index int, value []byte) (Ziplist, []Step) {
	entries := z.Entries()
	offset, previous := First, 0
	if index > 0 {
		previous = entries[index-1].Size()
		offset = entries[index-1].Offset + previous
	}
	var steps []Step
	write := func(old int, field []byte, tail int) (grew int) {
		grew = len(field) - old
		z = slices.Concat(z[:offset], field, z[offset+old:])
		z.withHeader(tail, len(entries)+1)
		steps = append(steps, Step{index + len(steps), grew, z})
		return grew
	}
	// The tail moves with whatever is written before it.
	tailAfter := func(grew int, last bool) int {
		if last {
			return offset
		}
		return z.Tail() + grew
	}

	entry := appendValue(appendPrevious(nil, previous, false), value)
	size := write(0, entry, tailAfter(len(entry), index == len(entries)))
	for i, next := range entries[index:] {
		offset += size
		// Only the nearest field may shrink, and only if the block as a whole does not.
		mayShrink := i == 0 && size >= 4
		field := appendPrevious(nil, size, next.PreviousSize > 1 && !mayShrink)
		grew := write(next.PreviousSize, field, tailAfter(len(field)-next.PreviousSize, index+i+1 == len(entries)))
		if grew == 0 {
			break
		}
		size = next.Size() + grew
	}
	return z, steps
}

func (z Ziplist) withHeader(tail, count int) Ziplist {
	binary.LittleEndian.PutUint32(z, uint32(len(z)))
	binary.LittleEndian.PutUint32(z[4:], uint32(tail))
	binary.LittleEndian.PutUint16(z[8:], uint16(min(count, unknownCount)))
	return z
}

// Parse checks bytes from outside. Every method is safe on a ziplist that passes.
func Parse(bytes []byte) (Ziplist, bool) {
	z := Ziplist(bytes)
	if len(z) <= First || int(binary.LittleEndian.Uint32(z)) != len(z) || z[z.End()] != endByte {
		return nil, false
	}
	count, tail := 0, First
	for offset := First; offset < z.End(); count++ {
		e, ok := z.At(offset)
		if !ok || e.Previous != offset-tail {
			return nil, false
		}
		tail, offset = offset, offset+e.Size()
	}
	recorded := int(binary.LittleEndian.Uint16(z[8:]))
	if tail != z.Tail() || recorded != count && recorded != unknownCount {
		return nil, false
	}
	return z, true
}

// Package listpack keeps a list of strings in one block, with the same bytes as Redis.
//
// The block is its size (4 bytes), its count (2 bytes), the entries, and an end byte.
// An entry is an encoding, its data, and its own length written so that it reads backwards.
// No entry describes a neighbour, so a change never cascades. Entries are addressed by offset.
package listpack

import (
	"encoding/binary"
	"slices"
)

// Listpack is the block itself. Methods that change it return the new block, as append does.
type Listpack []byte

const (
	// First is the offset of the first entry, and so the size of the header.
	First = 6

	endByte      = 0xff
	unknownCount = 1<<16 - 1
)

// New is an empty listpack.
func New() Listpack { return Listpack{First + 1, 0, 0, 0, 0, 0, endByte} }

// End is the offset after the last entry.
func (l Listpack) End() int { return len(l) - 1 }

// Count is the number of entries. Past 65,534 the header cannot hold it, and they are counted.
func (l Listpack) Count() int {
	count := int(binary.LittleEndian.Uint16(l[4:]))
	if count == unknownCount {
		count = 0
		for at := First; at < l.End(); at = l.Next(at) {
			count++
		}
	}
	return count
}

// Next is the offset after the entry at an offset.
func (l Listpack) Next(at int) int {
	if size := shortSizes[l[at]]; size != 0 {
		return at + int(size)
	}
	head, data := l.Sizes(at)
	return at + head + data + backLengthSize(head+data)
}

// Prev is the offset of the entry before an offset, which must be past First.
func (l Listpack) Prev(at int) int {
	length := 0
	for shift := 0; ; shift += 7 {
		at--
		length |= int(l[at]&0x7f) << shift
		if l[at]&0x80 == 0 {
			return at - length
		}
	}
}

// Insert puts values before the entry at an offset, shifting the rest to make room.
func (l Listpack) Insert(at int, values ...[]byte) Listpack {
	var room [128]byte
	entries := room[:0]
	for _, value := range values {
		entries = appendEntry(entries, value)
	}
	return slices.Insert(l, at, entries...).withHeader(len(values))
}

// Delete cuts out the given number of entries that lie between two offsets.
func (l Listpack) Delete(from, to, entries int) Listpack {
	return append(l[:from], l[to:]...).withHeader(-entries)
}

func (l Listpack) withHeader(added int) Listpack {
	binary.LittleEndian.PutUint32(l, uint32(len(l)))
	count := int(binary.LittleEndian.Uint16(l[4:]))
	if count != unknownCount {
		count += added
	} else if added < 0 {
		count = l.Count()
	}
	binary.LittleEndian.PutUint16(l[4:], uint16(min(count, unknownCount)))
	return l
}

// Parse checks bytes from outside. Every method is safe on a listpack that passes.
func Parse(bytes []byte) (Listpack, bool) {
	l := Listpack(bytes)
	if len(l) <= First || int(binary.LittleEndian.Uint32(l)) != len(l) || l[l.End()] != endByte {
		return nil, false
	}
	count := 0
	for at := First; at < l.End(); count++ {
		if l[at] > int64Code || l[at] == str32 && at+5 > l.End() {
			return nil, false
		}
		head, data := l.Sizes(at)
		next := l.Next(at)
		var room [5]byte
		if next > l.End() || string(l[at+head+data:next]) != string(appendBackLength(room[:0], head+data)) {
			return nil, false
		}
		at = next
	}
	if count != l.Count() {
		return nil, false
	}
	return l, true
}

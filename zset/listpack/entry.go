package listpack

import (
	"encoding/binary"
	"strconv"

	"zset-playground/zset/ascii"
)

// The first byte of each encoding. Below str6 the byte is itself a 7-bit number.
const (
	str6      = 0x80
	int13     = 0xc0
	str12     = 0xe0
	str32     = 0xf0
	int16Code = 0xf1
	int64Code = 0xf4
)

// intWidths is the data bytes of the encodings from int16Code to int64Code.
var intWidths = [...]int{2, 3, 4, 8}

// shortSizes is the size of each entry that its first byte gives away, and 0 for the others.
var shortSizes = func() (sizes [256]uint8) {
	for first := range int64Code + 1 {
		if first < str12 || first > str32 {
			head, data := Listpack{byte(first)}.Sizes(0)
			sizes[first] = uint8(head + data + 1)
		}
	}
	return sizes
}()

// Entry is a value as it is stored: text that spells an integer is kept as that integer.
type Entry struct {
	Text  []byte // within the listpack
	Int   int64
	IsInt bool
}

// Bytes is the value as it was given. An integer is spelled out in scratch.
func (e Entry) Bytes(scratch []byte) []byte {
	if e.IsInt {
		return strconv.AppendInt(scratch[:0], e.Int, 10)
	}
	return e.Text
}

// Sizes is the length of the encoding and of the data of the entry at an offset.
func (l Listpack) Sizes(at int) (head, data int) {
	switch first := int(l[at]); {
	case first < str6:
		return 1, 0
	case first < int13:
		return 1, first - str6
	case first < str12:
		return 1, 1
	case first < str32:
		return 2, (first-str12)<<8 | int(l[at+1])
	case first == str32:
		return 5, int(binary.LittleEndian.Uint32(l[at+1:]))
	default:
		return 1, intWidths[first-int16Code]
	}
}

// At reads the entry at an offset.
func (l Listpack) At(at int) Entry {
	first := l[at]
	switch {
	case first < str6:
		return Entry{Int: int64(first), IsInt: true}
	case first < int13:
		return Entry{Text: l[at+1 : at+1+int(first-str6)]}
	case first < str12:
		return Entry{Int: signed(uint64(first)<<8|uint64(l[at+1]), 13), IsInt: true}
	case first <= str32:
		head, data := l.Sizes(at)
		return Entry{Text: l[at+head : at+head+data]}
	}
	width, raw := intWidths[first-int16Code], uint64(0)
	for i := width; i > 0; i-- {
		raw = raw<<8 | uint64(l[at+i])
	}
	return Entry{Int: signed(raw, width*8), IsInt: true}
}

// Encoding names the encoding of the entry at an offset.
func (l Listpack) Encoding(at int) string {
	switch first := l[at]; {
	case first < str6:
		return "uint7"
	case first < int13:
		return "str6"
	case first < str12:
		return "int13"
	case first < str32:
		return "str12"
	default:
		return [...]string{"str32", "int16", "int24", "int32", "int64"}[first-str32]
	}
}

// signed reads the low bits of raw as two's complement.
func signed(raw uint64, bits int) int64 { return int64(raw<<(64-bits)) >> (64 - bits) }

// EntrySize is the bytes that a value takes in a listpack.
func EntrySize(value []byte) int {
	var room [9]byte
	size := len(appendStringHead(room[:0], len(value))) + len(value)
	if number, ok := ascii.ParseInt(value); ok {
		size = len(appendInt(room[:0], int64(number)))
	}
	return size + backLengthSize(size)
}

func appendEntry(dst, value []byte) []byte {
	start := len(dst)
	if number, ok := ascii.ParseInt(value); ok {
		dst = appendInt(dst, int64(number))
	} else {
		dst = append(appendStringHead(dst, len(value)), value...)
	}
	return appendBackLength(dst, len(dst)-start)
}

func appendInt(dst []byte, n int64) []byte {
	if 0 <= n && n < str6 {
		return append(dst, byte(n))
	}
	if signed(uint64(n), 13) == n {
		return append(dst, int13|byte(n>>8)&0x1f, byte(n))
	}
	code := 0
	for signed(uint64(n), intWidths[code]*8) != n {
		code++
	}
	end := len(dst) + 1 + intWidths[code]
	return binary.LittleEndian.AppendUint64(append(dst, byte(int16Code+code)), uint64(n))[:end]
}

func appendStringHead(dst []byte, size int) []byte {
	switch {
	case size < 1<<6:
		return append(dst, str6|byte(size))
	case size < 1<<12:
		return append(dst, str12|byte(size>>8), byte(size))
	}
	return binary.LittleEndian.AppendUint32(append(dst, str32), uint32(size))
}

// appendBackLength writes seven bits a byte, high first. A set top bit says "more to the left".
func appendBackLength(dst []byte, length int) []byte {
	more := byte(0)
	for i := backLengthSize(length) - 1; i >= 0; i-- {
		dst = append(dst, more|byte(length>>(7*i))&0x7f)
		more = 0x80
	}
	return dst
}

func backLengthSize(length int) int {
	size := 1
	for length >= 1<<(7*size) {
		size++
	}
	return size
}

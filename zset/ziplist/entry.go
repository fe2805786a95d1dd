package ziplist

import (
	"encoding/binary"
	"strconv"

	"zset-playground/zset/ascii"
)

const (
	// longPrevious is both the first length that one byte cannot hold and the mark of the five-byte form.
	longPrevious = 254

	str14 = 0x40
	str32 = 0x80

	// The encodings from tinyZero to tinyZero+tinyMax are the numbers 0 to 12, with no data.
	tinyZero = 0xf1
	tinyMax  = 12
)

// intEncodings lists the integers that have data, narrowest first.
var intEncodings = [...]struct {
	code  byte
	width int
}{{0xfe, 1}, {0xc0, 2}, {0xf0, 3}, {0xd0, 4}, {0xe0, 8}}

// Entry is one value and where its three fields lie.
type Entry struct {
	Offset       int
	Previous     int // the size of the entry before, as this one records it
	PreviousSize int // 1 or 5
	EncodingSize int
	DataSize     int
	Value        []byte // an integer is spelled out
}

// Size is the bytes of the whole entry.
func (e Entry) Size() int { return e.PreviousSize + e.EncodingSize + e.DataSize }

// At reads the entry at an offset. It fails at the end byte and on damage.
func (z Ziplist) At(offset int) (e Entry, ok bool) {
	rest := z[offset:z.End()]
	if len(rest) < 2 || rest[0] == endByte {
		return e, false
	}
	e = Entry{Offset: offset, Previous: int(rest[0]), PreviousSize: 1, EncodingSize: 1}
	if rest[0] == longPrevious {
		if len(rest) < 6 {
			return e, false
		}
		e.Previous, e.PreviousSize = int(binary.LittleEndian.Uint32(rest[1:])), 5
	}
	rest = rest[e.PreviousSize:]

	switch first := rest[0]; {
	case first < str14:
		e.DataSize = int(first)
	case first < str32 && len(rest) >= 2:
		e.EncodingSize, e.DataSize = 2, int(binary.BigEndian.Uint16(rest))-str14<<8
	case first == str32 && len(rest) >= 5:
		e.EncodingSize, e.DataSize = 5, int(binary.BigEndian.Uint32(rest[1:]))
	default:
		number, width, ok := readInt(rest)
		e.DataSize, e.Value = width, strconv.AppendInt(nil, number, 10)
		return e, ok
	}
	if rest = rest[e.EncodingSize:]; e.DataSize > len(rest) {
		return e, false
	}
	e.Value = rest[:e.DataSize]
	return e, true
}

func readInt(encoded []byte) (number int64, width int, ok bool) {
	if tiny := encoded[0] - tinyZero; tiny <= tinyMax {
		return int64(tiny), 0, true
	}
	for _, encoding := range intEncodings {
		if width = encoding.width; encoded[0] == encoding.code && width < len(encoded) {
			var high [8]byte
			copy(high[8-width:], encoded[1:])
			return int64(binary.LittleEndian.Uint64(high[:])) >> (64 - 8*width), width, true
		}
	}
	return 0, 0, false
}

func appendPrevious(dst []byte, previous int, long bool) []byte {
	if long || previous >= longPrevious {
		return binary.LittleEndian.AppendUint32(append(dst, longPrevious), uint32(previous))
	}
	return append(dst, byte(previous))
}

func appendValue(dst, value []byte) []byte {
	if number, ok := ascii.ParseInt(value); ok {
		return appendInt(dst, int64(number))
	}
	switch size := len(value); {
	case size < 1<<6:
		dst = append(dst, byte(size))
	case size < 1<<14:
		dst = append(dst, str14|byte(size>>8), byte(size))
	default:
		dst = binary.BigEndian.AppendUint32(append(dst, str32), uint32(size))
	}
	return append(dst, value...)
}

func appendInt(dst []byte, number int64) []byte {
	if 0 <= number && number <= tinyMax {
		return append(dst, tinyZero+byte(number))
	}
	for i := 0; ; i++ {
		encoding := intEncodings[i]
		if spare := 64 - 8*encoding.width; number<<spare>>spare == number {
			end := len(dst) + 1 + encoding.width
			return binary.LittleEndian.AppendUint64(append(dst, encoding.code), uint64(number))[:end]
		}
	}
}

package lua

import (
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"strings"

	glua "github.com/yuin/gopher-lua"
)

var structLibrary = library{"pack": packStruct, "unpack": unpackStruct, "size": sizeOfStruct}

// structSizes are those of x86-64.
var structSizes = map[byte]int{
	'b': 1, 'B': 1, 'h': 2, 'H': 2, 'i': 4, 'I': 4, 'l': 8, 'L': 8, 'T': 8, 'f': 4, 'd': 8, 'x': 1, 'c': 1, 's': 0,
}

// structFormat reads a format one field at a time.
type structFormat struct {
	call
	rest      string
	bigEndian bool
	alignment int

	kind byte
	size int
}

func (c call) structFormat() *structFormat {
	return &structFormat{call: c, rest: beforeNUL(c.text(1)), alignment: 1}
}

func (f *structFormat) next() bool {
	for f.rest != "" {
		f.spend(1)
		f.kind, f.rest = f.rest[0], f.rest[1:]
		size, isField := structSizes[f.kind]
		switch f.size = size; {
		case f.kind == 'c':
			f.size = f.digits(size)
		case f.kind == 'i' || f.kind == 'I':
			if f.size = f.digits(size); f.size > 32 {
				f.fail("integral size " + strconv.Itoa(f.size) + " is larger than limit of 32")
			}
		case f.kind == '<' || f.kind == '>':
			f.bigEndian = f.kind == '>'
		case f.kind == '!':
			if f.alignment = f.digits(8); f.alignment == 0 || f.alignment&(f.alignment-1) != 0 {
				f.fail("alignment " + strconv.Itoa(f.alignment) + " is not a power of 2")
			}
		default:
			f.check(isField || f.kind == ' ', 1, "invalid format option '"+string([]byte{f.kind})+"'")
		}
		if isField {
			return true
		}
	}
	return false
}

func (f *structFormat) digits(otherwise int) int {
	digits := f.rest[:len(f.rest)-len(strings.TrimLeft(f.rest, "0123456789"))]
	if f.rest = f.rest[len(digits):]; digits == "" {
		return otherwise
	}
	n, err := strconv.ParseInt(digits, 10, 32)
	if err != nil {
		f.fail("integral size overflow")
	}
	return int(n)
}

// padding is what must come before the field at an offset.
func (f *structFormat) padding(offset int) int {
	if f.size == 0 || f.kind == 'c' {
		return 0
	}
	unit := min(f.size, f.alignment)
	return (unit - offset&(unit-1)) & (unit - 1)
}

// ordered turns a little-endian field into the format's order, or back.
func (f *structFormat) ordered(field []byte) []byte {
	if f.bigEndian {
		slices.Reverse(field)
	}
	return field
}

func packStruct(c call) int {
	var packed []byte
	for f, n := c.structFormat(), 2; f.next(); n++ {
		packed = append(packed, make([]byte, f.padding(len(packed)))...)
		var bits uint64
		switch f.kind {
		case 'x':
			n--
		case 's':
			packed = append(c.add(packed, c.text(n)), 0)
		case 'c':
			text := c.text(n)
			if c.check(len(text) >= f.size, n+1, "string too short"); f.size > 0 {
				text = text[:f.size]
			}
			packed = c.add(packed, text)
			continue
		case 'f':
			bits = uint64(math.Float32bits(float32(c.number(n))))
		case 'd':
			bits = math.Float64bits(c.number(n))
		default:
			bits = truncateUnsigned(c.number(n))
		}
		field := make([]byte, 32)
		binary.LittleEndian.PutUint64(field, bits)
		packed = c.add(packed, string(f.ordered(field[:f.size])))
	}
	return c.giveText(string(packed))
}

func unpackStruct(c call) int {
	f, packed, at := c.structFormat(), c.text(2), c.integerOr(3, 1)-1
	c.check(at >= 0, 3, "offset must be 1 or greater")
	var values []glua.LValue
	for f.next() {
		if at += f.padding(at); f.kind == 'c' && f.size == 0 {
			size, ok := 0.0, false
			if last := len(values) - 1; last >= 0 {
				size, ok = asNumber(values[last])
				values = values[:last]
			}
			if f.size = truncate(size); !ok {
				c.fail("format 'c0' needs a previous size")
			}
		}
		c.check(f.size >= 0 && f.size <= len(packed)-at, 2, "data string too short")
		switch field := packed[at : at+f.size]; f.kind {
		case 'x':
		case 'c':
			values = append(values, glua.LString(field))
		case 's':
			text, _, ends := strings.Cut(packed[at:], "\x00")
			if !ends {
				c.fail("unfinished string in data")
			}
			values, f.size = append(values, glua.LString(text)), len(text)+1
		default:
			values = append(values, c.box(f.numberIn(field)))
		}
		at += f.size
	}
	c.roomFor(len(values), "stack overflow (too many results)")
	return c.give(values...) + c.giveInt(at+1)
}

func (f *structFormat) numberIn(field string) float64 {
	var low [8]byte
	copy(low[:], f.ordered([]byte(field)))
	switch bits, spare := binary.LittleEndian.Uint64(low[:]), 64-8*min(len(field), 8); {
	case f.kind == 'f':
		return float64(math.Float32frombits(uint32(bits)))
	case f.kind == 'd':
		return math.Float64frombits(bits)
	case f.kind >= 'a':
		return float64(int64(bits) << spare >> spare)
	default:
		return float64(bits)
	}
}

func sizeOfStruct(c call) int {
	size := 0
	for f := c.structFormat(); f.next(); {
		c.check(f.kind != 's', 1, "option 's' has no fixed size")
		c.check(f.kind != 'c' || f.size > 0, 1, "option 'c0' has no fixed size")
		size += f.padding(size) + f.size
	}
	return c.giveInt(size)
}

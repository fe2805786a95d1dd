// Package bitmaps is the commands that treat a string as bits, of which bit 0 is the highest of the first byte.
package bitmaps

import (
	"encoding/binary"
	"math/bits"

	"zset-playground/zset/ascii"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/strings"
)

// Family is the name of these commands' group.
const Family core.Family = "bitmap"

// Commands are their rows of the table.
var Commands = []core.Command{
	{Name: "bitcount", Arity: -2, KeysAt: core.FirstKey, Run: bitcount, Syntax: "key [start end [BYTE|BIT]]", Complexity: core.Complexity{O: "N", Note: core.ForBytes}},
	{Name: "bitfield", Arity: -2, Flags: core.Writes | core.Grows, KeysAt: core.FirstKey, Run: bitfield, Complexity: core.Complexity{O: "1", Note: core.PerField},
		Syntax: "key [<GET encoding offset|SET encoding offset value|INCRBY encoding offset increment|OVERFLOW <WRAP|SAT|FAIL>> ...]"},
	{Name: "bitfield_ro", Arity: -2, Flags: core.Fast, KeysAt: core.FirstKey, Run: bitfield, Syntax: "key [GET encoding offset ...]", Complexity: core.Complexity{O: "1", Note: core.PerField}},
	{Name: "bitop", Arity: -4, Flags: core.Writes | core.Grows, KeysAt: core.AllButFirstKeys, Run: bitop, Syntax: "AND|OR|XOR|NOT|DIFF|DIFF1|ANDOR|ONE destination key [key ...]", Complexity: core.Complexity{O: "N", Note: core.ForBytes}},
	{Name: "bitpos", Arity: -3, KeysAt: core.FirstKey, Run: bitpos, Syntax: "key bit [start [end [BYTE|BIT]]]", Complexity: core.Complexity{O: "N", Note: core.ForBytes}},
	{Name: "getbit", Arity: 3, Flags: core.Fast, KeysAt: core.FirstKey, Run: getbit, Syntax: "key offset", Complexity: core.Complexity{O: "1"}},
	{Name: "setbit", Arity: 4, Flags: core.Writes | core.Grows, KeysAt: core.FirstKey, Run: setbit, Syntax: "key offset bit", Complexity: core.Complexity{O: "1"}},
}

// offsetArg reads a bit's place. Given a width, "#n" is the place of field n.
func offsetArg(c *core.Client, arg []byte, width int) (int, bool) {
	if width > 0 && len(arg) > 0 && arg[0] == '#' {
		arg = arg[1:]
	} else {
		width = 1
	}
	n, ok := ascii.ParseInt(arg)
	return n * width, c.Check(ok && uint(n*width) < 1<<32, "ERR bit offset is not an integer or out of range")
}

// read gives a run of bits. Those past the end are 0.
func read(text []byte, offset, width int) (value uint64) {
	for at := offset; at < offset+width; at++ {
		if value <<= 1; at/8 < len(text) {
			value |= uint64(text[at/8] >> (7 - at%8) & 1)
		}
	}
	return value
}

func write(text []byte, offset, width int, value uint64) (changed bool) {
	for at := offset + width - 1; at >= offset; at, value = at-1, value>>1 {
		if read(text, at, 1) != value&1 {
			text[at/8] ^= 0x80 >> (at % 8)
			changed = true
		}
	}
	return changed
}

func getbit(c *core.Client, args [][]byte) {
	if offset, ok := offsetArg(c, args[2], 0); ok {
		if o, ok := c.Lookup(args[1], strings.Type); ok {
			c.Out.Int(int(read(strings.Text(o), offset, 1)))
		}
	}
}

func setbit(c *core.Client, args [][]byte) {
	offset, ok := offsetArg(c, args[2], 0)
	bit, isNumber := ascii.ParseInt(args[3])
	if !ok || !c.Check(isNumber && bit&^1 == 0, "ERR bit is not an integer or out of range") {
		return
	}
	if o := strings.Open(c, args[1], offset/8+1); o != nil {
		if c.Out.Int(int(read(strings.Text(o), offset, 1))); write(strings.Text(o), offset, 1, uint64(bit)) {
			c.Updated(o)
		}
	}
}

// span is the arguments "[start [end [BYTE|BIT]]]".
type span struct{ start, end, unit int }

func spanArgs(c *core.Client, args [][]byte, unitFirst bool) (s span, ok bool) {
	s, ok = span{0, -1, 8}, c.Check(len(args) <= 3, core.ErrSyntax)
	if ok && len(args) > 0 {
		s.start, ok = c.IntArg(args[0])
	}
	if len(args) == 3 && core.Is(args[2], "bit") {
		s.unit = 1
	}
	hasUnit := len(args) < 3 || s.unit == 1 || core.Is(args[2], "byte")
	if ok && len(args) > 1 && (hasUnit || !unitFirst) {
		s.end, ok = c.IntArg(args[1])
	}
	return s, ok && c.Check(hasUnit, core.ErrSyntax)
}

// bits gives the span's first bit, and the one after its last.
func (s span) bits(text []byte) (from, to int) {
	length := 8 * len(text) / s.unit
	start, end := max(core.FromEnd(s.start, length), 0), max(core.FromEnd(s.end, length), 0)
	return min(start, length) * s.unit, (min(end, length-1) + 1) * s.unit
}

func bitcount(c *core.Client, args [][]byte) {
	if !c.Check(len(args) != 3, core.ErrSyntax) {
		return
	}
	s, ok := spanArgs(c, args[2:], false)
	if !ok {
		return
	}
	o, ok := c.Lookup(args[1], strings.Type)
	if !ok {
		return
	}
	text, count := strings.Text(o), 0
	if s.end < s.start && s.start < 0 {
		text = nil
	}
	if from, to := s.bits(text); from < to {
		// The first and last bytes may have bits outside the span.
		first, last := text[from/8], text[(to-1)/8]
		count = countOnes(text[from/8:(to+7)/8]) - bits.OnesCount8(first>>(8-from%8)) - bits.OnesCount8(last<<((to-1)%8+1))
	}
	c.Out.Int(count)
}

func countOnes(text []byte) (ones int) {
	order := binary.LittleEndian
	for ; len(text) > 64; text = text[64:] {
		ones += bits.OnesCount64(order.Uint64(text)) + bits.OnesCount64(order.Uint64(text[8:])) +
			bits.OnesCount64(order.Uint64(text[16:])) + bits.OnesCount64(order.Uint64(text[24:])) +
			bits.OnesCount64(order.Uint64(text[32:])) + bits.OnesCount64(order.Uint64(text[40:])) +
			bits.OnesCount64(order.Uint64(text[48:])) + bits.OnesCount64(order.Uint64(text[56:]))
	}
	for _, b := range text {
		ones += bits.OnesCount8(b)
	}
	return ones
}

func bitpos(c *core.Client, args [][]byte) {
	bit, ok := c.IntArg(args[2])
	if !ok || !c.Check(bit&^1 == 0, "ERR The bit argument must be 1 or 0.") {
		return
	}
	s, ok := spanArgs(c, args[3:], true)
	if !ok {
		return
	}
	o, ok := c.Lookup(args[1], strings.Type)
	if !ok {
		return
	}
	text := strings.Text(o)
	from, to := s.bits(text)
	at := from
	for at < to && read(text, at, 1) != uint64(bit) {
		if at++; at%8 == 0 {
			at += 8 * skip(text[at/8:to/8], uint64(bit-1))
		}
	}
	switch {
	case o == nil:
		c.Out.Int(-bit)
	case at < to || from < to && bit == 0 && len(args) < 5: // with no end, the string goes on in zeros
		c.Out.Int(at)
	default:
		c.Out.Int(-1)
	}
}

// skip counts the bytes of the whole blocks, at the start of a text, in which every word is the same.
func skip(text []byte, word uint64) (at int) {
	for order := binary.LittleEndian; at+32 <= len(text); at += 32 {
		block := (*[32]byte)(text[at:])
		if (order.Uint64(block[:])^word)|(order.Uint64(block[8:])^word)|(order.Uint64(block[16:])^word)|(order.Uint64(block[24:])^word) != 0 {
			break
		}
	}
	return at
}

var operations = []string{"and", "or", "xor", "not", "diff", "diff1", "andor", "one"}

func bitop(c *core.Client, args [][]byte) {
	operation, sources := core.OneOf(args[1], operations), args[3:]
	firstApart := operation == "diff" || operation == "diff1" || operation == "andor"
	if !c.Check(operation != "", core.ErrSyntax) ||
		!c.Check(operation != "not" || len(sources) == 1, "ERR BITOP NOT must be called with a single source key.") ||
		!c.Check(!firstApart || len(sources) > 1, "ERR BITOP "+ascii.Upper(operation)+" must be called with at least two source keys.") {
		return
	}
	texts, size := make([][]byte, len(sources)), 0
	for i, key := range sources {
		o, ok := c.Lookup(key, strings.Type)
		if !ok {
			return
		}
		texts[i] = strings.Text(o)
		size = max(size, len(texts[i]))
	}
	if !c.Afford(size) {
		return
	}
	result := combine(operation, texts, size)
	if c.Out.Int(size); size == 0 {
		c.Remove(args[2])
	} else {
		strings.Put(c, args[2], nil, result)
	}
}

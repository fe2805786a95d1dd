package lua

import (
	"fmt"
	"math"
	"math/bits"
	"strings"
)

var bitLibrary = library{
	"tobit":   func(c call) int { return c.giveWord(c.word(1)) },
	"bnot":    func(c call) int { return c.giveWord(^c.word(1)) },
	"bswap":   func(c call) int { return c.giveWord(bits.ReverseBytes32(c.word(1))) },
	"band":    folding(func(a, b uint32) uint32 { return a & b }),
	"bor":     folding(func(a, b uint32) uint32 { return a | b }),
	"bxor":    folding(func(a, b uint32) uint32 { return a ^ b }),
	"lshift":  shifting(func(word uint32, by int) uint32 { return word << by }),
	"rshift":  shifting(func(word uint32, by int) uint32 { return word >> by }),
	"arshift": shifting(func(word uint32, by int) uint32 { return uint32(int32(word) >> by) }),
	"rol":     shifting(bits.RotateLeft32),
	"ror":     shifting(func(word uint32, by int) uint32 { return bits.RotateLeft32(word, -by) }),
	"tohex":   toHex,
}

// word rounds as LuaBitOp does, by adding a number that leaves the whole part in the low bits.
func (c call) word(n int) uint32 { return uint32(math.Float64bits(c.number(n) + (1<<52 + 1<<51))) }

func (c call) giveWord(word uint32) int { return c.giveInt(int(int32(word))) }

func folding(combine func(a, b uint32) uint32) builtin {
	return func(c call) int {
		word := c.word(1)
		for n := 2; n <= c.count(); n++ {
			word = combine(word, c.word(n))
		}
		return c.giveWord(word)
	}
}

func shifting(shift func(word uint32, by int) uint32) builtin {
	return func(c call) int { return c.giveWord(shift(c.word(1), int(c.word(2)%32))) }
}

func toHex(c call) int {
	hex, digits := fmt.Sprintf("%08x", c.word(1)), 8
	if c.count() > 1 {
		digits = int(int32(c.word(2)))
	}
	if digits < 0 {
		hex, digits = strings.ToUpper(hex), -digits
	}
	return c.giveText(hex[8-min(digits, 8):])
}

package bitmaps

import (
	"bytes"
	"encoding/binary"
)

// gate makes a bit of two, a and b. It is the exclusive or of those among a, b and a&b whose masks are set.
type gate struct{ a, b, product uint64 }

const on = ^uint64(0)

var (
	both      = gate{product: on}
	either    = gate{on, on, on}
	unequal   = gate{a: on, b: on}
	onlyFirst = gate{a: on, product: on}
)

func (g gate) of(a, b uint64) uint64 { return a&g.a ^ b&g.b ^ a&b&g.product }

// fold passes some texts into a result, which is at least as long. They go on in zeros.
func (g gate) fold(result []byte, texts ...[]byte) []byte {
	order := binary.LittleEndian
	for _, text := range texts {
		at := 0
		for ; at+16 <= len(text); at += 16 {
			a, b := (*[16]byte)(result[at:]), (*[16]byte)(text[at:])
			order.PutUint64(a[:], g.of(order.Uint64(a[:]), order.Uint64(b[:])))
			order.PutUint64(a[8:], g.of(order.Uint64(a[8:]), order.Uint64(b[8:])))
		}
		for ; at < len(text); at++ {
			result[at] = byte(g.of(uint64(result[at]), uint64(text[at])))
		}
		if g.a == 0 {
			clear(result[at:])
		}
	}
	return result
}

func combine(operation string, texts [][]byte, size int) []byte {
	start := func(text []byte) []byte {
		padded := make([]byte, size)
		copy(padded, text)
		return padded
	}
	first, others := texts[0], texts[1:]
	switch operation {
	case "and":
		return both.fold(start(first), others...)
	case "or":
		return either.fold(start(first), others...)
	case "xor":
		return unequal.fold(start(first), others...)
	case "not":
		return unequal.fold(bytes.Repeat([]byte{0xff}, size), first)
	case "diff":
		return onlyFirst.fold(start(first), others...)
	case "diff1":
		return onlyFirst.fold(either.fold(start(nil), others...), first)
	case "andor":
		return both.fold(either.fold(start(nil), others...), first)
	}
	once, seen, again := start(first), start(first), start(nil)
	for _, text := range others {
		copy(again, seen)
		onlyFirst.fold(either.fold(once, text), both.fold(again, text))
		either.fold(seen, text)
	}
	return once
}

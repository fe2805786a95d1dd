package bitmaps_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"zset-playground/zset/engine/enginetest"
)

func TestBitsAndFields(t *testing.T) {
	enginetest.New(t).Expect(`
		SETBIT k 1 1 => 0
		BITFIELD k SET u4 4 1 GET i2 0 => [0 1]
		GET k => A
		BITCOUNT k 2 -1 BIT => 1
		BITOP NOT n k => 1
		BITPOS n 0 => 1
		BITFIELD k INCRBY u8 0 200 OVERFLOW SAT INCRBY i8 0 200 OVERFLOW FAIL INCRBY i8 0 1 => [9 127 nil]`)
}

func TestAnySpanCountsItsOwnBits(t *testing.T) {
	const size = 800
	h, random := enginetest.New(t), rand.New(rand.NewPCG(1, 2))
	var before [size + 1]int // the ones before each bit
	for at := range size {
		bit := random.IntN(2)
		h.Expect(fmt.Sprintf("SETBIT k %d %d => 0", at, bit))
		before[at+1] = before[at] + bit
	}
	for range 2000 {
		first := random.IntN(size)
		last := first + random.IntN(min(size-first, 1<<random.IntN(11)))
		h.Expect(fmt.Sprintf("BITCOUNT k %d %d BIT => %d", first, last, before[last+1]-before[first]))
	}
}

func TestAFarBitIsRefusedAndMakesNoKey(t *testing.T) {
	enginetest.New(t).Expect(`
		SETBIT k 4294967295 1 => ERR string exceeds this engine's limit of 64 MiB
		CONFIG SET maxmemory 1mb
		BITFIELD k SET u8 #2000000 1 => OOM command not allowed when used memory > 'maxmemory'.
		GETBIT k 4294967295 => 0
		EXISTS k => 0`)
}

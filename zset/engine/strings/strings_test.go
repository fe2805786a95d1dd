package strings_test

import (
	"strings"
	"testing"

	"zset-playground/zset/engine"
	"zset-playground/zset/engine/enginetest"
)

func TestSetOptionsAndLifetimes(t *testing.T) {
	h := enginetest.New(t)
	h.Expect(`
		SET lock a NX PX 500 => OK
		SET lock b NX GET => a
		SET lock c XX KEEPTTL => OK
		APPEND lock d => 2
		PTTL lock => 500
		SET lock c EX 1 PX 1 => ERR syntax error
		SET lock c EX 9223372036854775 => ERR invalid expire time in 'set' command
		SETEX n 1 41 => OK
		INCR n => 42
		GETEX n PX 2000 => 42
		SET past x PXAT 1 => OK
		EXISTS past => 0`)
	h.Clock += 501
	h.Expect(`
		MGET lock n => [nil 42]
		GETSET n 1 => 42
		TTL n => -1`)
}

func TestStringEncodings(t *testing.T) {
	enginetest.New(t).Expect(`
		MSET n 12 k ` + strings.Repeat("x", 40) + `
		OBJECT ENCODING k => embstr
		RENAME k kk
		RENAME kk k
		OBJECT ENCODING k => raw
		OBJECT ENCODING n => int
		APPEND n 3
		OBJECT ENCODING n => raw
		INCR n => 124
		OBJECT ENCODING n => int
		INCRBYFLOAT n 1 => 125
		OBJECT ENCODING n => embstr`)
}

func TestHugeStringsAreRefusedAndChangeNothing(t *testing.T) {
	enginetest.NewWith(t, engine.Options{MaxMemory: 1 << 20}).Expect(`
		SETRANGE k 9223372036854775807 x => ERR string exceeds maximum allowed size (proto-max-bulk-len)
		SETRANGE k 500000000 x => ERR string exceeds this engine's limit of 64 MiB
		SETRANGE k 2000000 x => ` + engine.ErrOutOfMemory + `
		EXISTS k => 0
		SETRANGE k 20000 x => 20001
		LCS k k => ERR Insufficient memory, transient memory for LCS exceeds proto-max-bulk-len`)
}

func TestLongestCommonSubsequence(t *testing.T) {
	enginetest.New(t).Expect(`
		MSET a skiplists b splitlist
		LCS a b => splits
		LCS a b LEN => 6
		LCS a b IDX MINMATCHLEN 2 WITHMATCHLEN => [matches [[[3 5] [1 3] 3]] len 6]`)
}

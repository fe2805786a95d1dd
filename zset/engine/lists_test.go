package engine

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestListEdits(t *testing.T) {
	for _, limit := range []string{"-2", "2"} {
		newHarness(t).expect(`
			CONFIG SET list-max-listpack-size ` + limit + `
			RPUSH l a b c b a => 5
			LINSERT l AFTER b x => 6
			LPOS l b RANK -1 COUNT 0 => [4 1]
			LREM l -1 a => 1
			LSET l -1 z => OK
			LMOVE l l RIGHT LEFT => z
			LRANGE l 0 -1 => [z a b x c]
			LTRIM l 1 -2 => OK
			RPOP l 9 => [x b a]
			EXISTS l => 0`)
	}
}

func TestAPushRunsDownAChainOfWaiters(t *testing.T) {
	h := newHarness(t)
	mover, first, second := h.client(), h.client(), h.client()
	mover.do("BLMOVE in out LEFT RIGHT 0")
	first.do("BLPOP other out 0")
	second.do("BRPOP out 0")
	h.expect("RPUSH in a b => 2\nLRANGE in 0 -1 => [b]")
	assert.Equal(t, []string{"a", "[out a]", ""}, []string{mover.received(), first.received(), second.received()})
}

// BenchmarkFamilies runs commands on small and large values. In each line, # is a number that cycles.
func BenchmarkFamilies(b *testing.B) {
	for name, size := range map[string]int{"100": 100, "200000": 200_000} {
		h := newHarness(b)
		members := numbered("member:", size)
		h.expect("SADD s" + members + "\nSADD t" + members + "\nRPUSH l" + members + "\nHSET h" + strings.ReplaceAll(members, " m", " 1 m")[2:] + " 1")
		for _, lines := range []string{
			"SET k# value", "GET k#", "INCR n", "INCRBYFLOAT f 0.1", "APPEND a x", "HSET h member:# 5", "HGET h member:#", "HINCRBY h f 1",
			"SISMEMBER s member:#", "SREM s member:#;SADD s member:#", "SRANDMEMBER s", "SRANDMEMBER s 10", "SINTERSTORE d s t", "SUNIONSTORE d s t",
			"LPUSH l member:#;RPOP l", "RPUSH l member:#;LPOP l", "LINDEX l 50", "LRANGE l 0 9", "LREM l 0 none",
		} {
			var commands [][][]byte
			for number := range strings.FieldsSeq(numbered("", 100)) {
				for line := range strings.SplitSeq(strings.ReplaceAll(lines, "#", number), ";") {
					commands = append(commands, splitArgs(b, line))
				}
			}
			b.Run(name+"/"+lines, func(b *testing.B) {
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					h.c.Do(commands[i%len(commands)])
				}
			})
		}
	}
}

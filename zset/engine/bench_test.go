package engine_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"zset-playground/zset/engine"
	"zset-playground/zset/engine/enginetest"
	"zset-playground/zset/resp"
)

// In these lines # counts up to the size, and % stands for a random number below the size.
var benchmarks = []struct {
	family, fill string
	rounds       []string
}{
	{"sorted-set", "ZADD k # member:#", []string{
		"ZADD k % member:%", "ZADD k %.37 member:%", "ZINCRBY k 1 member:%", "ZSCORE k member:%", "ZRANK k member:%",
		"ZRANGE k % +inf BYSCORE LIMIT 0 10 WITHSCORES", "ZRANGE k 40 49", "ZRANGE k -inf +inf BYSCORE LIMIT % 1", "ZCOUNT k % +inf",
		"ZADD k % new; ZREM k new", "ZADD k -1 low; ZPOPMIN k", "ZRANDMEMBER k 5", "ZSCAN k %",
		"ZRANGE k 0 -1 WITHSCORES", "ZUNIONSTORE d 2 k k WEIGHTS 1 2", "ZINTERSTORE d 2 k k", "ZRANGESTORE d k 0 -1",
		"COPY k d; ZREMRANGEBYRANK d 0 -1", "DUMP k",
	}},
	{"string", "SET key:# value", []string{"GET key:%", "SET key:% other", "INCR counter"}},
	{"hash", "HSET k field:# value", []string{"HGET k field:%", "HSET k field:% other", "HGETALL k"}},
	{"list", "RPUSH k item:#", []string{"LPUSH k a; RPOP k", "RPUSH k a; LPOP k", "LINDEX k %", "LRANGE k 40 49"}},
	{"set", "SADD k member:#", []string{"SISMEMBER k member:%", "SADD k new; SREM k new", "SINTER k k"}},
	{"generic", "ZADD key:# 1 a", []string{
		"EXISTS key:%", "PEXPIRE key:% 1%", "ZADD new 1 a; DEL new", "SCAN %", "RANDOMKEY", "KEYS *7", "MULTI; ZCARD key:%; EXEC",
	}},
}

func BenchmarkCommands(b *testing.B) {
	for _, suite := range benchmarks {
		for _, size := range []int{100, 10_000, 1_000_000} {
			b.Run(suite.family+"/"+strconv.Itoa(size), func(b *testing.B) {
				h := enginetest.New(b)
				for i := range size {
					h.C.Do(enginetest.SplitArgs(b, strings.ReplaceAll(suite.fill, "#", strconv.Itoa(i))))
				}
				for _, round := range suite.rounds {
					b.Run(round, func(b *testing.B) { benchmarkRound(b, h.C, round, size) })
				}
			})
		}
	}
}

func benchmarkRound(b *testing.B, c *engine.Client, round string, size int) {
	random, lines := rand.New(rand.NewPCG(1, 2)), strings.Split(round, "; ")
	var script [][][]byte
	for range min(max(size/4, 1000), 1<<16) {
		for _, line := range lines {
			for strings.Contains(line, "%") {
				line = strings.Replace(line, "%", strconv.Itoa(random.IntN(size)), 1)
			}
			script = append(script, enginetest.SplitArgs(b, line))
		}
	}
	b.ReportAllocs()
	for at := 0; b.Loop(); at = (at + len(lines)) % len(script) {
		for _, args := range script[at : at+len(lines)] {
			if reply := c.Do(args); reply[0] == '-' {
				b.Fatal(string(reply))
			}
		}
	}
}

func BenchmarkPipeline(b *testing.B) {
	var stream []byte
	for i := range 1000 {
		stream = resp.AppendCommand(stream, enginetest.SplitArgs(b, "ZSCORE k member:"+strconv.Itoa(i))...)
	}
	h := enginetest.New(b)
	h.FillSorted("k", 1000)
	b.ReportAllocs()
	for b.Loop() {
		h.C.Feed(stream)
		h.Sent = h.Sent[:0]
	}
}

// BenchmarkFamilies runs commands on small and large values. In each line, # is a number that cycles.
func BenchmarkFamilies(b *testing.B) {
	for name, size := range map[string]int{"100": 100, "200000": 200_000} {
		h := enginetest.New(b)
		members := enginetest.Numbered("member:", size)
		h.Expect("SADD s" + members + "\nSADD t" + members + "\nRPUSH l" + members + "\nHSET h" + strings.ReplaceAll(members, " m", " 1 m")[2:] + " 1")
		for _, lines := range []string{
			"SET k# value", "GET k#", "INCR n", "INCRBYFLOAT f 0.1", "APPEND a x", "HSET h member:# 5", "HGET h member:#", "HINCRBY h f 1",
			"SISMEMBER s member:#", "SREM s member:#;SADD s member:#", "SRANDMEMBER s", "SRANDMEMBER s 10", "SINTERSTORE d s t", "SUNIONSTORE d s t",
			"LPUSH l member:#;RPOP l", "RPUSH l member:#;LPOP l", "LINDEX l 50", "LRANGE l 0 9", "LREM l 0 none",
		} {
			var commands [][][]byte
			for number := range strings.FieldsSeq(enginetest.Numbered("", 100)) {
				for line := range strings.SplitSeq(strings.ReplaceAll(lines, "#", number), ";") {
					commands = append(commands, enginetest.SplitArgs(b, line))
				}
			}
			b.Run(name+"/"+lines, func(b *testing.B) {
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					h.C.Do(commands[i%len(commands)])
				}
			})
		}
	}
}

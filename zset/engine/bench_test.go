package engine

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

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
				h := newHarness(b)
				for i := range size {
					h.c.Do(splitArgs(b, strings.ReplaceAll(suite.fill, "#", strconv.Itoa(i))))
				}
				for _, round := range suite.rounds {
					b.Run(round, func(b *testing.B) { benchmarkRound(b, h.c, round, size) })
				}
			})
		}
	}
}

func benchmarkRound(b *testing.B, c *Client, round string, size int) {
	random, lines := rand.New(rand.NewPCG(1, 2)), strings.Split(round, "; ")
	var script [][][]byte
	for range min(max(size/4, 1000), 1<<16) {
		for _, line := range lines {
			for strings.Contains(line, "%") {
				line = strings.Replace(line, "%", strconv.Itoa(random.IntN(size)), 1)
			}
			script = append(script, splitArgs(b, line))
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
		stream = resp.AppendCommand(stream, splitArgs(b, "ZSCORE k member:"+strconv.Itoa(i))...)
	}
	h := newHarness(b)
	h.fillSorted("k", 1000)
	b.ReportAllocs()
	for b.Loop() {
		h.c.Feed(stream)
		h.sent = h.sent[:0]
	}
}

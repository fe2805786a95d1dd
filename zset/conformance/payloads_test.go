//go:build conformance

package conformance

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine"
)

type doer func(args ...string) string

func newEngine() doer {
	client := engine.New(engine.Options{Now: func() int64 { return engineClock }}).NewClient(nil)
	return func(args ...string) string { return string(client.Do(toBytes(args))) }
}

// anyZadd fills key "z" with members that reach every encoding of a listpack, a ziplist and a payload.
func anyZadd(g *generator) []string {
	args := []string{"ZADD", "z"}
	longest := []int{10, 60, 300, 20_000}[g.IntN(4)]
	for range 1 + g.IntN([]int{5, 100, 400}[g.IntN(3)]) {
		member := g.pick(g.member(), strconv.Itoa(g.Int()>>g.IntN(63)), strconv.Itoa(-g.Int()>>g.IntN(63)),
			g.letters(g.pick("a", "ab", "abcdefghijklmnopqrstuvwxyz"), g.IntN(1+g.IntN(longest))))
		// Redis 6 refuses these two.
		args = append(args, strings.NewReplacer("10e308", "1", "1e-342", "1").Replace(g.score()), member)
	}
	return args
}

func TestPayloadsTravelBothWays(t *testing.T) {
	ours, theirs := newEngine(), doer(startRedis(t).connect().do)
	for round := range uint64(600) {
		g := newGenerator(*seed, round)
		add, compress := anyZadd(g), g.pick("yes", "no")
		limits := []string{"CONFIG", "SET", "rdbcompression", compress, "zset-max-listpack-value", g.pick("64", "100000")}
		later := []string{"CONFIG", "SET", "zset-max-listpack-entries", g.pick("128", "128", "3", "1000"), "zset-max-listpack-value", g.pick("5", "64", "100000")}
		var payloads []string
		for _, do := range []doer{theirs, ours} {
			do("FLUSHALL")
			do(limits...)
			do(add...)
			payloads = append(payloads, string(parse(do("DUMP", "z")).Text))
			do(later...)
		}
		if compress == "no" {
			require.Equal(t, payloads[0], payloads[1], "round %d", round)
		}
		require.Equal(t, "+OK\r\n", ours("RESTORE", "copy", "0", payloads[0]), "round %d", round)
		require.Equal(t, "+OK\r\n", theirs("RESTORE", "copy", "0", payloads[1]), "round %d", round)
		requireSameCopy(t, ours, theirs)
	}
}

func TestPayloadsOfRedis6(t *testing.T) {
	ours, theirs, old := newEngine(), doer(startRedis(t).connect().do), startRedis6(t).connect()
	for round := range uint64(300) {
		g := newGenerator(*seed, round)
		old.do("FLUSHALL")
		old.do("CONFIG", "SET", "zset-max-ziplist-value", g.pick("64", "100000"))
		old.do(anyZadd(g)...)
		payload := string(parse(old.do("DUMP", "z")).Text)
		require.Equal(t, "+OK\r\n", ours("RESTORE", "copy", "0", payload, "REPLACE"), "round %d", round)
		require.Equal(t, "+OK\r\n", theirs("RESTORE", "copy", "0", payload, "REPLACE"), "round %d", round)
		requireSameCopy(t, ours, theirs)
	}
}

func requireSameCopy(t *testing.T, ours, theirs doer) {
	t.Helper()
	for _, line := range []string{"OBJECT ENCODING copy", "ZRANGE copy 0 -1 WITHSCORES", "CONFIG SET rdbcompression no", "DUMP copy"} {
		args := strings.Fields(line)
		if a, b := ours(args...), theirs(args...); a != b {
			t.Fatal(&difference{line, a, b})
		}
	}
}

func TestMemoryUsageIsWithinATenth(t *testing.T) {
	ours, theirs := newEngine(), doer(startRedis(t).connect().do)
	for _, format := range []string{"%d", "player:%d", "玩家%08d", "%040d", "%0100d", "%0300d"} {
		for _, size := range []int{1, 2, 5, 30, 128, 129, 200, 600, 1100, 5000, 70_000} {
			usage := func(do doer) int {
				do("FLUSHALL")
				for first := 0; first < size; first += 50 {
					args := []string{"ZADD", "board"}
					for i := first; i < min(first+50, size); i++ {
						args = append(args, strconv.FormatFloat(float64(i*7919%10007)/4, 'f', -1, 64), fmt.Sprintf(format, i))
					}
					do(args...)
				}
				return parse(do("MEMORY", "USAGE", "board", "SAMPLES", "0")).Int
			}
			assert.InEpsilon(t, usage(theirs), usage(ours), 0.1, "%d members like %s", size, format)
		}
	}
}

//go:build conformance

package conformance

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/zset/score"
)

// anyDouble draws from the shapes that scores have, and from all bit patterns.
func anyDouble(random *rand.Rand) float64 {
	switch random.IntN(6) {
	case 0:
		return float64(random.IntN(10_000_000)) / math.Pow10(random.IntN(9))
	case 1:
		return random.NormFloat64() * math.Pow10(random.IntN(50)-22)
	case 2:
		return float64(random.Int64() >> random.IntN(63))
	case 3:
		return math.Float64frombits(random.Uint64N(2046)<<52 + random.Uint64N(3)) // at a power of two
	case 4:
		value, _ := strconv.ParseFloat(fmt.Sprintf("%de%d", random.IntN(1000), random.IntN(620)-320), 64)
		return value
	}
	return -math.Float64frombits(random.Uint64N(math.Float64bits(math.Inf(1))))
}

func TestScoresPrintAlike(t *testing.T) {
	redis, random := startRedis(t).connect(), rand.New(rand.NewPCG(*seed, 0))
	redis.do("CONFIG", "SET", "zset-max-listpack-entries", "0")
	const batches, batch = 6000, 500
	for round := range batches {
		values, add, ask := make([]float64, batch), []string{"ZADD", "z"}, []string{"ZMSCORE", "z"}
		for i := range values {
			values[i] = anyDouble(random)
			add = append(add, strconv.FormatFloat(values[i], 'e', -1, 64), strconv.Itoa(i))
			ask = append(ask, strconv.Itoa(i))
		}
		redis.do("DEL", "z")
		redis.do(add...)
		printed := parse(redis.do(ask...)).Items
		require.Len(t, printed, batch)
		for i, value := range values {
			if ours := string(score.Append(nil, value)); ours != string(printed[i].Text) {
				t.Fatalf("%b: ours %s, Redis %s", value, ours, printed[i].Text)
			}
		}
		if round%10 == 0 {
			scanned := leaves(parse(redis.do("ZSCAN", "z", "0", "COUNT", "10000")).Items[1])
			require.Len(t, scanned, 2*batch)
			for ; len(scanned) > 0; scanned = scanned[2:] {
				i, _ := strconv.Atoi(scanned[0])
				require.Equal(t, scanned[1], string(score.Append17(nil, values[i])))
			}
		}
	}
	t.Logf("%d scores", batches*batch)
}

// anyNumeral is text that is a number or nearly one, with exponents around edge and -edge.
func anyNumeral(g *generator, edge int) string {
	digits := func() string { return g.letters(g.pick("0123456789", "0123456789", "09", "0"), g.IntN(g.IntN(24)+1)) }
	exponent := g.pick("", "+", "-", "-") + strconv.Itoa(g.IntN(2)*(edge-40)+g.IntN(90))
	switch g.IntN(8) {
	case 0:
		return g.letters("0011.eEpx+-- (\x00\tinfa", g.IntN(6))
	case 1:
		return g.pick("0x", "-0X") + g.letters("0189abcdeF", g.IntN(20)) + g.pick("", ".") + digits() +
			g.pick("", "p"+exponent, "p"+g.pick("", "-")+strconv.Itoa(edge*3322/1000+g.IntN(160)-80))
	}
	return g.pick("", "", "-", "+") + digits() + g.pick("", ".", ".") + digits() + g.pick("", "e"+exponent)
}

func TestNumbersParseAlike(t *testing.T) {
	redis := startRedis(t)
	for session := range uint64(50) {
		g := newGenerator(*seed, session)
		steps := []step{{0, strings.Fields("CONFIG SET zset-max-listpack-entries 0")}, {0, strings.Fields("ZADD line -inf a -1 b 0 c 1 d inf e")}}
		for i := range 1000 {
			text, key := anyNumeral(g, 308), strconv.Itoa(i/2)
			steps = append(steps,
				step{0, []string{"ZINCRBY", "z", text, strconv.Itoa(i)}},
				step{0, []string{"ZCOUNT", "line", text, "inf"}},
				step{0, []string{"INCRBYFLOAT", key, anyNumeral(g, []int{40, 40, 40, 4932}[i%4])}},
			)
		}
		requireAgreement(t, redis, steps)
	}
}

func TestPatternsMatchAlike(t *testing.T) {
	redis := startRedis(t)
	const alphabet = "aabbc-]^[\\*?\xe4\x00"
	for session := range uint64(50) {
		g := newGenerator(*seed, session)
		add := []string{"ZADD", "z", "0", strings.Repeat("a", 1100)}
		for range 100 {
			add = append(add, "0", g.letters(alphabet, g.IntN(5)))
		}
		steps := []step{{0, strings.Fields("CONFIG SET zset-max-listpack-value 2000")}, {0, add}}
		for i := range 500 {
			pattern := g.letters(alphabet+"***?[[]", g.IntN(9))
			if i < 6 {
				pattern = strings.Repeat("*a", 999+i/2) + "*"[:i%2]
			}
			steps = append(steps, step{0, []string{"ZSCAN", "z", "0", "MATCH", pattern}})
		}
		requireAgreement(t, redis, steps)
	}
}

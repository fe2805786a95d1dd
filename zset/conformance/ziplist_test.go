//go:build conformance

package conformance

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/zset/ziplist"
)

func TestZiplistBytesAreThoseOfRedis6(t *testing.T) {
	redis := startRedis6(t).connect()
	redis.do("CONFIG", "SET", "rdbcompression", "no")
	redis.do("CONFIG", "SET", "list-max-ziplist-size", "-5")
	var recorded []byte
	cascades := 0
	for round := range uint64(1000) {
		g, z := newGenerator(*seed, round), ziplist.New()
		redis.do("DEL", "l")
		line := ""
		for count := range 12 {
			value := g.pick(strconv.Itoa(g.IntN(20)), strconv.Itoa(int(g.Uint64())>>g.IntN(64)))
			short := value
			if !g.oneIn(4) {
				length := []int{1, 63, 246, 247, 248, 249, 250, 250, 250, 254}[g.IntN(10)] + g.IntN(2)
				if round > 10 && count == 5 && g.oneIn(4) {
					length = 16383 + g.IntN(2)
				}
				value, short = strings.Repeat("x", length), "*"+strconv.Itoa(length)
			}
			index, entries := g.IntN(count+1), z.Entries()
			// LINSERT goes by value, so it can reach only the first of equals.
			for i := index - 1; index < count && i >= 0; i-- {
				if string(entries[i].Value) == string(entries[index].Value) {
					index = i
				}
			}
			if index == count {
				redis.do("RPUSH", "l", value)
			} else {
				redis.do("LINSERT", "l", "BEFORE", string(entries[index].Value), value)
			}
			var steps []ziplist.Step
			if z, steps = z.Insert(index, []byte(value)); len(steps) > 3 {
				cascades++
			}
			line += fmt.Sprintf("%d:%s ", index, short)
			payload := parse(redis.do("DUMP", "l")).Text
			block := payload[max(len(payload)-10-len(z), 0) : len(payload)-10]
			require.Equal(t, block, []byte(z), line)
			if count == 11 && round < 10 {
				recorded = fmt.Appendf(recorded, "%s%x\n", line, block)
			}
		}
	}
	require.Greater(t, cascades, 100)
	if *update {
		require.NoError(t, os.WriteFile("../ziplist/testdata/recorded.txt", recorded, 0o644))
	}
}

package sortedsets_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine/enginetest"
	"zset-playground/zset/node"
	"zset-playground/zset/resp"
)

func TestAPipelineOnALargeSetAnswersAsItsCommandsDoOneByOne(t *testing.T) {
	const size = node.Cached + 1000
	random := rand.New(rand.NewPCG(1, 0))
	one := func(words ...string) string { return words[random.IntN(len(words))] }
	piped, single := enginetest.New(t), enginetest.New(t)
	piped.FillSorted("k", size)
	single.FillSorted("k", size)
	var stream []byte
	var expected strings.Builder
	for range 6000 {
		line := one("ZRANGE", "zrange", "ZADD", "ZINCRBY", "ZREM", "ZRANK", "ZSCORE", "ZCARD", "NOSUCH") + one(" k", " k", " k", " other", "")
		number := random.IntN(size + 20)
		for range random.IntN(4) {
			number += random.IntN(30) - 5
			line += " " + one(strconv.Itoa(number), strconv.Itoa(number), "member:"+strconv.Itoa(number), "-9223372036854775808", `""`)
		}
		if random.IntN(8) == 0 {
			stream = append(stream, line+"\r\n"...)
		} else {
			stream = resp.AppendCommand(stream, enginetest.SplitArgs(t, line)...)
		}
		expected.WriteString(single.Do(line))
	}
	for len(stream) > 0 {
		cut := min(1+random.IntN(3000), len(stream))
		require.True(t, piped.C.Feed(stream[:cut]))
		stream = stream[cut:]
	}
	require.True(t, expected.String() == string(piped.Sent))
	require.Contains(t, piped.Show("OBJECT ENCODING k"), "skiplist")
	require.True(t, single.Do("ZSCAN k 0 COUNT 99") == piped.Do("ZSCAN k 0 COUNT 99"))
}

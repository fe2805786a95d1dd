package read_test

import (
	"bytes"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"zset-playground/zset/cli/clitest"
	"zset-playground/zset/cli/read"
	"zset-playground/zset/engine"
	"zset-playground/zset/resp"
)

func TestTheNameOfACommandNeedsNoQuotes(t *testing.T) {
	for _, command := range engine.Commands() {
		require.Equal(t, command.Name, read.Join([][]byte{[]byte(command.Name)}))
	}
}

func FuzzJoinReadsBack(f *testing.F) {
	for _, seed := range []string{"ZADD|k|1|a b", "3|PING", "redis|x>", "OK", "#|//|a", "GET|k|->|x", "```", "$|redis-cli", "x|“a”|<now>|\xff|a```", "|", ":fill|k",
		"ZREM|k|a|--|keep|b", "DEL|rank|可以删除整个集合。", "RPUSH|l|it|deletes|the|end.", "ZADD|k|1|a;", "SADD|s|a|SCARD|s", "SADD|key|member|[member|...]",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, joined []byte) {
		args := bytes.Split(append([]byte{}, joined...), []byte("|"))
		exported := read.AppendExported(nil, args)
		for _, text := range []string{read.Join(args), string(exported)} {
			require.True(t, utf8.ValidString(text))
			var saved read.Line
			saved.ReadExact([]byte(text))
			require.Equal(t, args, saved.Args, text)
			if engine.Lookup(args[0]) == nil {
				continue
			}
			require.Equal(t, args, clitest.ReadAll(t, text)[0].Args, text)
			script := clitest.ReadAll(t, "PING\n"+text+"\nPING")
			require.Len(t, script, 3, text)
			require.Equal(t, args, script[1].Args, text)
		}
		byRedis, ok := resp.SplitInline(exported)
		require.True(t, ok)
		require.Equal(t, args, byRedis[len(byRedis)-len(args):])
	})
}

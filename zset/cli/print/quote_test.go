package print_test

import (
	"bytes"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/cli/clitest"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/resp"
)

func TestQuoteAndLabel(t *testing.T) {
	for _, c := range []struct{ arg, quoted, label string }{
		{"ana", "ana", "ana"},
		{"张三", "张三", "张三"},
		{"(1.5", "(1.5", "(1.5"},
		{"", `""`, `""`},
		{`""`, `"\"\""`, `"\"\""`},
		{"a b", `"a b"`, "a b"},
		{"a ", `"a "`, `"a "`},
		{`say "hi"`, `"say \"hi\""`, `say "hi"`},
		{"it's", `"it's"`, "it's"},
		{`a\n`, `"a\\n"`, `a\\n`},
		{"a\n\x00\xff", `"a\n\x00\xff"`, `a\n\x00\xff`},
		{"#", `"#"`, "#"},
		{"<now>", `"<now>"`, "<now>"},
		{"“a”", `"“a”"`, "“a”"},
		{"</script>", "</script>", "</script>"},
		{"a\u202eb", `"a\xe2\x80\xaeb"`, `a\xe2\x80\xaeb`},
		{"a\u200db", `"a\xe2\x80\x8db"`, `a\xe2\x80\x8db`},
		{"\u3164", `"\xe3\x85\xa4"`, `\xe3\x85\xa4`},
		{"a\u00a0", `"a\xc2\xa0"`, `a\xc2\xa0`},
		{"a\ufe0f", `"a\xef\xb8\x8f"`, `a\xef\xb8\x8f`},
		{"👨‍👩‍👧❤️‍🔥1️⃣", "👨‍👩‍👧❤️‍🔥1️⃣", "👨‍👩‍👧❤️‍🔥1️⃣"},
	} {
		assert.Equal(t, c.quoted, print.Quote(c.arg))
		assert.Equal(t, c.label, print.Label(c.arg))
	}
}

func FuzzJoinReadsBack(f *testing.F) {
	for _, seed := range []string{"ZADD|k|1|a b", "3|PING", "redis|x>", "OK", "#|//|a", "GET|k|->|x", "```", "$|redis-cli", "x|“a”|<now>|\xff|a```", "|", ":fill|k"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, joined []byte) {
		args := bytes.Split(append([]byte{}, joined...), []byte("|"))
		exported := print.AppendExported(nil, args)
		for _, text := range []string{print.Join(args), string(exported)} {
			require.True(t, utf8.ValidString(text))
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

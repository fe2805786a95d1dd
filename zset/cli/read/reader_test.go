package read_test

import (
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/cli/advise"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/clitest"
	"zset-playground/zset/cli/complete"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/read"
	"zset-playground/zset/cli/table"
	"zset-playground/zset/resp"
)

func TestPastedFormsReadAsCleanText(t *testing.T) {
	for _, text := range []string{
		"ZADD k 1 a", "  ZADD\tk  1 a \n", "\n\n \t\nZADD k 1 a\r\n\r\n", "\rZADD k 1 a\r", "\ufeffZADD k 1 a", "ZADD k 1 a\n\x1a",
		"redis> ZADD k 1 a", "> ZADD k 1 a", ">ZADD k 1 a", "127.0.0.1:6379> ZADD k 1 a", "localhost:6379[2]> ZADD k 1 a",
		"127.0.0.1:6379(TX)> ZADD k 1 a", "127.0.0.1:6379[3](TX)> ZADD k 1 a", "[::1]:6379> ZADD k 1 a", "redis 127.0.0.1:6379> ZADD k 1 a",
		"redis /tmp/r.sock> ZADD k 1 a", "my-cache.example:6380> ZADD k 1 a", "not connected> ZADD k 1 a", "redis＞ ZADD k 1 a",
		"redis>\u00a0ZADD k 1 a", "\ufeffredis> ZADD k 1 a",
		"$ redis-cli ZADD k 1 a", "redis-cli ZADD k 1 a", "$ redis-cli -h db -p 6380 --raw -3 ZADD k 1 a", "% ./src/redis-cli ZADD k 1 a",
		"ana@box:~$ redis-cli ZADD k 1 a", "[root@box redis]# redis-cli ZADD k 1 a", `C:\Redis>redis-cli.exe ZADD k 1 a`,
		"$ sudo redis-cli ZADD k 1 a", "$ redis-cli\n127.0.0.1:6379> ZADD k 1 a\n(integer) 1\n127.0.0.1:6379> ",
		"redis> ZADD k 1 a\n(integer) 1", "Try this\nredis> ZADD k 1 a\n1) \"it's\nGET", "redis> # first\nredis> ZADD k 1 a",
		"ZADD k 1 a\n(integer) 1", "ZADD k 1 a\nOK\n 1) \"a\"\n2) “b” 3) “c”\n(nil)\n(empty array)\n...",
		"```\nZADD k 1 a\n```", "```redis\nZADD k 1 a\n```\n", "~~~ sql\nZADD k 1 a\n~~~", "```sql\nZADD k 1 a", "```sh title=x\n$ redis-cli ZADD k 1 a\n```",
		"Set the score:\n```\nZADD k 1 a\n```\nThat's all.", "`ZADD k 1 a`", "```ZADD k 1 a```", "```\nZADD k 1 a```",
		"# add one\nZADD k 1 a", "// 添加\nZADD k 1 a", "#ZADD k 2 b\n  //don't\n-- note\n/* note */\n＃注\nZADD k 1 a", "# redis-cli DEL k\nredis-cli ZADD k 1 a",
		"# a@b.c costs $5\nZADD k 1 a", "// then ZREM k a\nZADD k 1 a",
		"ZADD k 1 a # first", "ZADD k 1 a // it's 第一个", "ZADD k 1 a\t#\u3000first", "ZADD k 1 \"a\" # first",
		"ZADD\u00a0k\u30001\u2003a\u00a0", "\u200bZADD k\u200b 1 \u202aa\u202c",
		"ZADD k 1 “a”", "ZADD ‘k’ 1 ”a”", "ZADD k 1 „a“", "ZADD k 1 “a\"", "ZADD k 1 ＂a＂", "ZADD k 1 'a'", `ZADD k 1 "\x61"`,
		"1. ZADD k 1 a", "12) ZADD k 1 a", "3、ZADD k 1 a", "- ZADD k 1 a", "  • ZADD k 1 a", "* `ZADD k 1 a`", "1. ZADD k 1 a\n2. // 返回 1",
		"• 加入成员： ZADD k 1 a", "加入成员：ZADD k 1 a", "- Add one: ZADD k 1 a", "• 加入：ZADD k 1 a (分数写在前面)", "1. ZADD k 1 a （加入一个）",
		"\x1b[32mredis>\x1b[0m ZADD k 1 a\x1b[0;1m\x1b[K",
		"> 注意：分数写在前面\nZADD k 1 a",
		"先加入一个成员\nZADD k 1 a\n就这些",
	} {
		assert.Equal(t, "ZADD k 1 a", clitest.Echoes(t, text), "%q", text)
	}
}

func TestLookAlikesOfDecorationStayData(t *testing.T) {
	for typed, want := range map[string]string{
		"#redis": "#redis", "#": "#", "//": "//", "http://x": "http://x", `"a # b"`: "a # b", `"“a”"`: "“a”", "①": "①",
		"a#b": "a#b", `"#"`: "#", "“a”b": "“a”b", "a“b”": "a“b”", "\"a\u00a0b\"": "a\u00a0b", "'a\u3000b'": "a\u3000b", "１００": "１００",
		`"<now>"`: "<now>", "<nowhere>": "<nowhere>", "a>": "a>", "张三(北京)": "张三(北京)", "->": "->", "👨‍👩‍👧": "👨‍👩‍👧", `"a;"`: "a;",
		"“a b”": "a b", "‘it’s’": "it’s", `“{"a":1}”`: `{"a":1}`, `“a\n"b"”`: "a\n\"b\"", "‘{“a”:1}’": "{“a”:1}", "it’s": "it’s", "“”": "",
	} {
		lines := clitest.ReadAll(t, "ZADD k 1 "+typed)
		require.Len(t, lines, 1)
		assert.Equal(t, append(chars.Words("ZADD k 1"), []byte(want)), lines[0].Args, "%q", typed)
	}
}

// The expected values are what redis-cli 8.8.0 sent.
func TestQuotingAndRepeatsAreRedisClis(t *testing.T) {
	const invalid, badCount = " Invalid argument(s)", " Invalid redis-cli repeat command option value."
	for typed, want := range map[string]string{
		`ECHO "a\x41\x4g\n\r\t\b\a\q\\\"\0"`: `ECHO "aAx4g\n\r\t\b\aq\\\"0"`,
		`ECHO 'a\'b\\c\n'`:                   `ECHO "a'b\\\\c\\n"`,
		`ECHO a"b c"`:                        `ECHO "ab c"`,
		`ECHO a'b c'`:                        `ECHO "ab c"`,
		`ECHO a\x41`:                         `ECHO "a\\x41"`,
		`ECHO "\X41"`:                        `ECHO X41`,
		`ECHO ""`:                            `ECHO ""`,
		"ECHO a\vb \va":                      `ECHO "a\x0bb" a`,
		`ECHO a"b c"d`:                       `ECHO a"b c"d` + invalid,
		`ECHO "a"b`:                          `ECHO "a"b` + invalid,
		`ECHO it's`:                          `ECHO it's` + invalid,
		`ECHO "a\`:                           `ECHO "a\` + invalid,
		`ECHO '\\'`:                          `ECHO '\\'` + invalid,
		`2 ECHO a`:                           `2 ECHO a`,
		`+2 ECHO a`:                          `2 ECHO a`,
		`02 ECHO a`:                          `2 ECHO a`,
		`"2" ECHO a`:                         `2 ECHO a`,
		`1 ECHO a`:                           `ECHO a`,
		`2 3 ECHO a`:                         `2 "3" ECHO a`,
		`2x ECHO a`:                          `"2x" ECHO a`,
		`2`:                                  `"2"`,
		`0 ECHO a`:                           `0 ECHO a` + badCount,
		`-1 ECHO a`:                          `-1 ECHO a` + badCount,
	} {
		assert.Equal(t, want, clitest.Echoes(t, typed), "%q", typed)
	}
}

func TestOtherReadings(t *testing.T) {
	for typed, want := range map[string]string{
		"ZADD q <now> a <now+300> b <now_ms-60000> c":                    "ZADD q 1735000000 a 1735000300 b 1734999940123 c",
		"2 ZCOUNT q (<NOW - 60> <now>":                                   "2 ZCOUNT q (1734999940 1735000000",
		"ZADD q <now_ms> req:<now_ms> <now+> <now5>":                     `ZADD q 1735000000123 req:1735000000123 "<now+>" "<now5>"`,
		`$ redis-cli -r 3 ZCOUNT k \(1 '(5'`:                             "3 ZCOUNT k (1 (5",
		"ZINCRBY hits 1 7 -> 编号 7 加一":                                    "ZINCRBY hits 1 7",
		`RPUSH path a "->" b`:                                            `RPUSH path a "->" "b"`,
		":fill k 10\n：advance 5m\nredis-cli :undo":                       ":fill k 10\n:advance 5m\n:undo",
		"ZCARD a\n```\nZCARD b\n```\nZCRAD c\nzcard d":                   "ZCARD a\nZCARD b\nZCRAD c\nzcard d",
		"LPUSH feed:我的 1\rLPUSH feed:我的 2\r\nLLEN feed":                  "LPUSH feed:我的 1\nLPUSH feed:我的 2\nLLEN feed",
		`SET u '{"id":1,"name":"Bo"}' EX 60`:                             `SET u "{\"id\":1,\"name\":\"Bo\"}" EX 60`,
		"# 加分 ZINCRBY hits 5 ana # 看前3名 ZREVRANGE hits 0 2":              "ZINCRBY hits 5 ana\nZREVRANGE hits 0 2",
		"# was DEL a # now DEL b\nPING":                                  "PING",
		"# first DEL a":                                                  "",
		"1. LLEN key ```sql LLEN jobs":                                   "LLEN jobs",
		"动态<br />1） 甲发帖<br />LPUSH feed 7<br />2) 乙发帖<br />LPUSH feed 8": "LPUSH feed 7\nLPUSH feed 8",
		"SET html a<br />b":                                              "SET html a<br />b",
		"1. SADD s 张三(北京)":                                               "SADD s 张三(北京)",
		"redis-cli -n 0 PING":                                            "PING",
		"redis-cli -n 2 -r 3 INCR n\nGET n":                              "SELECT 2\n3 INCR n\nSELECT 0\nGET n",
		"redis-cli -u 'redis://me:a/b@db:6379/3' GET n":                  "SELECT 3\nGET n\nSELECT 0",
		"redis-cli -u redis://db:6379 GET n":                             "GET n",
		"ZSet 的 member 唯一：\nRedis 会排序。\nSet k 好。\nZAD k 1 好。":            "Set k 好。\nZAD k 1 好。",
		"1000001 PING":                 "1000001 PING Invalid redis-cli repeat command option value.",
		"99999999999999999999999 PING": "99999999999999999999999 PING Invalid redis-cli repeat command option value.",
		"# only a comment\n\n":         "",
	} {
		assert.Equal(t, want, clitest.Echoes(t, typed), "%q", typed)
	}
}

func TestLinesKnowTheirNumbers(t *testing.T) {
	var numbers []int
	for _, line := range clitest.ReadAll(t, "PING\r\n\r\n# c\rPING\n\nPING") {
		numbers = append(numbers, line.Number)
	}
	assert.Equal(t, []int{1, 4, 6}, numbers)
}

func TestClockCanBeSetAgain(t *testing.T) {
	line := clitest.ReadAll(t, "ZADD q <now> a")[0]
	line.SetClock(5000)
	assert.Equal(t, "ZADD q 5 a", line.Echo())
}

func TestWhatIsNotUTF8IsRefused(t *testing.T) {
	for text, line := range map[string]string{
		"PING\nZADD k 1 \xd5\xc5\xc8\xfd\n": "2", // GBK
		"\xff\xfeP\x00I\x00N\x00G\x00":      "1", // UTF-16
		"P\x00I\x00N\x00G\x00":              "1",
		"PING\n\nECHO caf\xe9":              "3", // Latin-1
	} {
		r, refusal := read.NewReader([]byte(text))
		assert.Nil(t, r)
		assert.Equal(t, hints.New(hints.NotText, line), refusal)
	}
}

func TestVeryLongLinesAreReadAndAdvised(t *testing.T) {
	for _, word := range []string{"a", "„a", "’a", "“a”", "<now", "$(a", "zadd", "the"} {
		line := clitest.ReadAll(t, "ZCARD"+strings.Repeat(" "+word, 50_000))[0]
		require.Len(t, line.Args, 50_001, word)
		c := clitest.NewConsole()
		assert.Equal(t, hints.Syntax, advise.Advise(c.Engine, 0, &line, c.Client.Do(line.Args)).ID)
	}
}

func TestHugeLinesTakeLittleMemory(t *testing.T) {
	for text, reply := range map[string]string{
		"SADD k" + strings.Repeat(" a", 16e6):    "-ERR command exceeds",
		"2 SADD k" + strings.Repeat(` "a"`, 8e6): "-ERR command exceeds",
		strings.Repeat("> ", 16e6) + "PING":      "-ERR unknown command",
		strings.Repeat("a", 32e6):                "-ERR unknown command",
		"ZADD k" + strings.Repeat(" a 1", 2e6):   "-ERR value is not",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		c, line := clitest.NewConsole(), clitest.ReadAll(t, text)[0]
		got := c.Client.Do(line.Args)
		assert.True(t, chars.HasPrefix(got, reply), hints.Shown(got))
		advise.Advise(c.Engine, 0, &line, got)
		line.Echo()
		runtime.ReadMemStats(&after)
		assert.Less(t, int(after.TotalAlloc-before.TotalAlloc)>>20, 350, text[:12])
	}
}

func FuzzReader(f *testing.F) {
	for _, seed := range []string{
		"redis> 3 ZADD k <now+1> “a” # c\n(integer) 1", "```\n1. 加：zadd k 1 'a\\'' (注释)\n```", "$ redis-cli -r 2 GET \\(a",
		"# a ZCARD k # b ZCARD k", "ZADD k $(date +%s) a;", "ZUNION a b WITH SCORES", "ZRANGE k （1 –5,0 LIMIT", "ZADD k ana 10 NX", "INCRBY h f 1",
		"CONFIG GTE x", "ZRANGEBYLEX z a [z", "GET z", ":fil k 1", "ZADD k 1 O'Neil", "zadd k 1 a zadd k 2 b", "ZREVRANGE z 5 9",
		"ZADD 榜单 -1 玩家", "ECHO #", "SADD s ->", "OK a", "redis> not a", "ZADD  k\t1 a```",
	} {
		f.Add(seed)
	}
	pastes, err := os.ReadFile("testdata/pastes.txt")
	require.NoError(f, err)
	for line := range strings.Lines(string(pastes)) {
		if line[0] != '\t' {
			f.Add(strings.ReplaceAll(line, "⏎", "\n"))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, refusal := read.NewReader([]byte(text)); refusal != nil {
			return
		}
		c := clitest.NewConsole()
		c.Run(t, "ZADD z 5 a 6 b\nHSET h f 1\nCONFIG SET maxmemory 1mb")
		if completions := complete.Complete(c.Engine, 0, text); !strings.HasSuffix(text, completions.Word) {
			t.Fatalf("%q does not end in %q", text, completions.Word)
		}
		for _, line := range clitest.ReadAll(t, text) {
			if line.Args != nil {
				var kept read.Line
				kept.ReadExact([]byte(line.Echo()))
				require.Equal(t, line.Args, kept.Args)
				require.Equal(t, line.Repeat, kept.Repeat)
				if table.Valid(line.Args) {
					again := clitest.ReadAll(t, line.Echo())
					require.Len(t, again, 1)
					require.Equal(t, line.Args, again[0].Args)
				}
			}
		}
		c.Run(t, text)
	})
}

func BenchmarkPasteOf100000Lines(b *testing.B) {
	for name, line := range map[string]string{
		"plain": "ZADD board 1500 player:42\n", "transcript": "redis> ZADD 榜单 1500 \"玩家 42\" # 加分\n(integer) 1\n",
		"misspelt": "ZDAD board 1500 player:42\n", "mistaken": "ZADD board player:42 1500\n", "ranges": "ZRANGE board 0 9\n",
	} {
		text, c := []byte(strings.Repeat(line, 100_000)), clitest.NewConsole()
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				r, _ := read.NewReader(text)
				for line := (read.Line{}); r.Next(&line); {
					line.Echo()
					advise.Advise(c.Engine, 0, &line, c.Client.Do(line.Args))
				}
			}
		})
	}
}

func TestEveryShortLineSplitsAsInRedis(t *testing.T) {
	const alphabet = `a4x "'\`
	var try func(text string)
	try = func(text string) {
		want, ok := resp.SplitInline([]byte(strings.TrimRight(text, " ")))
		if got := clitest.ReadAll(t, text)[0]; ok != (got.Refusal == "") || !assert.ObjectsAreEqual(want, got.Args) {
			t.Fatalf("%q gives %q, not %q", text, got.Args, want)
		}
		for i := 0; i < len(alphabet) && len(text) < len("ECHO ")+6; i++ {
			try(text + alphabet[i:i+1])
		}
	}
	try("ECHO ")
}

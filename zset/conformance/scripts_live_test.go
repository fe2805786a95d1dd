//go:build conformance

package conformance

import (
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestScriptsAreRedissOwn(t *testing.T) {
	redis, cases := startRedis(t).connect(), readScripts(t)
	replies := make([][]string, len(cases))
	for _, protocol := range []string{"2", "3"} {
		redis.do("HELLO", protocol)
		redis.do("FLUSHALL")
		redis.do("SCRIPT", "FLUSH")
		for i, c := range cases {
			if args := c.args(); args != nil {
				replies[i] = slices.Compact(append(replies[i], c.comparable(redis.do(args...))))
			}
		}
	}
	var text strings.Builder
	for i, c := range cases {
		text.WriteString(c.line + "\n")
		for _, reply := range replies[i] {
			text.WriteString("\t" + strconv.Quote(reply) + "\n")
		}
		if !*update {
			assert.Equal(t, replies[i], c.replies, c.line)
		}
	}
	if *update {
		require.NoError(t, os.WriteFile(scriptsPath, []byte(text.String()), 0o644))
	}
}

// scriptGrammar makes scripts: each <name> is replaced by one of its choices, which " | " parts.
var scriptGrammar = map[string]string{
	"script": "return <text> | return {<text>, <text>} | return <number> | return redis.call('ECHO', <number>) | return {<search>} | " +
		"local z, m = 0, -3 local n = -z return tostring(<signed>) | local z, m, n = 0, -3, 0 return tostring(<signed>) | " +
		"local z, m, n = 0, -3, '-0' return tostring(n + z * m) .. tostring(<signed>) | " +
		"local a, b, t = <number>, <number>, {1, 2, 3, 4, 5} <statement> <statement> <statement> return {a .. '', b .. '', table.concat(t, ',')}",
	"statement": "a, b = b, a | a, b = b, a + b | t[1], t[2] = t[2], t[1] | a, t[1] = t[1], a | table.insert(t, a) | table.insert(t, 1, b) | " +
		"b = table.remove(t) or 7 | a = table.remove(t, 2) or 8 | for i = 1, #t do a = a + t[i] end | a = a < b and a or b | " +
		"if not (a > b or b == 1) then <statement> else <statement> end | pcall(function() <statement> error('x') end) | " +
		"for _, v in ipairs(t) do b = b + v end | do local function f(...) a = select('#', ...) end f(unpack(t)) end | t[#t + 1] = <number>",
	"number": "<literal> | <literal> | <literal> | <literal> | (<number> + <number>) | (<number> - <number>) | (<number> / <literal>) | " +
		"(<literal> * <literal>) | (<number> % <literal>) | math.floor(<number>) | math.ceil(<number>) | math.max(<number>, <number>) | " +
		"math.fmod(<number>, <literal>) | (<base> ^ <power>) | math.log(<base>) | math.exp(<power>) | math.sqrt(<base>) | ('<numeral>' + 0) | " +
		"bit.<bitwise>(<literal>, <literal>) | #<string> | cmsgpack.unpack(cmsgpack.pack(<number>)) | (struct.unpack('<field>', struct.pack('>dd', <literal>, 1)))",
	"literal": "1 | 2 | 7 | 255 | 4096 | 0.1 | 0.2 | 1.5 | (-3) | (-2.5) | 1e14 | 1e15 | 123456789012345 | 1700000000123456 | 9007199254740993 | " +
		"1e21 | 1e-5 | 0.0001 | 4294967296 | 0x7fffffff | 1800000000000 | 99999999999999.5 | 3.14159265358979",
	"base":    "2 | 10 | 0.5 | 1.1 | 3 | 7.25 | 1800 | 0.95 | 45000",
	"power":   "2 | 3 | 10 | 0.5 | 1.8 | 1.5 | (-1) | (-2.25) | 22 | 30",
	"numeral": "010 | 0x1F | 1e3 |  12  | .5 | 5. | -7 | +7 | 1e-2 | 0x1p4 | 1700000000123456",
	"zeroish": "z | n | m | '0' | z | n | (<zeroish> * <zeroish>) | (<zeroish> * <zeroish>) | (<zeroish> / m) | (-<zeroish>) | (<zeroish> % m) | " +
		"(<zeroish> + <zeroish>) | (<zeroish> - <zeroish>) | (<zeroish> * 2) | (z * m) | '-0'",
	"signed": "<zeroish> | (1 / <zeroish>) | (1 + 1 / <zeroish>) | (m / <zeroish> < 0) | (<zeroish> + m) | (<zeroish> == z) | " +
		"(<zeroish> * <zeroish> % 7) | (m - 1 / (<zeroish> * <zeroish>) * 2)",
	"bitwise": "band | bor | bxor | lshift | rshift | arshift | rol | ror",
	"field":   "b | B | >h | <H | >i3 | <I4 | >l | >L | >d | !4 x i",
	"text": "tostring(<number>) | (<number> .. '') | (<number> .. <string> .. <number>) | cjson.encode({<number>, <string>}) | " +
		"string.format('%<flags><width><float>', <number>) | string.format('%<flags><width><whole>', <literal>) | " +
		"string.format('%<width>s %q', <string>, <string>) | cmsgpack.pack(<number>, <string>) | struct.pack('<field>', <literal>) | " +
		"string.sub(<string>, <index>, <index>) | string.upper(<string>) | bit.tohex(<literal>, <index>) | " +
		"(string.gsub(<string>, '<pattern>', '<replacement>')) | tostring(tonumber(<string>))",
	"flags": " |  | - | + | 0 | # | +0",
	"width": " |  | 8 | .0 | .2 | 20.10 | .17",
	"float": "f | e | g | G | E",
	"whole": "d | i | x | X | o | u",
	"index": "1 | 2 | 0 | -1 | -3 | 5 | 100 | -100",
	"search": "string.find(<string>, '<pattern>') | string.match(<string>, '<pattern>', <index>) | string.gsub(<string>, '<pattern>', '<replacement>', 2) | " +
		"string.byte(<string>, <index>, <index>) | string.gmatch(<string>, '<pattern>')()",
	"string":      `'' | 'user:42:score' | 'a (b (c)) d' | '  pad ' | 'aaab' | '排行榜' | '1e3' | '0x' | 'inf' | '1_0' | 'a\0b\n"/' | 'Hello, World-7'`,
	"pattern":     "<item> | <item><item> | <item><item><item> | ^<item><item> | <item>$ | (<item>)<item> | <item>(<item><item>) | (<item>)%1",
	"item":        "<class> | <class>* | <class>+ | <class>- | <class>? | () | %b() | %f[%w] | (<class>+)",
	"class":       "a | . | %a | %d | %s | %S | %w | %p | %u | [a-c] | [^:] | [%d%-] | []a] | : | %. | %z",
	"replacement": " | x | %0%0 | [%1] | %%",
}

func expand(dice *rand.Rand, text string, depth int) string {
	for at := range len(text) {
		if name, after, _ := strings.Cut(text[at+1:], ">"); text[at] == '<' && scriptGrammar[name] != "" {
			choices := strings.Split(scriptGrammar[name], " | ")
			if depth > 5 {
				choices = choices[:1]
			}
			return text[:at] + expand(dice, choices[dice.IntN(len(choices))], depth+1) + expand(dice, after, depth)
		}
	}
	return text
}

func TestRandomScripts(t *testing.T) {
	redis, ours, dice := startRedis(t).connect(), scriptingClient(false), rand.New(rand.NewPCG(1, 0))
	failed, differed := 0, 0
	const count = 30_000
	for range count {
		args := []string{"EVAL", expand(dice, "<script>", 0), "0"}
		want, got := redis.do(args...), string(ours.Do(toBytes(args)))
		if want[0] == '-' && got[0] == '-' {
			failed++
		} else if want != got {
			t.Errorf("%s\n  ours:  %q\n  Redis: %q", args[1], got, want)
			differed++
			require.Less(t, differed, 20)
		}
	}
	require.Less(t, failed, count/10, "too few of the scripts run")
}

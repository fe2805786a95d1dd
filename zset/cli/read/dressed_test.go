package read_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/zset/cli/clitest"
)

// tailor makes clean scripts, and dresses them as articles do.
type tailor struct{ *rand.Rand }

func (r tailor) pick(choices ...string) string { return choices[r.IntN(len(choices))] }

func (r tailor) command() string {
	data := func() string {
		return r.pick("a", "b", "keep", "user:1", "7", "张三", `"Li Lei"`, "http://x/#a", `"a # b"`, `"-- b"`, `"删除 b。"`)
	}
	score := func() string { return fmt.Sprint(r.IntN(50)) }
	return r.pick(
		"ZADD rank "+score()+" "+data(), "zadd rank "+score()+" "+data()+" "+score()+" "+data(), "ZADD rank "+score()+" #redis",
		"ZINCRBY rank "+score()+" "+data(), "ZREM rank "+data(), "zrem rank "+data()+" "+data(), "ZPOPMIN rank",
		"SADD s "+data(), "SADD s #go #redis", "SREM s "+data(), "RPUSH l "+data()+" "+data(), "LPOP l", "HSET h "+data()+" "+data(),
		"SET v "+data(), "INCR n", "DEL v", "ZRANGE rank 0 -1 WITHSCORES", "ZCARD rank", "ZSCORE rank "+data(), "GET v",
	)
}

func (r tailor) remark() string {
	words := r.pick("keep b", "two more items", "it's the first", "插入一个值", "删除 b 之前的元素", "返回 1")
	return r.pick(" # "+words, " // "+words, " #"+words, " //"+words, " ## "+words, " ＃"+words, " -- "+words, " （"+words+"）",
		" /* "+words+" */", " => 1", " -> "+words, " → 2", ";", "  ("+words+")")
}

func (r tailor) prose() string {
	command := r.pick("DEL rank", "FLUSHALL", "ZREM rank a", "SADD s b", "INCR n", "ZPOPMIN rank", "del l")
	return r.pick(
		"注意："+command+" 会删除整个排行榜。", command+" 可以删除整个集合。", "> 提示："+command+" 可以清空排行榜", "不要执行："+command,
		command+" 会修改数据", command+"，这条命令很危险。", "`"+command+"` 用于修改数据", "- 使用 "+command+" 即可", "# "+command, "// then "+command,
		command+" deletes the data.", "> "+command+" will remove it for good.", "Do not run "+command+" yet.", "- Never run: "+command,
		"Set it up", "Append to the list:", "> Tip: scores are doubles", "| "+command+" | 说明 |", "## 示例", "---", "```", "```redis", "$ redis-cli", "",
	)
}

// dress gives the lines of an article that stand for one command.
func (r tailor) dress(command, reply string) (lines []string) {
	if r.IntN(3) == 0 {
		lines = append(lines, r.prose())
	}
	remark := r.pick("", r.remark())
	switch name, rest, _ := strings.Cut(command, " "); r.IntN(6) {
	case 0:
		shell := r.pick("$ ", "ana@mac ~ % ", "bash-5.1$ ", "[root@box ~]# ", `PS C:\redis> `, "$ docker exec -it cache ")
		if !strings.Contains(command, " #") { // a shell would drop a hashtag
			command = shell + "redis-cli " + r.pick("", "-p 7000 ") + command + r.pick("", " > /dev/null", " | cat", " && echo done", " # note")
		}
	case 1:
		command = r.pick("- `"+command+"`：执行一次", "* `"+command+"`", "| `"+command+"` | 说明 |", "3. "+command+remark, "• 示例："+command+remark)
	case 2:
		lines, command = append(lines, r.pick("", "redis> ")+name+` \`), rest+remark
	default:
		command = r.pick("", "", "> ", "redis> ", "127.0.0.1:6379> ", "127.0.0.1:6379 > ", "本机:0>", "> redis> ", "$ redis> ") + command + remark
	}
	lines = append(lines, command)
	if mark := r.pick("", "", "> ", "# ", "none"); mark != "none" {
		for line := range strings.Lines(reply) {
			lines = append(lines, mark+strings.TrimSuffix(line, "\n"))
		}
	}
	return lines
}

func dataOf(t *testing.T, c clitest.Console) (data []string) {
	for _, result := range c.Run(t, "ZRANGE rank 0 -1 WITHSCORES\nSMEMBERS s\nLRANGE l 0 -1\nHGETALL h\nMGET v n\nDBSIZE") {
		data = append(data, result.Output)
	}
	return data
}

// A held line must offer the clean command, so that the learner who picks it ends with the clean data too.
func TestDressedScriptsGiveTheCleanDataOrHold(t *testing.T) {
	const setUp = "ZADD rank 1 a 2 b 3 keep\nSADD s a\nRPUSH l a b"
	held, ran := 0, 0
	for seed := range uint64(1500) {
		r, clean, dressed := tailor{rand.New(rand.NewPCG(seed, 15))}, clitest.NewConsole(), clitest.NewConsole()
		clean.Run(t, setUp)
		dressed.Run(t, setUp)
		var lines, echoes []string
		for range 1 + r.IntN(6) {
			command := r.command()
			result := clean.Run(t, command)
			require.Len(t, result, 1, command)
			require.NotContains(t, result[0].Output, "(error)", "clean text is never held: %s", command)
			lines, echoes = append(lines, r.dress(command, result[0].Output)...), append(echoes, result[0].Echo)
		}
		if r.IntN(5) == 0 && len(lines) > 1 {
			for i := range lines {
				lines[i] = fmt.Sprintf("%2d  %s", i+1, lines[i])
			}
		}
		text := strings.Join(lines, r.pick("\n", "\r\n"))
		for _, line := range clitest.ReadAll(t, text) {
			if line.Args != nil {
				ran++
				dressed.Client.Do(line.Args)
			} else if line.Hint.Choices != nil {
				held++
				meant := slices.IndexFunc(line.Hint.Choices, func(choice string) bool { return slices.Contains(echoes, choice) })
				require.NotEqual(t, -1, meant, "seed %d offers %q in\n%s", seed, line.Hint.Choices, text)
				dressed.Run(t, line.Hint.Choices[meant])
			}
		}
		if want, got := dataOf(t, clean), dataOf(t, dressed); !slices.Equal(want, got) {
			require.Failf(t, "other data", "seed %d:\n%s\nwant %q\ngot  %q", seed, text, want, got)
		}
	}
	require.Less(t, held, ran/4, "holding every line would pass too")
}

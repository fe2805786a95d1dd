//go:build conformance

package conformance

import (
	"math"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/wasm/workspace"
)

// awkwardTexts are those that redis-cli or the export's quoting could take for something else.
func awkwardTexts() []string {
	texts := []string{
		"", " ", "a b", `"a"`, `'a'`, `a"b`, "it's", `\`, `\x41`, `\n`, "\r\n", "# not a comment", ":seed", "quit", "3", "-0", "007",
		"<now>", "李雷", "“a”", "\ufeffa", "a\u00a0b", "nx", "</script>", strings.Repeat("\xff\"", 40_000),
	}
	for b := range 256 {
		texts = append(texts, string([]byte{byte(b)}), string([]byte{'a', byte(b), 'z'}))
	}
	return texts
}

// exportedData has each awkward text as a key, and in every type as a member, field or value.
func exportedData() (commands [][]string) {
	scores := []float64{0, 0.1, -1.5, 1e-320, 1e21, 1 << 53, math.MaxFloat64, math.Inf(1), math.Inf(-1), math.Pi}
	for i, text := range awkwardTexts() {
		score := strconv.FormatFloat(scores[i%len(scores)], 'g', -1, 64)
		for _, key := range []string{"large", "small" + strconv.Itoa(i/20)} {
			commands = append(commands, []string{"ZADD", "z" + key, score, text}, []string{"HSET", "h" + key, text, text},
				[]string{"RPUSH", "l" + key, text, text}, []string{"SADD", "s" + key, text}, []string{"XADD", "x" + key, "*", text, text})
		}
		commands = append(commands, []string{"SET", text, text})
	}
	for line := range strings.SplitSeq("SADD integers 3 -1 2; PFADD visitors a b; SETBIT days 77 1; "+
		"XGROUP CREATE xempty g $ MKSTREAM; XADD jobs 1 a 1; XADD jobs 2 a 2; XADD jobs 3 a 3; XADD jobs 4 a 4; XADD jobs 5 a 5; "+
		"XGROUP CREATE jobs g 0; XREADGROUP GROUP g ana COUNT 4 STREAMS jobs >; XCLAIM jobs g bo 0 2; XGROUP CREATECONSUMER jobs g cy; "+
		"XNACK jobs g FAIL IDS 1 4; XDEL jobs 3; XTRIM jobs MINID 2; XCFGSET jobs IDMP-MAXSIZE 7; EXPIRE jobs 5000; "+
		"ZADD zlarge -0 minus; EXPIRE zlarge 5000; SELECT 15; "+
		"ZADD zlarge 1 elsewhere; SET integers 12 EX 5000; SELECT 0", "; ") {
		commands = append(commands, strings.Fields(line))
	}
	return commands
}

func export(t *testing.T, w *workspace.Workspace) string {
	var text strings.Builder
	for job := w.Export(); ; {
		job.Step(w.NewSlice(1000))
		report := w.Flush().Job
		if text.WriteString(report.Text); report.State == workspace.JobOver {
			require.True(t, report.Complete)
			return text.String()
		}
	}
}

var timesOfConsumers = regexp.MustCompile(`(-time|radix-tree-\w+)\r\n:-?\d+`)

// contents describes every key of the first and last databases, in an order that no hash table decides.
func contents(do func(args ...string) string) map[string][]string {
	keys := map[string][]string{}
	for _, db := range []string{"0", "15"} {
		do("SELECT", db)
		for _, item := range parse(do("KEYS", "*")).Items {
			key := string(item.Text)
			var value []string
			switch string(parse(do("TYPE", key)).Text) {
			case "string":
				value = []string{do("GET", key)}
			case "stream":
				value = []string{timesOfConsumers.ReplaceAllString(do("XINFO", "STREAM", key, "FULL", "COUNT", "0"), "")}
			case "list":
				value = []string{do("LRANGE", key, "0", "-1")}
			case "zset":
				value = []string{do("ZRANGE", key, "0", "-1", "WITHSCORES"), do("OBJECT", "ENCODING", key)}
			case "hash":
				value = slices.Sorted(slices.Values(groups(parse(do("HGETALL", key)).Items, 2)))
			case "set":
				value = slices.Sorted(slices.Values(groups(parse(do("SMEMBERS", key)).Items, 1)))
			}
			thousandsOfSeconds := (parse(do("TTL", key)).Int + 500) / 1000
			keys[db+" "+key] = append(value, strconv.Itoa(thousandsOfSeconds))
		}
	}
	return keys
}

func TestRedisCLILoadsExportedData(t *testing.T) {
	w := workspace.New(workspace.Options{Now: func() int64 { return engineClock }})
	ours := func(args ...string) string { return string(w.Call(toBytes(args))) }
	for _, args := range exportedData() {
		require.NotEqual(t, byte('-'), ours(args...)[0], "%.100q", args)
	}
	redis := startRedis(t)
	cli := exec.Command(filepath.Join(filepath.Dir(redis.program), "redis-cli"), "-s", redis.socket, "--no-raw")
	cli.Stdin = strings.NewReader(export(t, w))
	output, err := cli.CombinedOutput()
	require.NoError(t, err, "%.1000s", output)
	for line := range strings.Lines(string(output)) {
		require.NotRegexp(t, `^(\(error\)|Invalid argument)`, line)
	}

	connection := redis.connect()
	defer connection.Close()
	want, got := contents(ours), contents(connection.do)
	require.Greater(t, len(want), len(awkwardTexts()))
	assert.Equal(t, len(want), len(got))
	for key := range want {
		assert.True(t, slices.Equal(want[key], got[key]), "%.40q\n  ours:  %.300q\n  Redis: %.300q", key, want[key][0], got[key])
	}
}

package record

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/visualize"
	"zset-playground/visualize/story"
	"zset-playground/zset/engine"
	"zset-playground/zset/lua"
)

func recordScript(e *engine.Engine, source string, picture story.PictureChoice) []visualize.Frame {
	recording := Start(e)
	e.NewClient(nil).Do([][]byte{[]byte("EVAL"), []byte(source), []byte("1"), []byte("k")})
	return Storyboard(recording.Stop(), showing(picture, wide, 2)).Frames
}

func TestEachCallPlaysAtItsLine(t *testing.T) {
	commands := []string{"ZADD k 1 a", "ZADD k 2 b", "ZREM k a", "ZCARD k", "ZRANGE k 0 -1", "SET s v", "GET s", "ZINCRBY k 3 b", "TIME", "PUBLISH c m"}
	forms := []string{"redis.call(%)", "pcall(redis.call, %)", "pcall(function() return redis.pcall(%) end)", "coroutine.wrap(function() redis.call(%) end)()"}
	pictures := []story.PictureChoice{story.ShowAuto, story.ShowMembers, story.ShowBoth, "structure"}
	interpreter := lua.New()
	for seed := range 200 {
		dice, fails := rand.New(rand.NewPCG(uint64(seed), 0)), seed%3 == 0
		var lines, want, got []string
		for range 1 + dice.IntN(5) {
			for range dice.IntN(20) {
				lines = append(lines, "-- filler")
			}
			command := commands[dice.IntN(len(commands))]
			lines = append(lines, strings.Replace(forms[dice.IntN(len(forms))], "%", "'"+strings.ReplaceAll(command, " ", "', '")+"'", 1)+";")
			want = append(want, strconv.Itoa(len(lines))+" "+command)
		}
		source := strings.Join(append(lines, map[bool]string{false: "return 7", true: "error('late')"}[fails]), "\n")
		frames := recordScript(engine.New(engine.Options{Lua: interpreter}), source, pictures[seed%len(pictures)])
		for _, frame := range frames[:len(frames)-1] {
			script := frame.Script
			require.Equal(t, lines[script.Line-1], script.Lines[script.Line-script.First], source)
			require.True(t, strings.HasPrefix(script.Call, frame.Command), source)
			if call := strconv.Itoa(script.Line) + " " + script.Call; len(got) == 0 || got[len(got)-1] != call {
				got = append(got, call)
			}
		}
		require.Equal(t, want, got, source)
		last := frames[len(frames)-1]
		end := last.Lanes[last.Lead]
		require.Equal(t, map[bool]story.Phrase{false: "scriptReturned", true: "scriptFailed"}[fails], end.Say.ID)
		require.Equal(t, map[bool]string{false: "7", true: "(error)"}[fails], end.Ledger[0].Total)
	}
}

func TestALongScriptEndsOnItsKeyAsItIs(t *testing.T) {
	frames := recordScript(engine.New(engine.Options{Lua: lua.New()}), "for i = 1, 1000 do redis.call('ZADD', 'k', i, i) end", story.ShowAuto)
	require.Less(t, len(frames), 500)
	last := frames[len(frames)-1]
	require.Equal(t, 1000, last.Lanes[last.Lead].Status.Length)
	require.NotNil(t, last.Script)
}

package conformance

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine"
	"zset-playground/zset/lua"
	"zset-playground/zset/resp"
)

// Each line of the file is a script, or a command if it starts with ">". Below it, after a tab, is what Redis
// replied in RESP2, and then in RESP3 if that differs. With "~" in front, the wording of its error is Lua's own.
const scriptsPath = "testdata/scripts.txt"

type scriptCase struct {
	line    string
	replies []string
}

func readScripts(t *testing.T) (cases []scriptCase) {
	text, err := os.ReadFile(scriptsPath)
	require.NoError(t, err)
	for line := range strings.Lines(string(text)) {
		if quoted, isReply := strings.CutPrefix(strings.TrimSuffix(line, "\n"), "\t"); isReply {
			reply, err := strconv.Unquote(quoted)
			require.NoError(t, err)
			cases[len(cases)-1].replies = append(cases[len(cases)-1].replies, reply)
		} else {
			cases = append(cases, scriptCase{line: quoted})
		}
	}
	return cases
}

// args is nil for a comment or a blank line.
func (c scriptCase) args() (args []string) {
	line := strings.TrimPrefix(c.line, "~")
	if command, ok := strings.CutPrefix(line, ">"); ok {
		words, _ := resp.SplitInline([]byte(command))
		for _, word := range words {
			args = append(args, string(word))
		}
	} else if line != "" && !strings.HasPrefix(line, "--") {
		args = []string{"EVAL", line, "2", "k1", "k2", "10", "ana"}
	}
	return args
}

func (c scriptCase) comparable(reply string) string {
	if strings.HasPrefix(c.line, "~") && strings.HasPrefix(reply, "-ERR ") {
		return "-ERR"
	}
	return reply
}

func scriptingClient(resp3 bool) *engine.Client {
	client := engine.New(engine.Options{Lua: lua.New(), Now: func() int64 { return engineClock }}).NewClient(nil)
	client.SetRESP3(resp3)
	return client
}

func TestRecordedScripts(t *testing.T) {
	cases := readScripts(t)
	require.Greater(t, len(cases), 200)
	for protocol := range 2 {
		client := scriptingClient(protocol == 1)
		for _, c := range cases {
			if args := c.args(); args != nil {
				require.NotEmpty(t, c.replies, "run: make conformance FLAGS='-run Scripts -update'")
				assert.Equal(t, c.replies[min(protocol, len(c.replies)-1)], c.comparable(string(client.Do(toBytes(args)))), c.line)
			}
		}
	}
}

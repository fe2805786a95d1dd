package engine_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/cli/print"
	"zset-playground/zset/engine"
	"zset-playground/zset/resp"
)

func readFile(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

// replay checks a transcript of redis-cli, in which each command follows "> ", on a new engine.
func replay(t *testing.T, transcript string) {
	c := engine.New(engine.Options{Now: func() int64 { return 1_800_000_000_000 }}).NewClient(nil)
	exchanges := strings.Split("\n"+transcript, "\n> ")[1:]
	require.NotEmpty(t, exchanges)
	for _, exchange := range exchanges {
		command, want, _ := strings.Cut(exchange, "\n")
		args, ok := resp.SplitInline([]byte(command))
		require.True(t, ok, command)
		got := print.Print(nil, args, c.Do(args), print.Style{Exact: true})
		require.Equal(t, strings.TrimRight(want, "\n"), string(got), command)
	}
}

func TestSortedSetCasesRecordedFromRedis(t *testing.T) {
	cases := strings.Split("\n"+readFile(t, "testdata/sorted-set.txt"), "\n## ")[1:]
	assert.Len(t, cases, 96)
	for _, text := range cases {
		name, _, _ := strings.Cut(text, ":")
		t.Run(name, func(t *testing.T) { replay(t, text) })
	}
}

func TestExamplesInTheDocs(t *testing.T) {
	blocks := strings.Split(readFile(t, "../../docs/differences.md"), "```text\n")[1:]
	require.NotEmpty(t, blocks)
	for _, block := range blocks {
		transcript, _, _ := strings.Cut(block, "```")
		replay(t, transcript)
	}
}

package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine"
)

const testClock = 1_735_000_000_123

// console runs text as the workspace does, without the directives.
type console struct {
	e *engine.Engine
	c *engine.Client
}

type result struct {
	echo, output string
	hint         *Hint
}

func newConsole() console {
	e := engine.New(engine.Options{Seed: 1, Now: func() int64 { return testClock }, MaxMemory: 256 << 20})
	return console{e, e.NewClient(nil)}
}

func readAll(t testing.TB, text string) (lines []Line) {
	r, refusal := NewReader([]byte(text))
	require.Nil(t, refusal)
	for line := (Line{}); r.Next(&line); line = (Line{}) {
		line.SetClock(testClock)
		lines = append(lines, line)
	}
	return lines
}

func echoes(t testing.TB, text string) string {
	var all []string
	for _, line := range readAll(t, text) {
		all = append(all, strings.TrimSpace(line.Echo()+" "+line.Refusal))
	}
	return strings.Join(all, "\n")
}

func (c console) run(t testing.TB, text string) (results []result) {
	for _, line := range readAll(t, text) {
		var reply []byte
		output := []byte(line.Refusal)
		if line.Args != nil {
			reply = c.c.Do(line.Args)
			output = Print(nil, line.Args, reply, Style{})
		}
		results = append(results, result{line.Echo(), string(output), Advise(c.e, c.c.DB(), &line, reply)})
	}
	return results
}

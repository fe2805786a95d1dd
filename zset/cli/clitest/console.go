// Package clitest runs text as a console does, for the tests of the packages beside it.
package clitest

import (
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/zset/cli/advise"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/cli/read"
	"zset-playground/zset/engine"
	"zset-playground/zset/lua"
)

const testClock = 1_735_000_000_123

// Console runs text as the workspace does, without the directives.
type Console struct {
	Engine *engine.Engine
	Client *engine.Client
}

type Result struct {
	Echo, Output string
	Hint         *hints.Hint
}

func NewConsole() Console {
	e := engine.New(engine.Options{Seed: 1, Now: func() int64 { return testClock }, MaxMemory: 256 << 20, Lua: interpreter()})
	return Console{e, e.NewClient(nil)}
}

func ReadAll(t testing.TB, text string) (lines []read.Line) {
	r, refusal := read.NewReader([]byte(text))
	require.Nil(t, refusal)
	for line := (read.Line{}); r.Next(&line); line = (read.Line{}) {
		line.SetClock(testClock)
		lines = append(lines, line)
	}
	return lines
}

func Echoes(t testing.TB, text string) string {
	var all []string
	for _, line := range ReadAll(t, text) {
		all = append(all, strings.TrimSpace(line.Echo()+" "+line.Refusal))
	}
	return strings.Join(all, "\n")
}

func (c Console) Run(t testing.TB, text string) (results []Result) {
	for _, line := range ReadAll(t, text) {
		var reply []byte
		output := []byte(line.Refusal)
		if line.Args != nil {
			reply = c.Client.Do(line.Args)
			output = print.Print(nil, line.Args, reply, print.Style{})
		}
		results = append(results, Result{line.Echo(), string(output), advise.Advise(c.Engine, c.Client.DB(), &line, reply)})
	}
	return results
}

var interpreter = sync.OnceValue(lua.New)

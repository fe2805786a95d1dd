package workspace

import (
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func memory() (stats runtime.MemStats) {
	runtime.ReadMemStats(&stats)
	return stats
}

func TestTheClockStopsShortOfTheYear9999(t *testing.T) {
	p := newPage(t)
	p.run("SET k v EX 100")
	assert.Equal(t, string(NoticeClockLimit), p.run("3000 :advance 36500d"))
	assert.Len(t, p.results, 80)
	p.run("SET k v EX 100")
	assert.Equal(t, "(integer) 100", p.reopened().run("TTL k"))
}

func TestTheReplyCapCountsEscapes(t *testing.T) {
	p := newPage(t)
	p.run("SETRANGE s 39000000 x")
	before := memory().TotalAlloc
	assert.Equal(t, string(NoticeReplyTooLong), p.run("GET s"))
	assert.Less(t, memory().TotalAlloc-before, uint64(2*MaxShown))
	assert.Len(t, p.run("GETRANGE s 0 999"), 4002)
}

func TestClientsTakeMemoryInProportion(t *testing.T) {
	allocated := func(clients int) uint64 {
		var text strings.Builder
		for number := range clients {
			text.WriteString(":client " + strconv.Itoa(number+3) + "\nPING\n")
		}
		p, before := newPage(t), memory().TotalAlloc
		finish(p.Workspace, p.Run(1, []byte(text.String()), ModeConsole, ""))
		return memory().TotalAlloc - before
	}
	assert.Less(t, allocated(20_000), 15*allocated(2000))
}

func TestUndoReusesTheDatasMemory(t *testing.T) {
	p := newPage(t)
	p.run(":fill a 300000\nCOPY a b\nZADD a 1 x")
	data := uint64(p.world.engine.UsedMemory())
	require.Greater(t, data, uint64(largeData))
	runtime.GC()
	others, peak := memory().HeapAlloc-data, uint64(0)
	job := p.Run(1, []byte(strings.Repeat(":undo\n:redo\n", 3)), ModeConsole, "")
	for state := JobRunning; state == JobRunning; {
		state, peak = p.step(job).State, max(peak, memory().HeapAlloc)
	}
	assert.Less(t, peak-others, 2*data)
	assert.Equal(t, "(integer) 300001", p.run("ZCARD a"))
}

func TestStoppingALargeUndoBringsTheDataBack(t *testing.T) {
	p := newPage(t)
	p.run(":fill a 500000\nZADD a 1 x")
	p.as(2, "BZPOPMIN q 0")
	job := p.Run(1, []byte(":undo"), ModeConsole, "")
	for p.step(job).Done < 10_000 {
	}
	job.Stop()
	p.finish(job)
	assert.Equal(t, "(integer) 500001", p.run("ZCARD a"))
	assert.True(t, p.world.isBlocked(2))
}

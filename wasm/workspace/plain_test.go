package workspace

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPlainResultsSayWhatSeparateOnesWould(t *testing.T) {
	const round = "ZADD k 1 a\nZINCRBY k 1 a\nZRANGE k 0 -1\n\nSET s 好\nGET s\nINCR s\nINCR n\n2 INCR n\nZADD k 1 b;\n" +
		":client 2\nBZPOPMIN q 0\n:client 1\nPING\nZADD q 1 a\nPING\nINCR n\nINCR n\nINCR n\n:undo\nPING\n:fill f 3\nECHO \"a\n"
	text := strings.Repeat(round, 40)
	inTurns, atOnce := newPage(t), newPage(t)
	want := inTurns.as(1, text)

	folded := 0
	for job := atOnce.Run(1, []byte(text), ModeConsole, ""); atOnce.last.Job.State != JobOver; atOnce.flush() {
		job.Step(atOnce.NewSlice(20))
		folded += len(atOnce.plain)
	}
	assert.Positive(t, folded)
	require.Len(t, atOnce.results, len(want))
	for i, got := range atOnce.results {
		if got.Event < 0 { // undone within its own turn
			got.Event, got.Position = want[i].Event, want[i].Position
		}
		require.Equal(t, want[i], got)
	}
}

func TestALineOfAPasteAllocatesOnlyItsEcho(t *testing.T) {
	const lines = 20_000
	text, p := paste(lines), newPage(t)
	p.options.Page = false
	assert.Less(t, testing.AllocsPerRun(1, func() { host(p.Workspace, ":reset\n"+text, ModeProgram) }), 1.05*lines)
	assert.Less(t, testing.AllocsPerRun(1, func() { host(p.Workspace, ":undo", ModeProgram) }), 0.05*lines)
}

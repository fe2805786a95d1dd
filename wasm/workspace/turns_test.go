package workspace

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyTheFirstCommandsThatMayTakeLongGetTheirOwnTurns(t *testing.T) {
	p := newPage(t)
	p.run(":fill k 400000")
	turns := func(text string) int {
		job, count := p.Run(1, []byte(text), ModeConsole, ""), 1
		for ; ; count++ {
			if job.Step(p.NewSlice(30)); p.Flush().Job.State == JobOver {
				break
			}
		}
		return count
	}
	assert.Greater(t, turns("ZADD k 1 a\nZRANGE k 0 9"), turns("ZADD k 1 a\nZCARD k"))
	assert.LessOrEqual(t, turns(strings.Repeat("INCR n\nZRANGE k 0 9\n", 2000)), mostOwnTurns+2)
}

func TestThePageHasAllFinishedWorkBeforeALongCommandStarts(t *testing.T) {
	for _, text := range []string{
		":fill k 20000\nSET last 1\nZUNIONSTORE long 2 k k",
		":fill k 20000\n" + strings.Repeat("INCR n\nZRANGE k 0 9\n", 2*mostOwnTurns) + "SET last 1\nZUNIONSTORE long 2 k k",
		"SET last 1\nLCS long long",
		"SET last 1\nZRANDMEMBER long -4000000",
	} {
		p := newPage(t)
		for job := p.Run(1, []byte(text), ModeConsole, ""); !strings.Contains(p.body, "SET last"); p.flush() {
			job.Step(p.NewSlice(30))
		}
		assert.NotContains(t, p.body, "long")
	}
}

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
	assert.LessOrEqual(t, turns(strings.Repeat("ZRANGE k 0 9\n", 2000)), mostOwnTurns+2)
}

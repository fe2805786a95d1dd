package lists_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"zset-playground/zset/engine/enginetest"
)

func TestListEdits(t *testing.T) {
	for _, limit := range []string{"-2", "2"} {
		enginetest.New(t).Expect(`
			CONFIG SET list-max-listpack-size ` + limit + `
			RPUSH l a b c b a => 5
			LINSERT l AFTER b x => 6
			LPOS l b RANK -1 COUNT 0 => [4 1]
			LREM l -1 a => 1
			LSET l -1 z => OK
			LMOVE l l RIGHT LEFT => z
			LRANGE l 0 -1 => [z a b x c]
			LTRIM l 1 -2 => OK
			RPOP l 9 => [x b a]
			EXISTS l => 0`)
	}
}

func TestAPushRunsDownAChainOfWaiters(t *testing.T) {
	h := enginetest.New(t)
	mover, first, second := h.Connect(), h.Connect(), h.Connect()
	mover.Do("BLMOVE in out LEFT RIGHT 0")
	first.Do("BLPOP other out 0")
	second.Do("BRPOP out 0")
	h.Expect("RPUSH in a b => 2\nLRANGE in 0 -1 => [b]")
	assert.Equal(t, []string{"a", "[out a]", ""}, []string{mover.Received(), first.Received(), second.Received()})
}

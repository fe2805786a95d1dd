package lua

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"zset-playground/zset/engine"
)

func TestASumIsOneStepHoweverItIsDone(t *testing.T) {
	steps := func(start, sum string) int {
		in := New()
		script := "local s, z = 1, 0 " + start + " for i = 1, 10000 do s = " + sum + " end"
		engine.New(engine.Options{Lua: in}).NewClient(nil).Do([][]byte{[]byte("EVAL"), []byte(script), []byte("0")})
		return in.machine.steps
	}
	assert.InDelta(t, 20_000, steps("", "s + i"), 50)
	assert.InDelta(t, 20_000, steps("z = -z", "s + i"), 50)
	assert.Greater(t, steps("", "(s / i) / (s / i) / ((s / i) / (s / i))"), 80_000, "each of the seven counts")
}

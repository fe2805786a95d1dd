package engine_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine"
	"zset-playground/zset/engine/enginetest"
)

func TestEveryTypeIsChargedAndGivesItsMemoryBack(t *testing.T) {
	items := enginetest.Numbered(strings.Repeat("x", 100), 2000)
	for _, command := range []string{"HSET", "SADD", "RPUSH"} {
		h := enginetest.New(t)
		empty := h.E.UsedMemory()
		h.Expect(command + " k" + items + "\nCOPY k twin")
		require.InEpsilon(t, 3*len(items), h.E.UsedMemory()-empty, 0.4, command)
		h.Expect("DEL k twin")
		require.Equal(t, empty, h.E.UsedMemory(), command)
	}
}

func TestPagesForTheStage(t *testing.T) {
	h := enginetest.New(t)
	h.Expect("HSET h a 1 b 2 c 3\nSADD s 3 2 1\nRPUSH l 1 2 3")
	for name, want := range map[string]engine.Item{"h": {Name: []byte("b"), Value: []byte("2")}, "s": {Value: []byte("2")}, "l": {Value: []byte("2")}} {
		key, _ := h.E.Peek(0, []byte(name))
		assert.Equal(t, []engine.Item{want}, key.Items(1, 1))
		assert.Len(t, key.Items(1, 9), 2)
		assert.Empty(t, key.Items(3, 9))
	}
}

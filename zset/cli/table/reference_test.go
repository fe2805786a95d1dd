package table

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"zset-playground/zset/cli/chars"
	"zset-playground/zset/engine"
)

func TestCommandsElsewhereAreNotInTheTable(t *testing.T) {
	for _, name := range chars.Words(elsewhere) {
		assert.Nil(t, engine.Lookup(name), "%s", name)
	}
}

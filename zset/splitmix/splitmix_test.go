package splitmix

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSequenceIsTheAlgorithmsOwn(t *testing.T) {
	var s Source
	assert.Equal(t, []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f}, []uint64{s.Next(), s.Next(), s.Next()})
}

package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const start = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01"

func TestSegmentsBecomeOneWithTheSameMemory(t *testing.T) {
	packed, err := pack(cursor(start + "\x0b\x0e\x02" + "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x05\x0b\x01c"))
	require.NoError(t, err)
	assert.Equal(t, start+"\x0b\x0c\x01"+"\x00\x41\x00\x0b\x06\x00ab\x00\x00c", string(packed))
}

func TestPassiveSegmentsAreRefused(t *testing.T) {
	_, err := pack(cursor(start + "\x0b\x04\x01" + "\x01\x01a"))
	assert.ErrorIs(t, err, errUnexpected)
}

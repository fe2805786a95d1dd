//go:build wasip1

package main

import (
	"encoding/binary"
	"math"
	"strconv"
)

const (
	lengthSize = 4
	// integerMark, in place of a length, says that a whole double follows, in room for its digits.
	// Printing it here spares the host a string.
	integerMark   = -1
	longestNumber = 28
)

// appendArguments reads what web/engine/arguments.ts wrote: each argument's 32-bit length, and then its bytes.
func appendArguments(args [][]byte, rest []byte) [][]byte {
	for len(rest) > 0 {
		length := int(int32(binary.LittleEndian.Uint32(rest)))
		rest = rest[lengthSize:]
		size := length
		if length == integerMark {
			number := math.Float64frombits(binary.LittleEndian.Uint64(rest))
			length, size = len(strconv.AppendInt(rest[:0], int64(number), 10)), longestNumber
		}
		args, rest = append(args, rest[:length:length]), rest[size:]
	}
	return args
}

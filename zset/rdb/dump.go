// Package rdb writes and reads the payloads of DUMP and RESTORE for sorted sets.
//
// A payload is a type byte, the value as an RDB file holds it, a version and a checksum.
package rdb

import (
	"encoding/binary"
	"math"
	"slices"

	"zset-playground/zset"
	"zset-playground/zset/ascii"
)

// The forms that a sorted set has had.
const (
	typeTextScores   = 3
	typeBinaryScores = 5
	typeZiplist      = 12
	typeListpack     = 17
)

// Dump is the payload of a set. Compress is Redis's rdbcompression setting.
func Dump(set *zset.Set, compress bool) []byte {
	w := writer{compress: compress}
	if set.Encoding() == "listpack" {
		return Seal(w.appendString([]byte{typeListpack}, set.Listpack()))
	}
	// Redis writes the highest member first. Half of our own size is about right for short members.
	body := appendLength(append(make([]byte, 0, set.Footprint()/2), typeBinaryScores), set.Len())
	set.EachDescending(func(member []byte, score float64) bool {
		body = binary.LittleEndian.AppendUint64(w.appendString(body, member), math.Float64bits(score))
		return true
	})
	return Seal(body)
}

type writer struct {
	compress bool
	deflater *deflater
	room     []byte // for the deflater to write in
}

func (w *writer) appendString(dst, text []byte) []byte {
	if number, ok := ascii.ParseInt(text); ok {
		for code := range byte(3) {
			if spare := 64 - 8<<code; number<<spare>>spare == number {
				end := len(dst) + 1 + 1<<code
				return binary.LittleEndian.AppendUint32(append(dst, int8Code+code), uint32(number))[:end]
			}
		}
	}
	if w.compress && len(text) > 20 {
		if w.deflater == nil {
			w.deflater = new(deflater)
		}
		w.room = slices.Grow(w.room, len(text))
		if data := w.deflater.deflate(w.room, text); data != nil {
			return append(appendLength(appendLength(append(dst, compressed), len(data)), len(text)), data...)
		}
	}
	return append(appendLength(dst, len(text)), text...)
}

func appendLength(dst []byte, length int) []byte {
	switch {
	case length < 1<<6:
		return append(dst, byte(length))
	case length < 1<<14:
		return append(dst, length14|byte(length>>8), byte(length))
	}
	return binary.BigEndian.AppendUint32(append(dst, length32), uint32(length))
}

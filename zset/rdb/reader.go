package rdb

import (
	"encoding/binary"
	"math"
	"strconv"

	"zset-playground/zset/score"
)

// The first byte of a length, or of a string that is not stored plainly.
const (
	length14   = 0x40
	length32   = 0x80
	length64   = 0x81
	int8Code   = 0xc0
	int32Code  = 0xc2
	compressed = 0xc3
)

// reader takes fields off untrusted bytes. After the first error it yields zeros.
type reader struct {
	rest   []byte
	budget int // the bytes that reading may still allocate
	err    error
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.rest, r.err = nil, err
	}
}

func (r *reader) spend(bytes int) bool {
	if r.budget -= bytes; r.budget < 0 {
		r.fail(ErrTooBig)
	}
	return r.err == nil
}

func (r *reader) take(size uint64) (taken []byte) {
	if size > uint64(len(r.rest)) {
		r.fail(ErrFormat)
		return nil
	}
	taken, r.rest = r.rest[:size], r.rest[size:]
	return taken
}

func (r *reader) byte() byte { return byte(r.bigEndian(1)) }

func (r *reader) bigEndian(size uint64) (n uint64) {
	for _, b := range r.take(size) {
		n = n<<8 | uint64(b)
	}
	return n
}

func (r *reader) littleEndian(size uint64) int64 {
	var high [8]byte
	copy(high[8-size:], r.take(size))
	return int64(binary.LittleEndian.Uint64(high[:])) >> (64 - 8*size)
}

func (r *reader) length() uint64 { return r.lengthFrom(r.byte()) }

func (r *reader) lengthFrom(first byte) uint64 {
	switch {
	case first < length14:
		return uint64(first)
	case first < length32:
		return uint64(first-length14)<<8 | r.bigEndian(1)
	case first <= length64:
		return r.bigEndian(4 << (first - length32))
	}
	r.fail(ErrFormat)
	return 0
}

func (r *reader) string() []byte {
	first := r.byte()
	if int8Code <= first && first <= int32Code {
		return strconv.AppendInt(nil, r.littleEndian(1<<(first-int8Code)), 10)
	}
	if first != compressed {
		return r.take(r.lengthFrom(first))
	}
	stored, size := r.length(), r.length()
	data := r.take(stored)
	if size > uint64(len(data))*maxExpansion {
		r.fail(ErrFormat)
	}
	if !r.spend(int(size)) {
		return nil
	}
	text, ok := inflate(data, int(size))
	if !ok {
		r.fail(ErrFormat)
	}
	return text
}

// textScore reads a score as Redis wrote it before 4.0: three of the lengths are values themselves.
func (r *reader) textScore() float64 {
	size := r.byte()
	if size >= 253 {
		return [...]float64{math.NaN(), math.Inf(1), math.Inf(-1)}[size-253]
	}
	return parseScore(r.take(uint64(size)))
}

// parseScore gives NaN for text that is no score.
func parseScore(text []byte) float64 {
	if value, ok := score.Parse(text); ok {
		return value
	}
	return math.NaN()
}

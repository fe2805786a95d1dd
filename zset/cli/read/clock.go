package read

import (
	"bytes"
	"strconv"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
)

// clockWord is an unquoted argument that mentions the clock, as in "(<now-60>".
type clockWord struct {
	index int
	form  []byte
}

// SetClock fills in <now> and its kin from a Unix time in milliseconds.
func (l *Line) SetClock(nowMs int64) {
	l.timed = true
	l.fillClocks(nowMs)
}

func (l *Line) fillClocks(nowMs int64) {
	for _, word := range l.clocks {
		var filled []byte
		for rest := word.form; len(rest) > 0; {
			if value, size := readClock(rest, nowMs); size > 0 {
				filled, rest = strconv.AppendInt(filled, value, 10), rest[size:]
			} else {
				filled, rest = append(filled, rest[0]), rest[1:]
			}
		}
		l.Args[word.index] = filled
	}
}

func clockSize(text []byte) int {
	_, size := readClock(text, 0)
	return size
}

// readClock reads <now> or <now_ms>, with an offset in the same unit, from the start of text.
// Size is 0 if there is none.
func readClock(text []byte, nowMs int64) (value int64, size int) {
	const longest = 32
	if !ascii.HasPrefixFold(text, "<now") {
		return 0, 0
	}
	end := bytes.IndexByte(text[:min(len(text), longest)], '>')
	if end < 0 {
		return 0, 0
	}
	value, rest := nowMs/1000, text[len("<now"):end]
	if ascii.HasPrefixFold(rest, "_ms") {
		value, rest = nowMs, rest[len("_ms"):]
	}
	if rest = chars.TrimBlanks(rest); len(rest) == 0 {
		return value, end + 1
	}
	offset, err := strconv.ParseInt(string(rest[:1])+string(chars.SkipBlanks(rest[1:])), 10, 60)
	if err != nil || chars.IsDigit(rest[0]) {
		return 0, 0
	}
	return value + offset, end + 1
}

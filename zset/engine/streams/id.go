package streams

import (
	"bytes"
	"math"
	"strconv"

	"zset-playground/zset/ascii"
	"zset-playground/zset/engine/core"
)

// id names an entry: a time in milliseconds, and a number within it.
type id struct{ ms, seq uint64 }

var greatestID = id{math.MaxUint64, math.MaxUint64}

const (
	errInvalidID = "ERR Invalid stream ID specified as stream command argument"
	longestID    = 127
)

//go:noinline
func (a id) before(b id) bool { return a.ms < b.ms || a.ms == b.ms && a.seq < b.seq }

// next wraps round from the greatest id to 0-0, and previous the other way.
func (a id) next() id {
	if a.seq++; a.seq == 0 {
		a.ms++
	}
	return a
}

func (a id) previous() id {
	if a.seq--; a.seq == math.MaxUint64 {
		a.ms--
	}
	return a
}

//go:noinline
func (a id) text() []byte {
	return strconv.AppendUint(append(strconv.AppendUint(make([]byte, 0, 24), a.ms, 10), '-'), a.seq, 10)
}

//go:noinline
func replyID(c *core.Client, a id) { c.Out.Bulk(a.text()) }

func parsePart(text []byte) (uint64, bool) {
	n, err := strconv.ParseUint(string(bytes.TrimPrefix(bytes.TrimLeft(text, " \t\n\v\f\r"), []byte("+"))), 10, 64)
	return n, err == nil
}

// parseID reads "ms-seq", or "ms" with the given sequence number.
func parseID(arg []byte, seq uint64) (a id, ok bool) {
	first, second, whole := bytes.Cut(ascii.BeforeNUL(arg), []byte("-"))
	if a.ms, ok = parsePart(first); ok && whole {
		seq, ok = parsePart(second)
	}
	return id{a.ms, seq}, ok && len(arg) <= longestID
}

// Each of the readers below replies with Redis's error when it returns false.

func idArg(c *core.Client, arg []byte) (id, bool) {
	a, ok := parseID(arg, 0)
	return a, c.Check(ok, errInvalidID)
}

func idArgs(c *core.Client, args [][]byte) (ids []id, ok bool) {
	ids, ok = make([]id, len(args)), true
	for i := 0; i < len(args) && ok; i++ {
		ids[i], ok = idArg(c, args[i])
	}
	return ids, ok
}

// placeArg also takes "-" and "+".
func placeArg(c *core.Client, arg []byte, seq uint64) (id, bool) {
	switch {
	case core.Is(arg, "-"):
		return id{}, true
	case core.Is(arg, "+"):
		return greatestID, true
	}
	a, ok := parseID(arg, seq)
	return a, c.Check(ok, errInvalidID)
}

func isOpen(bound []byte) bool { return len(bound) > 1 && bound[0] == '(' }

// startArg and endArg give the first and last ids inside a range.
func startArg(c *core.Client, arg []byte) (id, bool) {
	if !isOpen(arg) {
		return placeArg(c, arg, 0)
	}
	a, ok := idArg(c, arg[1:])
	return a.next(), ok && c.Check(a != greatestID, "ERR invalid start ID for the interval")
}

func endArg(c *core.Client, arg []byte) (id, bool) {
	if !isOpen(arg) {
		return placeArg(c, arg, math.MaxUint64)
	}
	a, ok := parseID(arg[1:], math.MaxUint64)
	return a.previous(), c.Check(ok, errInvalidID) && c.Check(a != id{}, "ERR invalid end ID for the interval")
}

func rangeArgs(c *core.Client, from, to []byte) (start, end id, ok bool) {
	if start, ok = startArg(c, from); ok {
		end, ok = endArg(c, to)
	}
	return start, end, ok
}

func numberArg(c *core.Client, arg []byte, message string) (int, bool) {
	return c.IntArgAtLeast(arg, math.MinInt, message)
}

// countArg reads an integer, and has its own error for a negative one.
func countArg(c *core.Client, arg []byte, negative string) (int, bool) {
	n, ok := c.IntArg(arg)
	return n, ok && c.Check(n >= 0, negative)
}

// quoted is a client's text as an error repeats it.
//
//go:noinline
func quoted(arg []byte) string { return "'" + string(ascii.BeforeNUL(arg)) + "'" }

// Package resp reads and writes Redis's protocol, versions 2 and 3.
package resp

import (
	"slices"
	"strconv"

	"zset-playground/zset/score"
)

// headerRoom holds a type byte, any integer and two line ends.
const headerRoom = 32

// Writer appends replies to a buffer. It allocates only when the buffer must grow.
//
// Methods with hundreds of callers are kept from being inlined, which would bloat the WebAssembly.
type Writer struct {
	Buf   []byte
	RESP3 bool
	// Limit, unless zero, is the length that strings may not take Buf past.
	// One that would is dropped and sets Overflowed, after which Buf is not valid RESP.
	Limit      int
	Overflowed bool

	scratch [headerRoom]byte
}

// OK writes the status OK.
func (w *Writer) OK() { w.Status("OK") }

// Status writes a simple string.
func (w *Writer) Status(text string) { w.line(Status, text) }

// Error writes an error whose text starts with its code, such as ERR.
func (w *Writer) Error(text string) { w.line(Error, text) }

// line replaces line ends with spaces, since an error may quote a client's own bytes.
//
//go:noinline
func (w *Writer) line(kind Kind, text string) {
	w.Buf = append(w.Buf, byte(kind))
	for _, b := range []byte(text) {
		if b == '\r' || b == '\n' {
			b = ' '
		}
		w.Buf = append(w.Buf, b)
	}
	w.Buf = append(w.Buf, '\r', '\n')
}

// Int writes an integer.
func (w *Writer) Int(n int) { w.header(Integer, n) }

// Bool writes the integer 1 or 0.
func (w *Writer) Bool(b bool) {
	n := 0
	if b {
		n = 1
	}
	w.header(Integer, n)
}

// Bulk writes a string of any bytes.
func (w *Writer) Bulk(text []byte) {
	start, n := len(w.Buf), len(text)
	if end := start + n + headerRoom; (end > cap(w.Buf) || end > w.Limit) && !w.makeRoom(end) {
		return
	}
	buf := w.Buf[:cap(w.Buf)]
	at := start + 1
	buf[start] = byte(Bulk)
	switch {
	case n < 10:
		buf[at] = byte('0' + n)
		at++
	case n < 100:
		buf[at], buf[at+1] = byte('0'+n/10), byte('0'+n%10)
		at += 2
	default:
		at = len(strconv.AppendInt(buf[:at], int64(n), 10))
	}
	buf[at], buf[at+1] = '\r', '\n'
	at += 2 + copy(buf[at+2:], text)
	buf[at], buf[at+1] = '\r', '\n'
	w.Buf = w.Buf[:at+2]
}

// makeRoom doubles the buffer, where append's smaller steps would leave more garbage behind.
func (w *Writer) makeRoom(end int) bool {
	if w.Limit > 0 && end > w.Limit {
		w.Overflowed = true
		return false
	}
	if end > cap(w.Buf) {
		size := max(end, 2*cap(w.Buf))
		if w.Limit > 0 {
			size = min(size, w.Limit)
		}
		w.Buf = append(make([]byte, 0, size), w.Buf...)
	}
	return true
}

// Text is Bulk for a Go string.
func (w *Writer) Text(text string) { w.Bulk([]byte(text)) }

// BulkInt writes an integer as a string.
func (w *Writer) BulkInt(n int) { w.Bulk(strconv.AppendInt(w.scratch[:0], int64(n), 10)) }

// Double writes a score, which RESP2 sends as a string.
func (w *Writer) Double(f float64) {
	if w.RESP3 {
		w.Buf = append(score.Append(append(w.Buf, byte(Double)), f), '\r', '\n')
		return
	}
	w.Bulk(score.Append(w.scratch[:0], f))
}

// Verbatim writes text meant to be shown as it is.
func (w *Writer) Verbatim(text []byte) {
	if !w.RESP3 {
		w.Bulk(text)
		return
	}
	w.header(Verbatim, len(text)+len("txt:"))
	w.Buf = append(append(append(w.Buf, "txt:"...), text...), '\r', '\n')
}

// Null writes a missing string.
func (w *Writer) Null() { w.null(Bulk) }

// NullArray writes a missing array, which only RESP2 tells from a missing string.
func (w *Writer) NullArray() { w.null(Array) }

//go:noinline
func (w *Writer) null(kind Kind) {
	if w.RESP3 {
		w.Buf = append(w.Buf, byte(Null), '\r', '\n')
	} else {
		w.Buf = append(w.Buf, byte(kind), '-', '1', '\r', '\n')
	}
}

// Array starts an array of n elements.
func (w *Writer) Array(n int) { w.header(Array, n) }

// Push starts a message of n elements, which only RESP3 tells from an array.
func (w *Writer) Push(n int) { w.header(w.aggregate(Push, n)) }

// Set starts a set of n elements.
func (w *Writer) Set(n int) { w.header(w.aggregate(Set, n)) }

// Map starts a map of n pairs.
func (w *Writer) Map(n int) { w.header(w.aggregate(Map, n)) }

// aggregate turns a set or a map into the flat array that stands for it in RESP2.
func (w *Writer) aggregate(kind Kind, n int) (Kind, int) {
	if w.RESP3 {
		return kind, n
	}
	if kind == Map {
		n *= 2
	}
	return Array, n
}

func (w *Writer) header(kind Kind, n int) {
	switch {
	case uint(n) < 10:
		w.Buf = append(w.Buf, byte(kind), byte('0'+n), '\r', '\n')
	case uint(n) < 100:
		w.Buf = append(w.Buf, byte(kind), byte('0'+n/10), byte('0'+n%10), '\r', '\n')
	default:
		w.Buf = AppendHeader(w.Buf, kind, n)
	}
}

// Mark is the place of a header whose length is not yet known.
type Mark struct{ start, end, expected int }

// Begin starts an aggregate whose length comes later. A good guess saves moving its elements.
func (w *Writer) Begin(expected int) Mark {
	start := len(w.Buf)
	w.header(Array, expected)
	return Mark{start, len(w.Buf), expected}
}

// EndArray makes what followed Begin an array of n elements.
func (w *Writer) EndArray(mark Mark, n int) {
	if n != mark.expected {
		w.end(mark, Array, n)
	}
}

// EndSet makes what followed Begin a set of n elements.
func (w *Writer) EndSet(mark Mark, n int) { w.end(mark, Set, n) }

// EndMap makes what followed Begin a map of n pairs.
func (w *Writer) EndMap(mark Mark, n int) { w.end(mark, Map, n) }

func (w *Writer) end(mark Mark, kind Kind, n int) {
	kind, n = w.aggregate(kind, n)
	header := AppendHeader(w.scratch[:0], kind, n)
	if shift := len(header) - (mark.end - mark.start); shift != 0 {
		elements := w.Buf[mark.end:]
		w.Buf = slices.Grow(w.Buf, max(shift, 0))[:len(w.Buf)+shift]
		copy(w.Buf[mark.end+shift:], elements)
	}
	copy(w.Buf[mark.start:], header)
}

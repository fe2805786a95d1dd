package workspace

import (
	"strings"
	"unsafe"

	"zset-playground/zset/cli/read"
)

// event is a line that has returned.
type event struct {
	line    string // as a script has it: understood, with the clock filled in, and with its marks and effects
	client  int
	time    int64 // 0 unless the line asked for it
	advance int64
	changed bool // undo stops here
	setUp   bool // undo may not take it back
	queued  bool // its client was in a transaction
	joined  bool // undo takes it back with the change before it
	format1 bool // it was read from a script of that format
}

// read leaves the event's marks in the reader.
func (e *event) read(line *read.Line, r *savedReader) (ok bool) {
	r.rest = unsafe.Slice(unsafe.StringData(e.line), len(e.line)) // nothing writes to arguments
	ok = r.Next(line) && line.Args != nil
	r.marks.format1 = e.format1
	return ok
}

// label is the event's command alone.
func (e *event) label() string {
	command, _, _ := strings.Cut(strings.TrimPrefix(e.line, markWaking), "\n")
	return command
}

func (e *event) isSetting() bool {
	return strings.HasPrefix(e.line, ":") || strings.HasPrefix(e.line, "CONFIG ")
}

package workspace

import (
	"bytes"
	"strconv"
	"unicode/utf8"

	"zset-playground/zset/cli/read"
)

// Version is that of the script format. Every earlier one must still open.
const Version = 2

const (
	firstClient = 1
	maxClient   = 1<<31 - 1
	// scriptFrame is room for the first line of a script, and the :clock and :end that close it.
	scriptFrame = 64
	maxSaved    = MaxScript - scriptFrame
)

// scriptWriter writes a history as a script, without its closing lines, as the history grows.
type scriptWriter struct {
	written int
	client  int
	time    int64
	timed   bool
}

func (s *scriptWriter) catchUp(events []event) string {
	size := scriptFrame
	for i := s.written; i < len(events); i++ {
		size += len(events[i].line) + 1
	}
	text := make([]byte, 0, size)
	if s.written == 0 {
		text, s.client = appendDirective(text, ":version ", Version), firstClient
	}
	for _, e := range events[s.written:] {
		if e.client != s.client {
			text, s.client = appendDirective(text, ":client ", int64(e.client)), e.client
		}
		if e.time != 0 && e.time != s.time {
			text, s.time, s.timed = appendDirective(text, ":clock ", e.time), e.time, true
		}
		if e.advance != 0 {
			s.time = 0
		}
		text = append(append(text, e.line...), '\n')
	}
	s.written = len(events)
	return string(text)
}

func appendDirective(text []byte, name string, value int64) []byte {
	return append(strconv.AppendInt(append(text, name...), value, 10), '\n')
}

// isBookkeeping finds the lines that only a script needs, which a console does not show.
func isBookkeeping(line *read.Line) bool {
	return isDirective(line, ":cancel") || isDirective(line, ":wake") || isDirective(line, ":disconnect")
}

// lineReader is the reader of pasted text, or that of saved scripts.
type lineReader interface {
	Next(line *read.Line) bool
	Offset() int
}

// openText refuses a text of which nothing should run. One that starts with :version is a saved script.
func openText(text []byte) (lineReader, *SessionNotice) {
	if saved := newSavedReader(text); saved.atVersion() && utf8.Valid(text) && bytes.IndexByte(text, 0) < 0 {
		return saved, saved.check()
	}
	reader, hint := read.NewReader(text)
	if hint != nil {
		return nil, notice(NoticeNotText, hint.Values...)
	}
	return reader, nil
}

package workspace

import (
	"bytes"
	"strconv"

	"zset-playground/zset/cli/read"
)

// Version is that of the script format. Every earlier one must still open.
const Version = 1

const (
	firstClient = 1
	maxClient   = 1<<31 - 1
	// scriptFrame is room for the first line of a script, and the :clock and :end that close it.
	scriptFrame = 64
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
	return line.IsDirective() && (directiveName(line) == ":cancel" || directiveName(line) == ":disconnect")
}

// openScript refuses a text of which nothing should run. One that names its version must be whole.
func openScript(text []byte) (*read.Reader, *SessionNotice) {
	if len(text) > MaxScript {
		return nil, notice(NoticeScriptTooLarge)
	}
	reader, hint := read.NewReader(bytes.Clone(text))
	if hint != nil {
		return nil, notice(NoticeNotText, hint.Values...)
	}
	ahead := *reader
	var first read.Line
	if !ahead.Next(&first) || !first.IsDirective() || directiveName(&first) != ":version" {
		return reader, nil
	}
	switch version, _ := strconv.Atoi(string(first.Args[len(first.Args)-1])); {
	case version > Version:
		return nil, notice(NoticeNewerScript)
	case version < 1:
		return nil, notice(NoticeScriptDamaged, strconv.Itoa(first.Number))
	}
	unreadable := 0
	for line := (read.Line{}); ahead.Next(&line); {
		switch {
		case line.Args == nil && unreadable == 0:
			unreadable = line.Number
		case !line.IsDirective() || directiveName(&line) != ":end":
		case unreadable > 0:
			return nil, notice(NoticeScriptDamaged, strconv.Itoa(unreadable))
		default:
			return reader, nil
		}
	}
	return nil, notice(NoticeScriptCut)
}

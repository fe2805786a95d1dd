package workspace

import (
	"bytes"
	"slices"
	"strconv"

	"zset-playground/zset/cli/read"
	"zset-playground/zset/collector"
)

// What a saved script says about a line, besides its command.
const (
	markUnknown = ":unknown " // before a command that the engine lacked
	markWaking  = ":waking "  // before a :fill that wakes waiters as it goes
	markEffect  = ":effect "  // on lines of their own, after the line that had them
	markFailed  = ":failed "  // likewise, after the effects
)

// marks make a line do what it did when it first ran, whatever the engine has become since.
type marks struct {
	unknown  bool
	waking   bool
	effects  []byte // the :effect lines
	failures []byte // the :failed lines
	again    bool   // it has run before
	format1  bool   // the line comes from a script of that format
}

// savedReader reads a saved script. Unlike the reader of pasted text it passes over only blank lines,
// comments and a code block's fences: each other line ran once, and must run again.
type savedReader struct {
	rest   []byte
	size   int
	number int   // of the latest line
	marks  marks // of the latest line
}

func newSavedReader(text []byte) *savedReader {
	return &savedReader{rest: bytes.TrimPrefix(text, []byte("\ufeff")), size: len(text)}
}

func (r *savedReader) Offset() int { return r.size - len(r.rest) }

// cut takes off a line, which ends in LF, CRLF or CR.
func (r *savedReader) cut() []byte {
	end := 0
	for end < len(r.rest) && r.rest[end] != '\n' && r.rest[end] != '\r' {
		end++
	}
	text := r.rest[:end]
	if end+1 < len(r.rest) && r.rest[end] == '\r' && r.rest[end+1] == '\n' {
		end++
	}
	r.rest, r.number = r.rest[min(end+1, len(r.rest)):], r.number+1
	return text
}

// nextText is the next line that says something, or nil.
func (r *savedReader) nextText() []byte {
	for len(r.rest) > 0 {
		text := bytes.TrimSpace(r.cut())
		if len(text) > 0 && text[0] != '#' && text[0] != endOfDOSFile && !hasPrefix(text, "//") && !hasPrefix(text, "```") {
			return text
		}
	}
	return nil
}

const endOfDOSFile = 0x1A

func hasPrefix(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}

func (r *savedReader) Next(line *read.Line) bool {
	text := r.nextText()
	if text == nil {
		return false
	}
	r.marks = marks{again: true}
	if text[0] == ':' {
		text, r.marks.unknown = bytes.CutPrefix(text, []byte(markUnknown))
		text, r.marks.waking = bytes.CutPrefix(text, []byte(markWaking))
	}
	line.ReadExact(text)
	if line.Number = r.number; len(line.Args) == 0 || r.marks.unknown && line.IsDirective() {
		line.Args = nil
	}
	if len(r.rest) > 0 && (r.rest[0] < 'A' || r.rest[0] > 'Z') { // most lines are followed by a command
		r.marks.effects = r.take(markEffect)
		r.marks.failures = r.take(markFailed)
	}
	return true
}

// take gives the lines with that mark which come next.
func (r *savedReader) take(mark string) []byte {
	start := r.rest
	for ahead := *r; hasPrefix(ahead.nextText(), mark); {
		r.rest, r.number = ahead.rest, ahead.number
	}
	return start[:len(start)-len(r.rest)]
}

// atVersion says whether a saved script starts here.
func (r savedReader) atVersion() bool {
	var first read.Line
	return hasPrefix(r.peek(), ":") && r.Next(&first) && isDirective(&first, ":version")
}

func (r savedReader) peek() []byte { return r.nextText() }

// check refuses a script, which starts here, unless it is whole and this release can read all of it.
func (r savedReader) check() *SessionNotice {
	var line read.Line
	r.Next(&line)
	switch version, _ := strconv.Atoi(string(line.Args[len(line.Args)-1])); {
	case version > Version:
		return notice(NoticeNewerScript)
	case version < 1:
		return notice(NoticeScriptDamaged, strconv.Itoa(line.Number))
	}
	unreadable := 0
	for r.Next(&line) {
		collector.Offer()
		switch {
		case unreadable == 0 && line.Args == nil:
			unreadable = line.Number
		case unreadable == 0 && len(r.marks.effects)+len(r.marks.failures) > 0:
			unreadable = firstBadMark(slices.Concat(r.marks.effects, r.marks.failures), line.Number)
		case !isDirective(&line, ":end"):
		case unreadable > 0:
			return notice(NoticeScriptDamaged, strconv.Itoa(unreadable))
		default:
			return nil
		}
	}
	return notice(NoticeScriptCut)
}

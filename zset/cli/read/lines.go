package read

import (
	"bytes"
	"encoding/binary"
	"strconv"
	"strings"

	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/table"
	"zset-playground/zset/collector"
)

// piece is a line of the text, or one that stood inside another.
type piece struct {
	text     []byte
	settled  bool // it is a clean command, and needs no second look
	terminal bool // a shell would have run it, not Redis
}

func settled(text string) (pieces []piece) {
	for _, line := range strings.Split(text, "\n") {
		pieces = append(pieces, piece{text: []byte(line), settled: true})
	}
	return pieces
}

// lineCursor walks over lines that end in LF, CRLF or CR.
type lineCursor struct {
	rest   []byte
	number int
	indent int     // of the last line
	pieces []piece // they come before the rest
	// The last number in the margin, and the line that it stood on.
	margin, marginLine int
}

func (c *lineCursor) insert(pieces []piece) { c.pieces = append(pieces, c.pieces...) }

// next is the next line that is not blank, trimmed and without its line number. At the end it has no text.
func (c *lineCursor) next() piece {
	for len(c.pieces) > 0 {
		p := c.pieces[0]
		if c.pieces, p.text = c.pieces[1:], chars.TrimBlanks(p.text); len(p.text) > 0 {
			return p
		}
	}
	for len(c.rest) > 0 {
		raw := c.cut()
		text := chars.TrimBlanks(raw)
		if len(text) > 0 && chars.IsDigit(text[0]) {
			raw = c.withoutNumber(raw)
			text = chars.TrimBlanks(raw)
		}
		if len(text) > 0 {
			if c.indent = 0; raw[0] != text[0] {
				c.indent = indentOf(raw)
			}
			return piece{text: text}
		}
	}
	return piece{}
}

func indentOf(raw []byte) (spaces int) {
	for _, r := range string(raw[:len(raw)-len(chars.SkipBlanks(raw))]) {
		if r == '\n' || r == '\r' {
			return 0
		} else if chars.IsSpace(r) {
			spaces++
		}
	}
	return spaces
}

// leadingNumber reads a number that is a word of its own at the start of a line, or gives -1.
func leadingNumber(raw []byte) (number int, rest []byte) {
	text := chars.SkipBlanks(raw)
	n := chars.Span(text, chars.IsDigit)
	if n == 0 || n > 7 || !chars.AtBoundary(text[n:]) {
		return -1, raw
	}
	number, _ = strconv.Atoi(string(text[:n]))
	return number, text[n:]
}

// withoutNumber tells line numbers, which count up, from repeat counts.
func (c *lineCursor) withoutNumber(raw []byte) []byte {
	number, rest := leadingNumber(raw)
	counts := c.marginLine > 0 && (number == c.margin+1 || number-c.margin == c.number-c.marginLine)
	alone := len(chars.SkipBlanks(rest)) == 0         // as a reply may be
	first := number == 1 && !alone && len(c.rest) > 0 // nobody repeats a command once
	if number < 0 || !counts && !first && !c.nextHas(number+1, alone) {
		return raw
	}
	c.margin, c.marginLine = number, c.number
	return rest
}

func (c lineCursor) nextHas(wanted int, withText bool) bool {
	for len(c.rest) > 0 {
		if text := chars.TrimBlanks(c.cut()); len(text) > 0 {
			number, rest := leadingNumber(text)
			return number == wanted && (len(rest) > 0 || !withText)
		}
	}
	return false
}

// mayContinue is false, quickly, for most lines that the next does not continue.
func (c *lineCursor) mayContinue(text []byte) bool {
	if len(c.rest) == 0 || len(c.pieces) > 0 {
		return false
	}
	return text[len(text)-1] == '\\' || !chars.IsLetter(c.rest[0]) && (c.marginLine == c.number || indentOf(c.rest[:min(len(c.rest), 128)]) > c.indent)
}

// continued joins the lines that go on with a command: those after a backslash, and those indented further.
func (c *lineCursor) continued(f *frame) {
	if !c.mayContinue(f.text) || !table.StartsWithCommand(f.text) {
		return
	}
	ahead, indent := *c, c.indent
	text, indented := bytes.Clone(f.text), 0
	for {
		collector.Offer()
		before := ahead
		head, marked := bytes.CutSuffix(text, []byte(` \`))
		more := ahead.following()
		if marked {
			more, _ = chars.CutAny(more, "> ") // a shell's second prompt
		}
		if len(more) == 0 || marked && !f.shell && table.Valid(Split(more)) || !marked && (ahead.indent <= indent || !isArguments(more)) {
			ahead = before
			break
		}
		if !marked && indented == 0 {
			indented = len(head)
		}
		if text = append(append(head, ' '), more...); indented == 0 {
			f.text, *c = text, ahead
		}
	}
	if indented == 0 || !isValid(text, f.shell) {
		return
	}
	f.text, *c = text, ahead
	// Where the table cannot tell the new words from a remark, the learner must.
	if head := text[:indented]; isValid(head, f.shell) && isValid(append(bytes.Clone(head), " x y"...), f.shell) {
		f.joined = indented
	}
}

// following takes the very next line. A number that starts it may be an argument, or the margin's.
func (c *lineCursor) following() []byte {
	numbered := c.marginLine > 0 && c.marginLine == c.number
	raw := c.cut()
	if number, rest := leadingNumber(raw); numbered && number == c.margin+1 {
		c.margin, c.marginLine, raw = number, c.number, rest
	}
	text := chars.TrimBlanks(raw)
	c.indent = indentOf(raw)
	return text
}

// isArguments says whether a line is nothing on its own account.
func isArguments(text []byte) bool {
	f := unwrap(text)
	words := Split(text)
	return f.reason == "" && len(f.text) == len(text) && !IsOutput(text) && !table.Valid(words) &&
		!(table.StartsWithCommand(text) && chars.IsUpper(text[0])) && !isSentence(words)
}

// cut takes a line off the text.
func (c *lineCursor) cut() []byte {
	const each = 0x0101010101010101
	rest, end, coloured := c.rest, 0, false
	for ; end+8 <= len(rest); end += 8 {
		if word := binary.LittleEndian.Uint64(rest[end:]); (word-' '*each)&^word&(0x80*each) != 0 {
			break // one of the eight is a control character
		}
	}
	for ; end < len(rest) && rest[end] != '\n' && rest[end] != '\r'; end++ {
		coloured = coloured || rest[end] == 0x1B
	}
	c.number++
	if c.rest = rest[min(end+1, len(rest)):]; len(c.rest) > 0 && rest[end] == '\r' && c.rest[0] == '\n' {
		c.rest = c.rest[1:]
	}
	if coloured {
		return withoutColours(rest[:end])
	}
	return rest[:end]
}

// withoutColours drops the escape sequences of a terminal's log.
func withoutColours(text []byte) []byte {
	var kept []byte
	for len(text) > 0 {
		if rest, found := chars.CutAny(text, "\x1b["); found {
			if n := chars.Span(rest, func(b byte) bool { return '0' <= b && b <= '?' }); n < len(rest) && chars.IsLetter(rest[n]) {
				text = rest[n+1:]
				continue
			}
		}
		kept, text = append(kept, text[0]), text[1:]
	}
	return kept
}

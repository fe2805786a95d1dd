package read

import (
	"bytes"
	"encoding/binary"

	"zset-playground/zset/cli/chars"
)

// lineCursor walks over lines that end in LF, CRLF or CR.
type lineCursor struct {
	rest   []byte
	number int
	pieces [][]byte // the rest of a line that HTML's <br> breaks
}

// next is the next line that is not blank, trimmed, or nil.
func (c *lineCursor) next() []byte {
	for len(c.pieces) > 0 {
		piece := chars.TrimBlanks(c.pieces[0])
		if c.pieces = c.pieces[1:]; len(piece) > 0 {
			return piece
		}
	}
	for len(c.rest) > 0 {
		text := chars.TrimBlanks(c.cut())
		if len(text) == 0 {
			continue
		}
		if !chars.IsOrdinary(text[0]) && chars.IsEastAsian(chars.FirstRune(text)) && bytes.Contains(text, []byte("<br />")) { // prose, so not a command's data
			c.pieces = bytes.Split(text, []byte("<br />"))
			return c.next()
		}
		return text
	}
	return nil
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

package cli

import "bytes"

// lineCursor walks over lines that end in LF, CRLF or CR.
type lineCursor struct {
	rest   []byte
	number int
	pieces [][]byte // the rest of a line that HTML's <br> breaks
}

// next is the next line that is not blank, trimmed, or nil.
func (c *lineCursor) next() []byte {
	for len(c.pieces) > 0 {
		piece := trimBlanks(c.pieces[0])
		if c.pieces = c.pieces[1:]; len(piece) > 0 {
			return piece
		}
	}
	for len(c.rest) > 0 {
		end := 0
		for end < len(c.rest) && (c.rest[end] > '\r' || c.rest[end] != '\n' && c.rest[end] != '\r') {
			end++
		}
		text := c.rest[:end]
		c.rest, _ = cutAny(c.rest[end:], "\n", "\r\n", "\r")
		c.number++
		text = trimBlanks(withoutColours(text))
		if isEastAsian(firstRune(text)) && bytes.Contains(text, []byte("<br />")) { // prose, so not a command's data
			c.pieces = bytes.Split(text, []byte("<br />"))
			return c.next()
		}
		if len(text) > 0 {
			return text
		}
	}
	return nil
}

// withoutColours drops the escape sequences of a terminal's log.
func withoutColours(text []byte) []byte {
	if bytes.IndexByte(text, 0x1B) < 0 {
		return text
	}
	var kept []byte
	for len(text) > 0 {
		if rest, found := cutAny(text, "\x1b["); found {
			if n := span(rest, func(b byte) bool { return '0' <= b && b <= '?' }); n < len(rest) && isLetter(rest[n]) {
				text = rest[n+1:]
				continue
			}
		}
		kept, text = append(kept, text[0]), text[1:]
	}
	return kept
}

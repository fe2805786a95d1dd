package cli

import (
	"bytes"
	"strconv"
	"unicode/utf8"
)

const invalidArguments = "Invalid argument(s)"

// Reader finds the commands in text that was typed, pasted or read from a file.
type Reader struct {
	lines lineCursor
	size  int

	several    bool // there is more than one line, so some may be prose or replies
	transcript bool // only lines with a prompt are commands
	fenced     bool // the commands are between fences
	inside     bool
	unprompted *Hint // about a transcript's line that looks like a command
}

// NewReader refuses what is not UTF-8 text. The reader borrows text.
func NewReader(text []byte) (*Reader, *Hint) {
	if at := firstNonText(text); at >= 0 {
		return nil, newHint(HintNotText, strconv.Itoa(bytes.Count(text[:at], []byte{'\n'})+1))
	}
	text = bytes.TrimSuffix(text, []byte{0x1A}) // how DOS ended a file
	r := &Reader{lines: lineCursor{rest: text}, size: len(text)}
	r.survey()
	return r, nil
}

func firstNonText(text []byte) int {
	if at := bytes.IndexByte(text, 0); at >= 0 || utf8.Valid(text) {
		return at
	}
	for at := 0; ; {
		r, size := utf8.DecodeRune(text[at:])
		if r == utf8.RuneError && size == 1 {
			return at
		}
		at += size
	}
}

// survey learns what kind of text this is, since a late prompt changes what early lines mean.
func (r *Reader) survey() {
	lines, count, fences := r.lines, 0, 0
	var command []byte
	var commandNumber int
	for text := lines.next(); text != nil; text = lines.next() {
		count++
		if isFence(text) {
			fences++
		} else if open(text).prompted {
			r.transcript = true
		} else if command == nil && looksLikeCode(text) && startsWithCommand(text) && bytes.IndexByte(text, ' ') > 0 {
			command, commandNumber = text, lines.number
		}
	}
	r.several, r.fenced = count > 1, fences > 0 && fences%2 == 0
	if r.transcript && command != nil {
		r.unprompted = newHint(HintUnprompted, strconv.Itoa(commandNumber)).offering(string(command))
	}
}

// Offset is how many bytes have been read.
func (r *Reader) Offset() int { return r.size - len(r.lines.rest) }

// Next gives the next command, or false at the end.
func (r *Reader) Next() (Line, bool) {
	for text := r.lines.next(); text != nil; text = r.lines.next() {
		if line, ok := r.read(text); ok {
			if line.hint == nil {
				line.hint, r.unprompted = r.unprompted, nil
			}
			return line, true
		}
	}
	return Line{}, false
}

func (r *Reader) read(text []byte) (line Line, ok bool) {
	if isFence(text) {
		r.inside = !r.inside
		return line, false
	}
	o := open(text)
	if r.transcript && !o.prompted && !o.shell || len(o.text) == 0 {
		return line, false
	}
	var remark []byte
	if !isPlain(o.text) {
		if o.text, remark = undecorate(o.text); !o.prompted && !o.shell {
			o = open(o.text)
		}
	}
	line = Line{Number: r.lines.number, Repeat: o.repeat, typed: o.text}
	if isComment(o.text) {
		lines := unflatten(o.text)
		if lines != nil {
			line.refuse(invalidArguments, newHint(HintLostBreaks).offering(string(lines)))
		}
		return line, lines != nil
	}
	if len(o.text) == 0 || r.several && !o.prompted && !o.shell && r.isAside(o.text) {
		return line, false
	}
	if remark != nil {
		line.hint = newHint(HintRemarkDropped, shown(remark))
	}
	line.parse(o.shell)
	return line, len(line.Args) > 0 || line.Refusal != ""
}

// undecorate takes off what an article puts around a command.
func undecorate(text []byte) (command, remark []byte) {
	text, listed := cutListMark(text)
	labelled := false
	if listed && !isComment(text) || isEastAsian(firstRune(text)) {
		text, labelled = cutLabel(text)
	}
	if listed || labelled {
		text, remark = cutRemark(text)
	}
	if rest, found := cutAny(text, "："); found { // a directive typed with a Chinese keyboard
		return append([]byte{':'}, rest...), remark
	}
	if text[0] == '`' {
		text = cutBackticks(text)
	}
	return text, remark
}

// isAside finds the lines of a longer text that nobody meant to run.
func (r *Reader) isAside(text []byte) bool {
	if r.fenced && !r.inside && !looksLikeCode(text) && !isDigit(text[0]) {
		return true
	}
	return isOutput(text) || isEllipsis(text) || isSentence(text)
}

func (l *Line) parse(shell bool) {
	x := split(bytes.TrimSuffix(l.typed, []byte("```")), shell)
	if x.broken != sound {
		l.refuse(invalidArguments, quoteHint(l.typed, &x))
		return
	}
	l.Args, l.clocks = x.args, x.clocks
	if x.arrow > 0 {
		l.hint = newHint(HintArrow, string(x.args[x.arrow])).offering(Join(x.args[:x.arrow]))
	}
	l.takeRepeat()
}

// lineCursor walks over lines that end in LF, CRLF or CR.
type lineCursor struct {
	rest   []byte
	number int
}

// next is the next line that is not blank, trimmed, or nil.
func (c *lineCursor) next() []byte {
	for len(c.rest) > 0 {
		end := 0
		for end < len(c.rest) && c.rest[end] != '\n' && c.rest[end] != '\r' {
			end++
		}
		text := c.rest[:end]
		c.rest, _ = cutAny(c.rest[end:], "\n", "\r\n", "\r")
		c.number++
		if text = trimBlanks(withoutColours(text)); len(text) > 0 {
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

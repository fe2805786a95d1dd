package cli

import (
	"bytes"
	"strconv"
	"unicode/utf8"
	"unsafe"
)

const invalidArguments = "Invalid argument(s)"

// Reader finds the commands in text that was typed, pasted or read from a file.
type Reader struct {
	// Database says which one the lines so far have left selected. Without it, that is taken to be 0.
	Database func() int

	lines  lineCursor
	size   int
	queued []Line // the rest of a visit to another database

	several    bool // there is more than one line, so some may be prose or replies
	transcript bool // only lines with a prompt are commands
	fenced     bool // the commands are between fences
	inside     bool
	note       *Hint // about the whole text, for its first command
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
	var command, last []byte
	var commandNumber int
	for text := lines.next(); text != nil; text = lines.next() {
		if isFence(text) {
			fences++
			continue
		}
		if count, last = count+1, text; text[0] == '#' {
			continue
		}
		if !isPlain(text) && open(text).prompted {
			r.transcript = true
		} else if command == nil && (isLetter(text[0]) || isDirective(text)) && looksLikeCode(text) && startsWithCommand(text) && bytes.IndexByte(text, ' ') > 0 {
			command, commandNumber = text, lines.number
		}
	}
	r.several, r.fenced = count > 1, fences > 0 && fences%2 == 0
	// Among other lines a comment is only ever a comment, but nobody pastes one alone.
	if count == 1 && isComment(last) {
		if block := unflatten(last); block != nil {
			*r = Reader{lines: lineCursor{rest: block}, size: len(block), note: newHint(HintLostBreaks)}
		}
	}
	if r.transcript && command != nil {
		r.note = newHint(HintUnprompted, strconv.Itoa(commandNumber)).offering(string(command))
	}
}

// Offset is how many bytes have been read.
func (r *Reader) Offset() int { return r.size - len(r.lines.rest) }

// Next reads the next command into a line, whose list of arguments it uses again. It is false at the end.
func (r *Reader) Next(line *Line) bool {
	if len(r.queued) > 0 {
		*line, r.queued = r.queued[0], r.queued[1:]
		return true
	}
	for text := r.lines.next(); text != nil; text = r.lines.next() {
		if r.read(text, line) {
			if line.hint == nil && r.note != nil {
				line.hint, r.note = r.note, nil
			}
			return true
		}
	}
	return false
}

func (r *Reader) read(text []byte, line *Line) bool {
	o, plain := opening{text: text, repeat: 1}, isPlain(text)
	if !plain {
		if text[0] == '#' {
			return false
		}
		if isFence(text) {
			r.inside = !r.inside
			return false
		}
		if o = open(text); len(o.text) == 0 && len(o.database) > 0 {
			*line = r.selecting(o.database)
			return true
		}
	}
	if r.transcript && !o.prompted && !o.shell || len(o.text) == 0 {
		return false
	}
	var remark []byte
	if !plain && !isPlain(o.text) {
		if o.text, remark = undecorate(o.text); !o.prompted && !o.shell {
			o = open(o.text)
		}
		if len(o.text) == 0 || isComment(o.text) {
			return false
		}
	}
	if r.several && !o.prompted && !o.shell && r.isAside(o.text) {
		return false
	}
	line.parse(o.text, o.repeat, o.shell)
	if line.Number = r.lines.number; remark != nil && line.hint == nil {
		line.hint = newHint(HintRemarkDropped, shown(remark))
	}
	if len(line.Args) > 0 && len(o.database) > 0 {
		*line = r.visit(o.database, *line)
	}
	return len(line.Args) > 0 || line.Refusal != ""
}

// undecorate takes off what an article puts around a command.
func undecorate(text []byte) (command, remark []byte) {
	text, listed := cutListMark(text)
	labelled := false
	if listed && !isComment(text) || isEastAsian(firstRune(text)) {
		text, labelled = cutLabel(text)
	}
	if _, block, found := bytes.Cut(text, []byte(" ```")); listed && found { // a fence that lost its own line
		if _, command := cutWord(block); startsWithCommand(command) {
			text = command
		}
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
	if isLetter(text[0]) && text[len(text)-1] < utf8.RuneSelf {
		return isStatus(text)
	}
	return isOutput(text) || isEllipsis(text) || isSentence(text)
}

// ReadEcho makes the line what an Echo says.
func (l *Line) ReadEcho(echo string) {
	l.parse(unsafe.Slice(unsafe.StringData(echo), len(echo)), 1, false) // nothing writes to arguments
}

func (l *Line) parse(typed []byte, repeat int, shell bool) {
	x := lexer{rest: typed, shell: shell, args: l.Args[:0]}
	if hasSuffix(typed, "```") {
		x.rest = typed[:len(typed)-len("```")]
	}
	*l = Line{Repeat: repeat, typed: typed}
	if x.split(); x.broken != sound {
		l.refuse(invalidArguments, quoteHint(l.typed, &x))
		return
	}
	l.Args, l.clocks = x.args, x.clocks
	if x.arrow > 0 {
		l.hint = newHint(HintArrow, string(x.args[x.arrow])).offering(Join(x.args[:x.arrow]))
	}
	if l.bare = x.bare == len(typed)+1 && isLetter(typed[0]); !l.bare {
		l.takeRepeat()
	}
}

// Package read finds the commands in text as it is typed or pasted. Clean text is read exactly as redis-cli reads it.
package read

import (
	"bytes"
	"strconv"
	"unicode/utf8"
	"unsafe"

	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/cli/table"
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
	note       *hints.Hint // about the whole text, for its first command
}

// NewReader refuses what is not UTF-8 text. The reader borrows text.
func NewReader(text []byte) (*Reader, *hints.Hint) {
	if at := firstNonText(text); at >= 0 {
		return nil, hints.New(hints.NotText, strconv.Itoa(bytes.Count(text[:at], []byte{'\n'})+1))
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
		if !chars.IsPlain(text) && open(text).prompted {
			r.transcript = true
		} else if command == nil && (chars.IsLetter(text[0]) || table.IsDirective(text)) && looksLikeCode(text) && table.StartsWithCommand(text) && bytes.IndexByte(text, ' ') > 0 {
			command, commandNumber = text, lines.number
		}
	}
	r.several, r.fenced = count > 1, fences > 0 && fences%2 == 0
	// Among other lines a comment is only ever a comment, but nobody pastes one alone.
	if count == 1 && isComment(last) {
		if block := unflatten(last); block != nil {
			*r = Reader{lines: lineCursor{rest: block}, size: len(block), note: hints.New(hints.LostBreaks)}
		}
	}
	if r.transcript && command != nil {
		r.note = hints.New(hints.Unprompted, strconv.Itoa(commandNumber)).Offering(string(command))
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
			if line.Hint == nil && r.note != nil {
				line.Hint, r.note = r.note, nil
			}
			return true
		}
	}
	return false
}

func (r *Reader) read(text []byte, line *Line) bool {
	o, plain := opening{text: text, repeat: 1}, chars.IsPlain(text)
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
	if !plain && !chars.IsPlain(o.text) {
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
	if line.Number = r.lines.number; remark != nil && line.Hint == nil {
		line.Hint = hints.New(hints.RemarkDropped, hints.Shown(remark))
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
	if listed && !isComment(text) || chars.IsEastAsian(chars.FirstRune(text)) {
		text, labelled = cutLabel(text)
	}
	if _, block, found := bytes.Cut(text, []byte(" ```")); listed && found { // a fence that lost its own line
		if _, command := chars.CutWord(block); table.StartsWithCommand(command) {
			text = command
		}
	}
	if listed || labelled {
		text, remark = cutRemark(text)
	}
	if rest, found := chars.CutAny(text, "："); found { // a directive typed with a Chinese keyboard
		return append([]byte{':'}, rest...), remark
	}
	if text[0] == '`' {
		text = cutBackticks(text)
	}
	return text, remark
}

// isAside finds the lines of a longer text that nobody meant to run.
func (r *Reader) isAside(text []byte) bool {
	if r.fenced && !r.inside && !looksLikeCode(text) && !chars.IsDigit(text[0]) {
		return true
	}
	if chars.IsLetter(text[0]) && text[len(text)-1] < utf8.RuneSelf {
		return chars.IsStatus(text)
	}
	return IsOutput(text) || chars.IsEllipsis(text) || isSentence(text)
}

// ReadEcho makes the line what an Echo says.
func (l *Line) ReadEcho(echo string) {
	l.parse(unsafe.Slice(unsafe.StringData(echo), len(echo)), 1, false) // nothing writes to arguments
}

func (l *Line) parse(typed []byte, repeat int, shell bool) {
	x := lexer{rest: typed, shell: shell, args: l.Args[:0]}
	if chars.HasSuffix(typed, "```") {
		x.rest = typed[:len(typed)-len("```")]
	}
	*l = Line{Repeat: repeat, Typed: typed}
	if x.split(); x.broken != sound {
		l.refuse(invalidArguments, quoteHint(l.Typed, &x))
		return
	}
	l.Args, l.clocks = x.args, x.clocks
	if x.arrow > 0 {
		l.Hint = hints.New(hints.Arrow, string(x.args[x.arrow])).Offering(print.Join(x.args[:x.arrow]))
	}
	if l.Bare = x.bare == len(typed)+1 && chars.IsLetter(typed[0]); !l.Bare {
		l.takeRepeat()
	}
}

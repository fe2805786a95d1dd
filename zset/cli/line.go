// Package cli stands between people and the engine, as redis-cli does. It reads text as it is
// typed or pasted, prints replies, explains mistakes and completes words.
//
// Clean text is read exactly as redis-cli reads it. The departures are all forms that come from
// tutorials and keyboards: prompts, comments, fences, list marks, curly quotes and wide spaces.
package cli

import "strconv"

// MaxRepeat is the largest repeat prefix.
const MaxRepeat = 1_000_000

// Line is one command as it was understood.
type Line struct {
	Number  int      // in the text, from 1
	Args    [][]byte // nil when the line is refused; they may be parts of the text
	Repeat  int
	Refusal string // redis-cli's words for a line that it does not send

	typed  []byte // without prompt or list mark
	bare   bool   // typed is the arguments, with a space between them
	clocks []clockWord
	hint   *Hint // what reading alone has to say
}

// IsDirective says whether the line is the playground's own rather than Redis's.
func (l *Line) IsDirective() bool { return len(l.Args) > 0 && isDirective(l.Args[0]) }

// Echo is the line as it was understood, in a form that reads back the same.
func (l *Line) Echo() string {
	if l.Args == nil {
		return string(appendPlain(nil, l.typed))
	}
	if l.bare && l.Repeat == 1 && isPlain(l.typed) && !isStatus(l.Args[0]) {
		return string(l.typed)
	}
	return l.with(l.Args)
}

// with is the line's echo if it had other arguments.
func (l *Line) with(args [][]byte) string {
	size := 0
	for _, arg := range args {
		size += len(arg) + 1
	}
	room := make([]byte, 0, 128)
	if size > cap(room) {
		room = make([]byte, 0, size+size/4)
	}
	return string(appendRepeated(room, l.Repeat, args, readable))
}

func (l *Line) refuse(refusal string, hint *Hint) {
	l.Args, l.clocks, l.Refusal, l.hint = nil, nil, refusal, hint
}

// takeRepeat moves redis-cli's repeat prefix out of the arguments.
func (l *Line) takeRepeat() {
	if !startsWithCount(l.Args) {
		return
	}
	count, _ := strconv.Atoi(string(l.Args[0]))
	if count < 1 || count > MaxRepeat {
		l.refuse("Invalid redis-cli repeat command option value.", newHint(HintRepeatCount, string(l.Args[0]), strconv.Itoa(MaxRepeat)))
		return
	}
	l.Repeat, l.Args = count, l.Args[1:]
	for i := range l.clocks {
		l.clocks[i].index--
	}
}

func startsWithCount(args [][]byte) bool {
	if len(args) < 2 {
		return false
	}
	digits := args[0]
	if len(digits) > 0 && (digits[0] == '+' || digits[0] == '-') {
		digits = digits[1:]
	}
	return len(digits) > 0 && span(digits, isDigit) == len(digits)
}

package read

import (
	"strconv"

	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/cli/table"
)

// MaxRepeat is the largest repeat prefix.
const MaxRepeat = 1_000_000

// Line is one command as it was understood.
type Line struct {
	Number  int      // in the text, from 1
	Args    [][]byte // nil when the line is refused; they may be parts of the text
	Repeat  int
	Refusal string // redis-cli's words for a line that it does not send

	Typed  []byte // without prompt or list mark
	Bare   bool   // Typed is the arguments, with a space between them
	clocks []clockWord
	Hint   *hints.Hint // what reading alone has to say
}

// IsDirective says whether the line is the playground's own rather than Redis's.
func (l *Line) IsDirective() bool { return len(l.Args) > 0 && table.IsDirective(l.Args[0]) }

// Echo is the line as it was understood, in a form that reads back the same.
func (l *Line) Echo() string {
	if l.Args == nil {
		return string(print.AppendPlain(nil, l.Typed))
	}
	if l.Bare && l.Repeat == 1 && chars.IsPlain(l.Typed) && !chars.IsStatus(l.Args[0]) {
		return string(l.Typed)
	}
	return l.With(l.Args)
}

// With is the line's echo if it had other arguments.
func (l *Line) With(args [][]byte) string {
	size := 0
	for _, arg := range args {
		size += len(arg) + 1
	}
	room := make([]byte, 0, 128)
	if size > cap(room) {
		room = make([]byte, 0, size+size/4)
	}
	return string(print.AppendRepeated(room, l.Repeat, args, print.Readable))
}

func (l *Line) refuse(refusal string, hint *hints.Hint) {
	l.Args, l.clocks, l.Refusal, l.Hint = nil, nil, refusal, hint
}

// takeRepeat moves redis-cli's repeat prefix out of the arguments.
func (l *Line) takeRepeat() {
	if !chars.StartsWithCount(l.Args) {
		return
	}
	count, _ := strconv.Atoi(string(l.Args[0]))
	if count < 1 || count > MaxRepeat {
		l.refuse("Invalid redis-cli repeat command option value.", hints.New(hints.RepeatCount, string(l.Args[0]), strconv.Itoa(MaxRepeat)))
		return
	}
	l.Repeat, l.Args = count, l.Args[1:]
	for i := range l.clocks {
		l.clocks[i].index--
	}
}

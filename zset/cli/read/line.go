package read

import (
	"bytes"
	"strconv"

	"zset-playground/zset/ascii"
	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/print"
	"zset-playground/zset/cli/table"
	"zset-playground/zset/engine"
)

// MaxRepeat is the largest repeat prefix.
const MaxRepeat = 1_000_000

const invalidArguments = "Invalid argument(s)"

// Line is one command as it was understood.
type Line struct {
	Number  int      // in the text, from 1
	Args    [][]byte // nil when the line is refused; they may be parts of the text
	Repeat  int
	Refusal string // redis-cli's words for a line that it does not send

	Typed  []byte // without prompt or list mark
	Bare   bool   // Typed is the arguments, with a space between them
	clocks []clockWord
	timed  bool        // the clocks are filled in
	clean  bool        // it reads back the same without extra quotes
	remark bool        // a comment was left off its end
	Hint   *hints.Hint // what reading alone has to say
}

// IsDirective says whether the line is the playground's own rather than Redis's.
func (l *Line) IsDirective() bool { return len(l.Args) > 0 && table.IsDirective(l.Args[0]) }

// IsHeld says whether the line waits for the learner to pick one of its Hint's Choices.
func (l *Line) IsHeld() bool { return l.Args == nil && l.Refusal == heldRefusal }

// isClean says, quickly, that a line which starts with a plain word has only the reading that redis-cli gives it.
func (l *Line) isClean() bool {
	if l.Args == nil || l.remark {
		return false
	}
	name, last := l.Args[0], l.Typed[len(l.Typed)-1]
	cmd := engine.Lookup(name)
	if cmd == nil || chars.IsUpper(name[0]) != chars.IsUpper(name[1]) || last == ']' || last == '`' || len(l.Args) > 1 && chars.HasPrefix(l.Args[1], "<") {
		return false
	}
	required := table.Required(cmd)
	fits := len(l.Args) == required || len(l.Args) > required && cmd.Arity < 0
	if l.clean = fits && isCalm(cmd, l.Args, l.Bare && ascii.Valid(l.Typed)); l.clean || !fits {
		return l.clean
	}
	l.clean = !startsWithVerb(l.Args[1]) && string(l.Args[1]) != "|" && doubtfulIn(l.Args, required) == 0 &&
		(chars.IsUpper(name[0]) || !hasEnglish(l.Args[1:]))
	return l.clean
}

// Echo is the line as it was understood, in a form that reads back the same.
func (l *Line) Echo() string {
	if l.Args == nil {
		return string(print.AppendPlain(nil, l.Typed))
	}
	if l.Bare && l.Repeat == 1 && chars.IsPlain(l.Typed) && !chars.IsStatus(l.Args[0]) {
		return string(l.Typed)
	}
	clocks := l.clocks
	if l.timed {
		clocks = nil
	}
	var room [128]byte
	if l.clean {
		return string(appendWords(roomFor(room[:0], l.Args), l.Repeat, l.Args, clocks, print.Readable, len(l.Args)))
	}
	return string(appendCommand(roomFor(nil, l.Args), l.Repeat, l.Args, clocks, print.Readable))
}

func roomFor(room []byte, args [][]byte) []byte {
	size := 0
	for _, arg := range args {
		size += len(arg) + 1
	}
	if size > cap(room) {
		return make([]byte, 0, size+size/4+8)
	}
	return room
}

// With is the line's echo if it had other arguments. What may be a remark gets no quotes that it did not have,
// since they would make it data.
func (l *Line) With(args [][]byte) string {
	if at := doubtful(args); 0 < at && at < len(args) && bytes.Contains(l.Typed, append([]byte{' '}, args[at]...)) {
		return string(appendWords(nil, l.Repeat, args, nil, print.Readable, len(args)))
	}
	return string(appendCommand(roomFor(nil, args), l.Repeat, args, nil, print.Readable))
}

func (l *Line) parse(typed []byte, repeat int, shell bool) {
	x := lexer{rest: typed, shell: shell, args: l.Args[:0]}
	*l = Line{Repeat: repeat, Typed: typed}
	if x.split(); x.broken != sound {
		l.refuse(invalidArguments, quoteHint(l.Typed, &x))
		return
	}
	l.Args, l.clocks, l.remark = x.args, x.clocks, len(x.rest) > 0
	if l.Bare = x.bare == len(typed)+1 && chars.IsLetter(typed[0]); !l.Bare {
		l.takeRepeat()
		l.fillClocks(0) // so that the table can judge the line
	}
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

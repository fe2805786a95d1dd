package read

import "zset-playground/zset/cli/chars"

// Typing is a line that is still being typed.
type Typing struct {
	Args     [][]byte // those that are finished
	Word     []byte   // the end of the line, which is not
	Prefix   []byte   // Word without its quoting
	InQuotes bool
}

// Unfinished reads a line as far as it goes. It fails if the line does not end among a command's words.
func Unfinished(line []byte) (t Typing, ok bool) {
	line = open(chars.SkipBlanks(line)).text
	x := split(line, false)
	if isComment(line) || len(x.rest) > 0 {
		return t, false
	}
	args := x.args
	if t.InQuotes = x.broken != sound; len(args) > 0 && (t.InQuotes || !chars.IsBlank(chars.LastRune(line))) {
		t.Word, t.Prefix, args = line[len(line)-x.start:], args[len(args)-1], args[:len(args)-1]
	}
	if t.Args = args; chars.StartsWithCount(append(args[:len(args):len(args)], nil)) {
		t.Args = args[1:]
	}
	return t, true
}

// Split cuts a command into its arguments.
func Split(text []byte) [][]byte { return split(text, false).args }

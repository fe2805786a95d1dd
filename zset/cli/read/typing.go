package read

import (
	"bytes"

	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
)

// Typing is a line that is still being typed.
type Typing struct {
	Args     [][]byte // those that are finished
	Word     []byte   // the end of the line, which is not
	Prefix   []byte   // Word without its quoting
	InQuotes bool
}

// Unfinished reads a line as far as it goes. It fails if the line does not end among a command's words.
func Unfinished(line []byte) (t Typing, ok bool) {
	line = chars.SkipBlanks(line)
	if f := unwrap(chars.TrimBlanks(line)); f.reason == hints.PassedComment {
		return t, false
	} else if trimmed := chars.TrimBlanks(line); f.reason != "" {
		line = nil
	} else if bytes.HasSuffix(trimmed, f.text) {
		line = line[len(trimmed)-len(f.text):]
	}
	x := split(line, false)
	if len(x.rest) > 0 {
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

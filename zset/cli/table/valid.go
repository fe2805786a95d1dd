package table

import (
	"bytes"
	"strings"

	"zset-playground/zset/cli/chars"
	"zset-playground/zset/engine"
	"zset-playground/zset/score"
	"zset-playground/zset/syntax"
)

// do is a value, so that no collection can start beneath Rehearse. Its many callers can then be plain wasm functions,
// which are far smaller. A loop that can rehearse any number of times calls collector.Offer itself.
var do = (*engine.Client).Do

// Rehearse runs a command on an empty engine of its own, so that the engine, and no copy of its
// rules, judges the arguments.
func Rehearse(args [][]byte) []byte {
	room := 64 << 10 // a short command, such as a far SETBIT, must not make much garbage
	for _, arg := range args {
		room += 256 + len(arg)
	}
	return do(engine.New(engine.Options{MaxMemory: min(room, 4<<20)}).NewClient(nil), args)
}

// Required is how many words a command has at the least, with its name.
func Required(cmd *engine.Command) int { return max(cmd.Arity, -cmd.Arity, 1) }

// Valid says whether the arguments are a command that could succeed, given the right data.
func Valid(args [][]byte) bool {
	if len(args) == 0 {
		return false
	}
	cmd, named := Resolve(args)
	switch {
	case cmd == nil:
		return false
	case IsDirective(args[0]):
		return fitsSyntax(cmd, args[named:])
	case len(args) < Required(cmd) || cmd.Arity > 0 && len(args) > cmd.Arity:
		return false
	// A rehearsal is dear, so the commands that long pastes are made of do without one.
	case cmd.Syntax == "key member [member ...]" || cmd.Syntax == "key element [element ...]" || cmd.Syntax == "key":
		return true
	case cmd.Syntax == "key field value [field value ...]":
		return len(args)%2 == 0
	case cmd.Name == "zadd" && isScore(args[2]):
		for i := 4; i < len(args); i += 2 {
			if !isScore(args[i]) {
				return false
			}
		}
		return len(args)%2 == 0
	}
	reply := Rehearse(args)
	return !chars.HasPrefix(reply, "-") || chars.HasPrefix(reply, "-ERR no such key") || chars.HasPrefix(reply, "-OOM") ||
		bytes.HasSuffix(reply, []byte("without MULTI\r\n"))
}

func isScore(arg []byte) bool {
	_, ok := score.Parse(arg)
	return ok
}

func fitsSyntax(cmd *engine.Command, args [][]byte) bool {
	x := Expect(cmd)
	for _, arg := range args {
		if role := x.Take(arg); role == "" || chars.Among("count height number", role) && !isScore(arg) {
			return false
		}
	}
	return len(x.items) == 0 || syntax.IsOptional(x.items[0])
}

// Changes says whether running a command may leave anything other than it was.
func Changes(args [][]byte) bool {
	cmd, _ := Resolve(args)
	return cmd != nil && (IsDirective(args[0]) || cmd.Writes() || strings.Contains(cmd.Name, "|set") ||
		cmd.Family == engine.FamilyTransaction || cmd.Name == "select")
}

package cli

import (
	"bytes"
	"strings"

	"zset-playground/zset/engine"
	"zset-playground/zset/syntax"
)

// mostAdvised is the arguments, or the bytes of a name, beyond which a line is not worth the copies that advice makes.
const mostAdvised = 1 << 16

// Advise explains a line that has had its reply, or gives nil. It changes nothing.
func Advise(e *engine.Engine, db int, line *Line, reply []byte) *Hint {
	if line.Args == nil {
		return line.hint
	}
	if len(line.Args) > mostAdvised || len(line.Args[0]) > mostAdvised {
		return nil
	}
	a := attempt{e: e, db: db, line: line, args: line.Args, reply: reply}
	a.cmd, a.named = resolve(a.args)
	if hasPrefix(reply, "-") {
		failed := a // only this copy need live on the heap
		return failed.explain()
	}
	note := a.surprise()
	if note != nil {
		note.Quiet = true
	}
	return note
}

// attempt is a line and what came of it.
type attempt struct {
	e     *engine.Engine
	db    int
	line  *Line
	args  [][]byte
	reply []byte
	cmd   *engine.Command // nil if there is no such command
	named int
	roles []string
}

// examinable says whether the line is short enough to try corrections on.
func (a *attempt) examinable() bool { return len(a.args) <= 2000 && len(a.line.typed) <= 64<<10 }

// causes are tried in order, from the most particular.
var causes = []func(*attempt) *Hint{
	(*attempt).shellForm,
	(*attempt).lookAlike,
	(*attempt).strayEnding,
	(*attempt).comment,
	(*attempt).severalCommands,
	(*attempt).placeholder,
	(*attempt).clockForm,
	(*attempt).misspeltOption,
	(*attempt).lateOption,
	(*attempt).keyCount,
	(*attempt).swapped,
	(*attempt).numberSpelling,
	(*attempt).commas,
	(*attempt).boundsForRanks,
	(*attempt).bound,
	(*attempt).relativeOrQuotes,
	(*attempt).notNumber,
}

func (a *attempt) explain() *Hint {
	switch {
	case a.cmd == nil:
		return a.unknownName()
	case a.cmd.Subcommands != nil:
		return a.unknownSubcommand()
	case hasPrefix(a.reply, "-WRONGTYPE"):
		return a.wrongType()
	case isDirective(a.args[0]):
		a.roles = rolesOf(a.cmd, a.named, a.args)
		return a.lookAlike() // the workspace words a directive's other faults
	case a.examinable() && a.accepts(a.args):
		return nil // the line is sound, so the error is about the data and says so itself
	}
	if a.examinable() {
		a.roles = rolesOf(a.cmd, a.named, a.args)
		for _, cause := range causes {
			if hint := cause(a); hint != nil {
				return hint
			}
		}
	}
	if hasPrefix(a.reply, "-ERR syntax") || hasPrefix(a.reply, "-ERR wrong number") {
		return newHint(HintSyntax, a.cmd.Usage())
	}
	return nil
}

// rehearse runs a command on an empty engine of its own, so that the engine, and no copy of its
// rules, judges a correction.
func rehearse(args [][]byte) []byte {
	return engine.New(engine.Options{MaxMemory: 4 << 20}).NewClient(nil).Do(args)
}

func (a *attempt) accepts(args [][]byte) bool {
	reply := rehearse(args)
	return !hasPrefix(reply, "-") || hasPrefix(reply, "-ERR no such key") || hasPrefix(reply, "-OOM")
}

// offer completes a hint with corrected arguments.
func (a *attempt) offer(hint *Hint, args [][]byte) *Hint { return hint.offering(a.line.with(args)) }

// offerIfAccepted is offer, or nil if the correction would fail too.
func (a *attempt) offerIfAccepted(hint *Hint, args [][]byte) *Hint {
	if !a.accepts(args) {
		return nil
	}
	return a.offer(hint, args)
}

// replacing is the arguments with others in the place of args[from:to].
func (a *attempt) replacing(from, to int, others ...[]byte) [][]byte {
	return append(append(a.args[:from:from], others...), a.args[to:]...)
}

// mending passes each argument through mend, and gives the first place that changed, or -1.
func (a *attempt) mending(mend func(i int, arg []byte) []byte) (args [][]byte, first int) {
	args, first = make([][]byte, len(a.args)), -1
	for i, arg := range a.args {
		if args[i] = mend(i, arg); first < 0 && !bytes.Equal(arg, args[i]) {
			first = i
		}
	}
	return args, first
}

func (a *attempt) has(keyword string) bool {
	for _, role := range a.roles {
		if role == keyword {
			return true
		}
	}
	return false
}

// shape is what an argument must look like.
type shape uint8

const (
	anyText shape = iota // data, which is never corrected
	keyword              // or an argument that has no place
	integer
	float
	scoreBound
	lexBound
)

const integerRoles = "start stop end offset count numkeys limit cursor index db seconds milliseconds rank ttl " +
	"decrement unix-time-seconds unix-time-milliseconds height number"

func (a *attempt) shapeOf(i int) shape {
	role, name := a.roles[i], a.cmd.Name
	ends := among("min max", role) || among("start stop", role) && (a.has("BYSCORE") || a.has("BYLEX"))
	switch {
	case role == "" || syntax.IsKeyword(role) || role == "duration":
		return keyword
	case ends && (strings.Contains(name, "lex") || a.has("BYLEX")):
		return lexBound
	case ends:
		return scoreBound
	case among("score weight timeout", role) || role == "increment" && (name == "zincrby" || strings.HasSuffix(name, "float")):
		return float
	case role == "increment" || among(integerRoles, role):
		return integer
	}
	return anyText
}

func words(text string) [][]byte { return bytes.Split([]byte(text), []byte{' '}) }

func joinWords(args [][]byte) []byte { return bytes.Join(args, []byte{' '}) }

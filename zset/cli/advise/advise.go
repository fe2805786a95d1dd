// Package advise explains a mistake after Redis has answered it, and offers the corrected line.
package advise

import (
	"bytes"
	"strings"

	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
	"zset-playground/zset/cli/read"
	"zset-playground/zset/cli/table"
	"zset-playground/zset/engine"
	"zset-playground/zset/syntax"
)

// mostAdvised is the arguments, or the bytes of a name, beyond which a line is not worth the copies that advice makes.
const mostAdvised = 1 << 16

// Advise explains a line that has had its reply, or gives nil. It changes nothing.
func Advise(e *engine.Engine, db int, line *read.Line, reply []byte) *hints.Hint {
	if line.Args == nil && !line.IsHeld() && isLua(line.Typed) && !table.StartsWithCommand(line.Typed) {
		return hints.New(hints.BareLua)
	}
	if line.Args == nil {
		return line.Hint
	}
	if len(line.Args) > mostAdvised || len(line.Args[0]) > mostAdvised {
		return nil
	}
	a := attempt{e: e, db: db, line: line, args: line.Args, reply: reply}
	a.cmd, a.named = table.Resolve(a.args)
	if chars.HasPrefix(reply, "-") {
		failed := a // only this copy need live on the heap
		return failed.explain()
	}
	note := a.surprise()
	if note == nil {
		return nil
	}
	// A correction would come on top of what the line has written, and not in its place.
	wrote := a.cmd != nil && a.cmd.Writes() && note.ID != hints.HighFirst && note.ID != hints.LowFirst && note.ID != hints.NoTowers
	if note.Quiet = true; wrote || chars.HasPrefix(reply, "+QUEUED") {
		note.Fix = ""
	}
	return note
}

// attempt is a line and what came of it.
type attempt struct {
	e     *engine.Engine
	db    int
	line  *read.Line
	args  [][]byte
	reply []byte
	cmd   *engine.Command // nil if there is no such command
	named int
	roles []string
}

// examinable says whether the line is short enough to try corrections on.
func (a *attempt) examinable() bool { return len(a.args) <= 2000 && len(a.line.Typed) <= 64<<10 }

// causes are tried in order, from the most particular.
var causes = []func(*attempt) *hints.Hint{
	(*attempt).shellForm,
	(*attempt).lookAlike,
	(*attempt).strayEnding,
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

func (a *attempt) explain() *hints.Hint {
	switch {
	case a.cmd == nil:
		return a.unknownName()
	case a.cmd.Subcommands != nil:
		return a.unknownSubcommand()
	case a.cmd.Family == engine.FamilyScripting && (a.scriptFault() != nil || table.Valid(a.args)):
		return a.scriptFault()
	case chars.HasPrefix(a.reply, "-WRONGTYPE"):
		return a.wrongType()
	case table.IsDirective(a.args[0]):
		a.roles = table.RolesOf(a.cmd, a.named, a.args)
		return a.lookAlike() // the workspace words a directive's other faults
	case a.examinable() && table.Valid(a.args):
		return nil // the line is sound, so the error is about the data and says so itself
	}
	if a.examinable() {
		a.roles = table.RolesOf(a.cmd, a.named, a.args)
		for _, cause := range causes {
			if hint := cause(a); hint != nil {
				return hint
			}
		}
	}
	if chars.HasPrefix(a.reply, "-ERR syntax") || chars.HasPrefix(a.reply, "-ERR wrong number") {
		return hints.New(hints.Syntax, a.cmd.Usage())
	}
	return nil
}

// offer completes a hint with corrected arguments.
func (a *attempt) offer(hint *hints.Hint, args [][]byte) *hints.Hint {
	return hint.Offering(a.line.With(args))
}

// offerIfAccepted is offer, or nil if the correction would fail too.
func (a *attempt) offerIfAccepted(hint *hints.Hint, args [][]byte) *hints.Hint {
	if !table.Valid(args) {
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
	ends := chars.Among("min max", role) || chars.Among("start stop", role) && (a.has("BYSCORE") || a.has("BYLEX"))
	switch {
	case role == "" || syntax.IsKeyword(role) || role == "duration":
		return keyword
	case ends && (strings.Contains(name, "lex") || a.has("BYLEX")):
		return lexBound
	case ends:
		return scoreBound
	case chars.Among("score weight timeout", role) || role == "increment" && (name == "zincrby" || strings.HasSuffix(name, "float")):
		return float
	case role == "increment" || chars.Among(integerRoles, role):
		return integer
	}
	return anyText
}

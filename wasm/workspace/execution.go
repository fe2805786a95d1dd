package workspace

import (
	"zset-playground/wasm/record"
	"zset-playground/zset/cli/read"
	"zset-playground/zset/engine"
	"zset-playground/zset/resp"
	"zset-playground/zset/trace"
)

// execution applies one line to a world, a little at a time. Typed lines, connections and
// replays all go through it, so they cannot differ.
type execution struct {
	world     *world
	number    int // of the client
	line      *read.Line
	marks     marks
	recording bool

	runs    int // of a line with a repeat prefix
	fill    *fill
	reply   []byte // of the latest run; empty if it blocked or was refused
	refusal *SessionNotice
	failure string // of the latest run, if the later ones must fail with it
	advance int64  // what :advance asked for
	changed bool
	trace   *trace.Trace
}

// step does one run of the line or one batch of a fill, and says whether the line is over.
func (x *execution) step() (over bool) {
	switch {
	case x.fill != nil:
		return x.continueFill()
	case x.line.IsDirective():
		x.runs++
		x.begin()
		x.failure = x.world.failures.Next()
		x.direct()
		return x.fill == nil
	}
	x.command(x.line.Args)
	return x.runs == x.line.Repeat || len(x.reply) == 0 || x.world.pushedBytes > pushBatch
}

// begin gives the world what the line did when it first ran.
func (x *execution) begin() {
	x.world.journal = journal{given: savedReader{rest: x.marks.effects}}
	x.world.failures = failures{given: savedReader{rest: x.marks.failures}}
}

func (x *execution) command(args [][]byte) {
	e, c := x.world.engine, x.world.client(x.number)
	if x.runs++; x.runs == 1 {
		x.world.pushedBytes = 0
		x.begin()
	}
	before := e.Changes()
	e.Journal, e.Failures, e.DrawByChains, e.Replaying = &x.world.journal, &x.world.failures, x.marks.format1, x.marks.again
	switch {
	case x.marks.unknown:
		x.reply = c.Refuse(args)
	case x.world.luaFor(args) != LuaReady:
		x.reply, x.marks.unknown = c.Reject(x.world.luaState().refusal()), true
	case x.recording && x.runs == x.line.Repeat:
		recording := record.Start(e)
		x.do(c, args)
		x.keepTrace(recording.Stop)
	default:
		x.do(c, args)
	}
	e.Journal, e.Failures, e.DrawByChains, e.Replaying = nil, nil, false, false
	// A read that sweeps away an expired key is nothing to undo.
	if e.Changes() != before && !x.changed {
		command := engine.Lookup(args[0])
		x.changed = command != nil && mayChange(command)
	}
}

func mayChange(command *engine.Command) bool {
	return command.Writes() || command.Name == "exec" || command.Name == "config" || command.Name == "config|set" ||
		command.Family == engine.FamilyScripting && !command.OnlyReads()
}

// do runs a command, unless it failed when it first ran. Nothing changes between the runs of a repeated
// line that has failed, so only the first failure is kept.
func (x *execution) do(c *client, args [][]byte) {
	f, queuing := &x.world.failures, c.InMulti()
	message := x.failure
	if message == "" {
		message = f.Next()
	}
	if message != "" && resolve(args) != nil {
		x.reply = c.Fail(resolve(args), args, message)
	} else {
		x.reply = c.Do(args)
	}
	if x.failure != "" || !isError(x.reply) {
		return
	}
	written := len(f.written)
	if queuing {
		f.record(x.reply) // which dooms the transaction, whatever the command
	} else {
		f.Note(resolve(args), x.reply)
	}
	if len(f.written) > written && queuing == c.InMulti() {
		x.failure = string(errorText(x.reply))
	}
}

// keepTrace lets a trace note the time. The line depends on it only if its picture may show it.
func (x *execution) keepTrace(finish func() *trace.Trace) {
	timeRead := x.world.timeRead
	x.trace = finish()
	x.world.timeRead = timeRead || x.trace != nil && record.DrawsNow(x.trace)
}

func (x *execution) continueFill() (over bool) {
	c := x.world.client(x.number)
	if x.failure != "" {
		x.reply = resp.ErrorReply(x.failure)
	} else if x.reply = x.fill.step(x.world.engine, c.Client); x.reply == nil {
		return false
	}
	if x.fill.added == 0 {
		x.world.failures.record(x.reply)
	}
	x.marks.waking = x.marks.waking && len(x.world.woken) > 0
	x.world.engine.ReleaseWaiters()
	if x.changed = x.fill.added > 0; x.changed && x.recording {
		x.keepTrace(func() *trace.Trace { return record.Rest(x.world.engine, c.DB(), x.fill.key, record.Focus{}) })
	}
	return true
}

// kept is the line as a script keeps it: its echo, and whatever the engine's next release might do otherwise.
func (x *execution) kept(echo string) string {
	switch {
	case x.marks.unknown || x.isUnknown():
		return markUnknown + echo
	case x.fill != nil && x.marks.waking:
		return markWaking + echo
	case len(x.world.journal.written)+len(x.world.failures.written) > 0:
		return echo + string(x.world.journal.written) + string(x.world.failures.written)
	}
	return echo
}

// isUnknown goes by the table too, since a script may reply with any error.
func (x *execution) isUnknown() bool {
	if !hasPrefix(x.reply, "-ERR unknown command") && !hasPrefix(x.reply, "-ERR unknown subcommand") {
		return false
	}
	command := resolve(x.line.Args)
	return command == nil || command.Subcommands != nil || command.Family != engine.FamilyScripting
}

// resolve gives the command or subcommand that a line names, or nil.
func resolve(args [][]byte) *engine.Command {
	if command := engine.Lookup(args[0]); command != nil {
		return command.Resolve(args)
	}
	return nil
}

// Package scripts is EVAL and its kin. It keeps the scripts and answers their calls; the interpreter is Options.Lua.
package scripts

import (
	"zset-playground/zset/engine/core"
	"zset-playground/zset/luawire"
)

// Family is as Redis names it.
const Family core.Family = "scripting"

const (
	operands  = " numkeys [key [key ...]] [arg [arg ...]]"
	shaLength = 40
)

var (
	scriptCost = core.Complexity{Note: core.OfScript}
	constant   = core.Complexity{O: "1"}
)

// Commands are its rows of the table.
var Commands = []core.Command{
	{Name: "eval", Arity: -3, KeysAt: core.SecondCountedKeys, Run: eval, Syntax: "script" + operands, Complexity: scriptCost},
	{Name: "eval_ro", Arity: -3, Flags: core.Reads, KeysAt: core.SecondCountedKeys, Run: eval, Syntax: "script" + operands, Complexity: scriptCost},
	{Name: "evalsha", Arity: -3, KeysAt: core.SecondCountedKeys, Run: evalSHA, Syntax: "sha1" + operands, Complexity: scriptCost},
	{Name: "evalsha_ro", Arity: -3, Flags: core.Reads, KeysAt: core.SecondCountedKeys, Run: evalSHA, Syntax: "sha1" + operands, Complexity: scriptCost},
	{Name: "script", Arity: -2, Syntax: "subcommand [argument ...]", Subcommands: []core.Command{
		{Name: "script|load", Arity: 3, Run: scriptLoad, Syntax: "script", Complexity: core.Complexity{O: "N", Note: core.ForScriptBytes}},
		{Name: "script|exists", Arity: -3, Run: scriptExists, Syntax: "sha1 [sha1 ...]", Complexity: core.Complexity{O: "N", Note: core.ForArguments}},
		{Name: "script|flush", Arity: -2, Run: scriptFlush, Syntax: "[ASYNC|SYNC]", Complexity: constant},
		{Name: "script|kill", Arity: 2, Run: scriptKill, Complexity: constant},
		{Name: "script|help", Arity: 2, Run: core.Help, Complexity: constant},
	}},
}

// ErrNoLua is the reply of an engine that has no interpreter.
const ErrNoLua = "ERR this engine has no Lua: create it with createEngine({ lua: true }), or in Go with Options.Lua"

const errNoScript = "NOSCRIPT No matching script. Please use EVAL."

// NeedsLua says whether a command gives the interpreter a source. Without one of those there is nothing for EVALSHA to run.
func NeedsLua(cmd *core.Command) bool {
	return cmd != nil && cmd.Family == Family && (cmd.Name == "eval" || cmd.Name == "eval_ro" || cmd.Name == "script|load")
}

// state is an engine's share of this package.
type state struct {
	cache
	client  *core.Client
	message luawire.Message
	fields  [][]byte
	run     run
}

func stateOf(e *core.Engine) *state {
	if e.Scripts == nil {
		e.Scripts = &state{cache: newCache(), client: e.NewScriptClient()}
	}
	return e.Scripts.(*state)
}

// exchange sends s.message. The answer's fields are in s.fields until the next.
func (s *state) exchange() (kind luawire.Kind) {
	kind, s.fields = luawire.Split(s.client.Engine.Lua.Exchange(s.message), s.fields)
	return kind
}

func keyCount(c *core.Client, args [][]byte) (count int, ok bool) {
	count, ok = c.IntArg(args[2])
	return count, ok && c.Check(count <= len(args)-3, "ERR Number of keys can't be greater than number of args") &&
		c.Check(count >= 0, "ERR Number of keys can't be negative")
}

func eval(c *core.Client, args [][]byte) {
	if keys, ok := keyCount(c, args); ok {
		s := stateOf(c.Engine)
		if found := s.load(c, args[1]); found != nil {
			s.execute(c, found, keys, args[3:])
		}
	}
}

func evalSHA(c *core.Client, args [][]byte) {
	if !c.Check(len(args[1]) == shaLength, errNoScript) {
		return
	}
	if keys, ok := keyCount(c, args); ok {
		s := stateOf(c.Engine)
		if found := s.find(args[1]); c.Check(found != nil, errNoScript) {
			s.execute(c, found, keys, args[3:])
		}
	}
}

func scriptLoad(c *core.Client, args [][]byte) {
	s := stateOf(c.Engine)
	if found := s.load(c, args[2]); found != nil {
		s.pin(c.Engine, found)
		c.Out.Text(found.sha)
	}
}

func scriptExists(c *core.Client, args [][]byte) {
	c.Out.Array(len(args) - 2)
	for _, sha := range args[2:] {
		c.Out.Bool(stateOf(c.Engine).find(sha) != nil)
	}
}

func scriptFlush(c *core.Client, args [][]byte) {
	if c.Check(len(args) == 2 || len(args) == 3 && (core.Is(args[2], "sync") || core.Is(args[2], "async")),
		"ERR SCRIPT FLUSH only support SYNC|ASYNC option") {
		stateOf(c.Engine).flush(c.Engine)
		c.Out.OK()
	}
}

// A script always ends before the next command starts.
func scriptKill(c *core.Client, _ [][]byte) {
	c.Out.Error("NOTBUSY No scripts in execution right now.")
}

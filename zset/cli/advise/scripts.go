package advise

import (
	"bytes"

	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
)

// scriptFault explains what newcomers to EVAL most often meet.
func (a *attempt) scriptFault() *hints.Hint {
	says := func(text string) bool { return bytes.Contains(a.reply, []byte(text)) }
	switch {
	case chars.HasPrefix(a.reply, "-NOSCRIPT"):
		return hints.New(hints.NoScript)
	case chars.HasPrefix(a.reply, "-ERR Number of keys"), len(a.args) == 2 && chars.HasPrefix(a.reply, "-ERR wrong number") && a.cmd.KeysAt != 0,
		string(a.reply) == "-ERR value is not an integer or out of range\r\n":
		return hints.New(hints.ScriptKeys)
	case says("attempt to compare") && says("number") && says("string"):
		return hints.New(hints.LuaStrings)
	case says("Attempt to modify a readonly table"):
		return hints.New(hints.LuaLocal)
	case says("Error compiling script") && bytes.ContainsAny(a.args[min(a.named, len(a.args)-1)], "“”‘’，（）"):
		return hints.New(hints.LuaPunctuation)
	}
	return nil
}

// isLua finds a line of a script that was typed without EVAL.
func isLua(typed []byte) bool {
	return bytes.Contains(typed, []byte("redis.call")) || bytes.Contains(typed, []byte("redis.pcall")) ||
		chars.HasPrefix(typed, "local ") || chars.HasPrefix(typed, "return ")
}

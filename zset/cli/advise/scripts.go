package advise

import (
	"bytes"

	"zset-playground/zset/cli/chars"
	"zset-playground/zset/cli/hints"
)

// scriptFault explains what newcomers to EVAL most often meet.
func (a *attempt) scriptFault() *hints.Hint {
	says := func(text string) bool { return bytes.Contains(a.reply, []byte(text)) }
	source := a.args[min(a.named, len(a.args)-1)]
	has := func(text string) bool { return bytes.Contains(source, []byte(text)) }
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
	case says("command arguments must be strings or integers"):
		return hints.New(hints.LuaNil)
	case says("boolean") && (says("perform") || says("attempt to c")):
		return hints.New(hints.LuaFalse)
	case says("nonexistent global variable"), says("call a non-function") && (has("table.unpack") || has("os.time")):
		return hints.New(hints.LuaNames)
	case says("Error compiling script") && (says("near '!'") || says("near '&'") || says("near '|'")):
		return hints.New(hints.LuaOperators)
	case says("Error compiling script") && bytes.ContainsAny(source, "“”‘’，（）"):
		return hints.New(hints.LuaPunctuation)
	}
	return nil
}

// isLua finds a line of a script that was typed without EVAL.
func isLua(typed []byte) bool {
	return bytes.Contains(typed, []byte("redis.call")) || bytes.Contains(typed, []byte("redis.pcall")) ||
		chars.HasPrefix(typed, "local ") || chars.HasPrefix(typed, "return ")
}

package lua

import (
	"math"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"zset-playground/zset/luawire"
	"zset-playground/zset/resp"
	"zset-playground/zset/score"
)

const (
	stepsPerCommand     = 40
	commandBytesPerStep = 8 // which also bounds what a history must keep of a script's writes
)

var redisLibrary = library{
	"call":               func(c call) int { return callCommand(c, true) },
	"pcall":              func(c call) int { return callCommand(c, false) },
	"error_reply":        replyOfOneText(errorReply),
	"status_reply":       replyOfOneText(func(c call, text string) glua.LValue { return c.tagged("ok", glua.LString(text)) }),
	"sha1hex":            sha1Hex,
	"setresp":            setProtocol,
	"log":                logNowhere,
	"set_repl":           setReplication,
	"acl_check_cmd":      checkCommand,
	"replicate_commands": func(c call) int { return c.give(glua.LTrue) },
	"breakpoint":         func(c call) int { return c.give(glua.LFalse) },
	"debug":              func(call) int { return 0 },
}

var redisConstants = constants{
	"LOG_DEBUG": glua.LNumber(0), "LOG_VERBOSE": glua.LNumber(1), "LOG_NOTICE": glua.LNumber(2), "LOG_WARNING": glua.LNumber(3),
	"REPL_NONE": glua.LNumber(0), "REPL_AOF": glua.LNumber(1), "REPL_SLAVE": glua.LNumber(2), "REPL_REPLICA": glua.LNumber(2),
	"REPL_ALL": glua.LNumber(3), "REDIS_VERSION": glua.LString("8.8.0"), "REDIS_VERSION_NUM": glua.LNumber(0x080800),
}

// tagged is a table such as {ok = "OK"}.
func (c call) tagged(tag string, value glua.LValue) *glua.LTable {
	table := c.L.CreateTable(0, 1)
	table.RawSetString(tag, value)
	return table
}

func (c call) errorTable(message string) *glua.LTable {
	return c.tagged("err", glua.LString(message))
}

// insist raises an error as the redis table does: in a table, and without the line.
func (c call) insist(ok bool, message string) {
	if !ok {
		c.throw(c.errorTable("ERR " + message))
	}
}

// addCommand puts the arguments in c.out, or says why it cannot. A number keeps all its digits here, as a score does.
func (c call) addCommand() (complaint string) {
	if c.count() == 0 {
		return "Please specify at least one argument for this redis lib call"
	}
	for n := 1; n <= c.count(); n++ {
		switch arg := c.arg(n).(type) {
		case glua.LString:
			c.spend(1 + len(arg)/commandBytesPerStep)
			c.out = c.out.Text(string(arg))
		case glua.LNumber:
			if f := float64(arg); math.IsNaN(f) {
				c.out = c.out.Text(formatNumber(f))
			} else if f == 0 {
				c.out = c.out.Text("0")
			} else {
				c.digits = score.Append(c.digits[:0], f)
				c.out = c.out.Bytes(c.digits)
			}
		default:
			return "Lua redis lib command arguments must be strings or integers"
		}
	}
	c.spend(stepsPerCommand)
	return ""
}

func callCommand(c call, raises bool) int {
	line := 0
	if c.watched {
		line = c.line(c.L)
	}
	c.out = c.out.Start(luawire.Call).Number(line).Number(c.callOptions)
	var reply []byte
	if complaint := c.addCommand(); complaint != "" {
		reply = resp.ErrorReply("ERR " + complaint)
	} else {
		reply = c.ask(c.out)
	}
	c.spend(len(reply) / bytesPerStep)
	value, _ := c.readReply(reply)
	if raises && resp.Kind(reply[0]) == resp.Error {
		c.throw(value)
	}
	return c.give(value)
}

func checkCommand(c call) int {
	c.out = c.out.Start(luawire.Check)
	complaint := c.addCommand()
	if complaint == "" {
		complaint = string(c.ask(c.out))
	}
	c.insist(complaint == "", complaint)
	return c.give(glua.LTrue)
}

func replyOfOneText(reply func(c call, text string) glua.LValue) builtin {
	return func(c call) int {
		text, ok := c.arg(1).(glua.LString)
		if !ok || c.count() != 1 {
			return c.give(c.errorTable("ERR wrong number or type of arguments"))
		}
		return c.give(reply(c, string(text)))
	}
}

// errorReply takes the first word for the error's code, unless it is the only one.
func errorReply(c call, text string) glua.LValue {
	code, message, hasCode := strings.Cut(strings.TrimPrefix(beforeNUL(text), "-"), " ")
	if !hasCode {
		code, message = "ERR", code
	}
	return c.errorTable(code + " " + strings.Trim(message, "\r\n"))
}

func sha1Hex(c call) int {
	c.insist(c.count() == 1, "wrong number of arguments")
	text, _ := asText(c.arg(1))
	c.spend(len(text) / commandBytesPerStep)
	return c.giveText(digest(text))
}

func setProtocol(c call) int {
	c.insist(c.count() == 1, "redis.setresp() requires one argument.")
	version, _ := asNumber(c.arg(1))
	c.insist(2 <= version && version < 4, "RESP version must be 2 or 3.")
	if c.callOptions = 0; version >= 3 {
		c.callOptions = luawire.RESP3
	}
	return 0
}

func logNowhere(c call) int {
	c.insist(c.count() >= 2, "redis.log() requires two arguments or more.")
	level, ok := asNumber(c.arg(1))
	c.insist(ok, "First argument must be a number (log level).")
	c.insist(-1 < level && level < 4, "Invalid log level.")
	return 0
}

func setReplication(c call) int {
	c.insist(c.count() == 1, "redis.set_repl() requires one argument.")
	flags, _ := asNumber(c.arg(1))
	c.insist(-1 < flags && flags < 4, "Invalid replication flags. Use REPL_AOF, REPL_REPLICA, REPL_ALL or REPL_NONE.")
	return 0
}

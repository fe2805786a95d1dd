package scripts

import (
	"math"
	"strings"

	"zset-playground/zset/engine/core"
	"zset-playground/zset/luawire"
	"zset-playground/zset/resp"
)

// run is the script that is running.
type run struct {
	readOnly bool
	effects  *effects // nil unless someone keeps a history
}

// execute runs a script to its end, answering what it asks.
func (s *state) execute(c *core.Client, script *script, keys int, operands [][]byte) {
	e := c.Engine
	s.uses++
	script.lastUse, s.run = s.uses, run{readOnly: c.Command.Flags&core.Reads != 0}
	if !c.Check(!s.run.readOnly || !script.declared || script.noWrites, "ERR Can not execute a script with write flag using *_ro command.") {
		return
	}
	s.run.readOnly = s.run.readOnly || script.noWrites
	if script.declared && !script.noWrites && !script.allowsOOM && !c.Afford(0) {
		return
	}
	s.client.Database, *s.client.Script = c.Database, core.Script{Source: script.source, Committed: script.declared}
	if e.Journal != nil {
		s.run.effects = beginEffects(e, script.sha, operands)
	}
	kind := luawire.Stopped
	if why := s.run.effects.stoppedBefore(); why != nil {
		s.fields = append(s.fields[:0], why)
	} else {
		s.message = s.message.Start(luawire.Run).Text(script.sha).Number(optionsOf(c)).Number(keys).Bytes(s.run.effects.inherit(s.settings))
		for _, operand := range operands {
			s.message = s.message.Bytes(operand)
		}
		if kind = s.converse(); kind == luawire.Done {
			s.keepSettings(e, s.fields[1])
		}
	}
	if s.run.effects != nil {
		s.endEffects(kind)
	}
	s.finish(c, kind)
}

func optionsOf(c *core.Client) (options int) {
	if c.Out.RESP3 {
		options |= luawire.RESP3
	}
	if c.Engine.Replaying {
		options |= luawire.Again
	}
	if c.Engine.Observer != nil {
		options |= luawire.Watched
	}
	return options
}

func (s *state) converse() luawire.Kind {
	for {
		kind := s.exchange()
		s.message = s.message.Start(luawire.Answer)
		switch kind {
		case luawire.Call:
			s.client.Script.Line = luawire.Number(s.fields[0])
			s.client.SetRESP3(luawire.Number(s.fields[1])&luawire.RESP3 != 0)
			reply := s.call(s.fields[2:])
			s.message = s.message.Bytes(reply)
		case luawire.Check:
			s.message = s.message.Text(check(s.fields))
		case luawire.WantSource:
			s.message = s.message.Text(s.client.Script.Source)
		case luawire.WantSeed:
			s.message = s.message.Number(s.client.Engine.RandomBelow(math.MaxUint32))
		default:
			return kind
		}
	}
}

// finish passes on the interpreter's last word.
func (s *state) finish(c *core.Client, kind luawire.Kind) {
	if last := s.fields[0]; kind == luawire.Stopped {
		c.Out.Error(string(last))
	} else if c.ReplyFits(len(last)) {
		c.Out.Buf = append(c.Out.Buf, last...)
	}
}

// resolve gives nil for an unknown command or subcommand.
func resolve(args [][]byte) *core.Command {
	cmd := core.Lookup(args[0])
	if cmd != nil && cmd.Subcommands != nil {
		if cmd = cmd.Resolve(args); cmd.Subcommands != nil && len(args) > 1 {
			return nil
		}
	}
	return cmd
}

func check(args [][]byte) (complaint string) {
	switch cmd := resolve(args); {
	case cmd == nil:
		return "Invalid command passed to redis.acl_check_cmd()"
	case !cmd.Accepts(len(args)):
		return "Wrong number of args for redis.acl_check_cmd()"
	}
	return ""
}

// admit finds the command for a call, or else the error.
func (r *run) admit(args [][]byte) (*core.Command, string) {
	switch cmd := resolve(args); {
	case cmd == nil:
		return nil, "ERR Unknown Redis command called from script"
	case !cmd.Accepts(len(args)):
		return nil, "ERR Wrong number of args calling Redis command from script"
	case isBarred(cmd):
		return nil, "ERR This Redis command is not allowed from script"
	case r.readOnly && (cmd.Writes() || cmd.Name == "publish" || cmd.Name == "pfcount"):
		return nil, "ERR Write commands are not allowed from read-only scripts."
	default:
		return cmd, ""
	}
}

func isBarred(cmd *core.Command) bool {
	switch cmd.Family {
	case core.FamilyTransaction:
		return true
	case Family, core.FamilyConnection:
		return cmd.Name != "ping" && cmd.Name != "echo" && cmd.Name != "select" && !strings.HasSuffix(cmd.Name, "|help")
	case core.FamilyServer:
		return strings.HasPrefix(cmd.Name, "config|") && cmd.Name != "config|help"
	}
	return strings.HasSuffix(cmd.Name, "subscribe")
}

func (s *state) call(args [][]byte) []byte {
	cmd, refusal := s.run.admit(args)
	switch {
	case cmd == nil:
		return resp.ErrorReply(refusal)
	case s.run.effects != nil && (cmd.Writes() || cmd.Name == "select"):
		return s.write(cmd, args)
	}
	return s.client.DoNested(cmd, args)
}

package core

import (
	"zset-playground/zset/collector"
	"zset-playground/zset/resp"
)

// dispatch makes Redis's checks in Redis's order, then queues or runs the command.
func (c *Client) dispatch(args [][]byte) {
	e := c.Engine
	cmd := Lookup(args[0])
	if cmd != nil && cmd.Subcommands != nil {
		cmd = cmd.Resolve(args)
	}
	c.replyEnd = len(c.Out.Buf) + MaxReply
	switch {
	case cmd == nil:
		c.reject(nil, unknownCommand(args))
	case cmd.Subcommands != nil && len(args) > 1:
		c.reject(nil, unknownSubcommand(cmd, args[1]))
	case !cmd.Accepts(len(args)):
		c.reject(cmd, wrongArity(cmd))
	case (TotalLength(args) > resp.MaxArgument || len(args) > resp.MaxArguments) && oversized(args) != "":
		c.reject(cmd, oversized(args))
	case c.onlyListens() && !allowedWhileListening(cmd):
		c.reject(cmd, "ERR Can't execute '"+cmd.Name+"': only (P|S)SUBSCRIBE / (P|S)UNSUBSCRIBE / PING / QUIT / RESET are allowed in this context")
	case c.inMulti && cmd.Flags&Unqueued == 0:
		c.enqueue(cmd, args)
	case cmd.Flags&Grows != 0 && e.used > e.MaxMemory() && !e.hasRoom(0):
		c.reject(cmd, ErrOutOfMemory)
	default:
		c.call(cmd, args)
	}
	e.clockRead = false
}

// oversized names the limit that a request breaks, if any.
func oversized(args [][]byte) string {
	for _, arg := range args {
		if len(arg) > resp.MaxArgument {
			return errArgumentTooBig
		}
	}
	if len(args) > resp.MaxArguments || TotalLength(args) > resp.MaxRequest {
		return errRequestTooBig
	}
	return ""
}

// call runs a command that has passed the checks.
func (c *Client) call(cmd *Command, args [][]byte) {
	collector.Offer()
	e, start := c.Engine, len(c.Out.Buf)
	c.Command = cmd
	e.stats.commands++
	if e.Observer != nil {
		e.Observer.Before(c, cmd, args)
	}
	// A write always has room for a key and an element, so only one that takes out more must look first.
	if c.Out.Limit = c.replyEnd; cmd.Flags&Writes != 0 {
		c.Out.Limit += 2*resp.MaxArgument + resp.MaxLine
	}
	if cmd.Flags&Blocks == 0 {
		cmd.Run(c, args)
	} else {
		c.args = args
		cmd.Run(c, args)
		c.args = nil
	}
	if c.Out.Overflowed {
		c.Out.Buf, c.Out.Overflowed = c.Out.Buf[:start], false
		c.Out.Error(ErrReplyTooBig)
	}
	if e.Observer != nil {
		e.Observer.After(c, cmd, args, c.Out.Buf[start:])
	}
}

package engine

import (
	"zset-playground/zset/collector"
	"zset-playground/zset/resp"
)

// dispatch makes Redis's checks in Redis's order, then queues or runs the command.
func (c *Client) dispatch(args [][]byte) {
	e := c.e
	cmd := Lookup(args[0])
	if cmd != nil && cmd.Subcommands != nil {
		cmd = cmd.Resolve(args)
	}
	c.replyEnd = len(c.out.Buf) + MaxReply
	switch {
	case cmd == nil:
		c.reject(nil, unknownCommand(args))
	case cmd.Subcommands != nil && len(args) > 1:
		c.reject(nil, unknownSubcommand(cmd, args[1]))
	case !cmd.accepts(len(args)):
		c.reject(cmd, wrongArity(cmd))
	case (totalLength(args) > resp.MaxArgument || len(args) > resp.MaxArguments) && oversized(args) != "":
		c.reject(cmd, oversized(args))
	case c.inMulti && cmd.flags&unqueued == 0:
		c.enqueue(cmd, args)
	case cmd.flags&grows != 0 && e.used > e.MaxMemory() && !e.hasRoom(0):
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
	if len(args) > resp.MaxArguments || totalLength(args) > resp.MaxRequest {
		return errRequestTooBig
	}
	return ""
}

// call runs a command that has passed the checks.
func (c *Client) call(cmd *Command, args [][]byte) {
	collector.Offer()
	e, start := c.e, len(c.out.Buf)
	c.command = cmd
	e.stats.commands++
	if e.Observer != nil {
		e.Observer.Before(c, cmd, args)
	}
	// A write always has room for a key and an element, so only one that takes out more must look first.
	if c.out.Limit = c.replyEnd; cmd.flags&writes != 0 {
		c.out.Limit += 2*resp.MaxArgument + resp.MaxLine
	}
	if cmd.flags&blocks == 0 {
		cmd.run(c, args)
	} else {
		c.args = args
		cmd.run(c, args)
		c.args = nil
	}
	if c.out.Overflowed {
		c.out.Buf, c.out.Overflowed = c.out.Buf[:start], false
		c.out.Error(errReplyTooBig)
	}
	if e.Observer != nil {
		e.Observer.After(c, cmd, args, c.out.Buf[start:])
	}
}

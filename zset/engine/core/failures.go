package core

import "strings"

// Failures lets a history keep the errors of the commands in a transaction, so that they fail again
// in a release that would run them.
type Failures interface {
	// Next is called before each command. It gives the error that the command had when it first ran, or "".
	Next() string
	// Note hears the reply to that command.
	Note(cmd *Command, reply []byte)
}

func (c *Client) callQueued(q queued) {
	failures, start := c.Engine.Failures, len(c.Out.Buf)
	if failures == nil {
		c.call(q.cmd, q.args)
		return
	}
	if message := failures.Next(); message != "" {
		c.call(failing(q.cmd, message), q.args)
	} else {
		c.call(q.cmd, q.args)
	}
	failures.Note(q.cmd, c.Out.Buf[start:])
}

// Fail answers a command with the error that it had when it first ran. In a transaction that is a refusal to queue it.
func (c *Client) Fail(cmd *Command, args [][]byte, message string) []byte {
	if c.inMulti {
		c.Engine.sweepIfFull(message)
		if c.reject(nil, message); cmd.Name == "exec" {
			c.endTransaction()
		}
	} else {
		c.call(failing(cmd, message), args)
	}
	c.Engine.clockRead = false
	return c.takeReply()
}

// failing stands in for a command, so that an observer still hears of it.
func failing(cmd *Command, message string) *Command {
	standIn := *cmd
	standIn.Run = func(c *Client, _ [][]byte) {
		c.Engine.sweepIfFull(message)
		c.Out.Error(message)
	}
	return &standIn
}

// sweepIfFull frees the expired keys, as was done before a command was refused for memory.
func (e *Engine) sweepIfFull(message string) {
	if strings.HasSuffix(message, ErrOutOfMemory) {
		e.RemoveExpired()
	}
}

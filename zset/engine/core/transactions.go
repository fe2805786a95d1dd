package core

import "zset-playground/zset/resp"

// TransactionCommands are MULTI and its kin.
var TransactionCommands = []Command{
	{Name: "multi", Arity: 1, Flags: Unqueued | Fast, Run: multi, Complexity: Complexity{O: "1"}},
	{Name: "exec", Arity: 1, Flags: Unqueued, Run: exec, Complexity: Complexity{Note: OfQueue}},
	{Name: "discard", Arity: 1, Flags: Unqueued | Fast, Run: discard, Complexity: Complexity{O: "N", Note: ForQueued}},
	{Name: "watch", Arity: -2, Flags: Unqueued | Fast, KeysAt: AllKeys, Run: watch, Syntax: "key [key ...]", Complexity: Complexity{O: "1", Note: PerKey}},
	{Name: "unwatch", Arity: 1, Flags: Fast, Run: unwatch, Complexity: Complexity{O: "1", Note: PerKey}},
}

// transaction is a client's MULTI and WATCH state.
type transaction struct {
	inMulti     bool
	refused     bool // a command could not be queued
	queue       []queued
	queueBytes  int
	watched     []dbKey
	watchBroken bool
}

type queued struct {
	cmd  *Command
	args [][]byte
}

// InMulti says whether the client is between MULTI and the end of EXEC.
func (c *Client) InMulti() bool { return c.inMulti }

// reject answers a command that will not run, which dooms a transaction.
func (c *Client) reject(cmd *Command, message string) {
	c.refused = c.inMulti
	if cmd != nil && cmd.Name == "exec" {
		c.endTransaction()
		if message[:len("ERR ")] == "ERR " {
			message = message[len("ERR "):]
		}
		message = "EXECABORT Transaction discarded because of: " + message
	}
	c.Out.Error(message)
}

func (c *Client) enqueue(cmd *Command, args [][]byte) {
	size := ArgsFootprint(args)
	if c.queueBytes+size > resp.MaxRequest || !c.Engine.hasRoom(size) {
		c.reject(cmd, ErrOutOfMemory)
		return
	}
	if !c.refused && !c.watchBroken {
		c.queue = append(c.queue, queued{cmd, CloneArgs(args)})
		c.queueBytes += size
		c.Engine.used += size
	}
	c.Out.Status("QUEUED")
}

func (c *Client) takeQueue() []queued {
	queue := c.queue
	c.Engine.used -= c.queueBytes
	c.queue, c.queueBytes = nil, 0
	return queue
}

func (c *Client) endTransaction() {
	c.takeQueue()
	c.inMulti, c.refused = false, false
	c.stopWatching()
}

func (c *Client) stopWatching() {
	for _, at := range c.watched {
		at.db.watchers.remove(at.key, c)
		c.Engine.used -= WaitedKeyBytes + len(at.key)
	}
	c.watched, c.watchBroken = nil, false
}

func multi(c *Client, _ [][]byte) {
	if c.Check(!c.inMulti, "ERR MULTI calls can not be nested") {
		c.inMulti = true
		c.Out.OK()
	}
}

func discard(c *Client, _ [][]byte) {
	if c.Check(c.inMulti, "ERR DISCARD without MULTI") {
		c.endTransaction()
		c.Out.OK()
	}
}

func exec(c *Client, _ [][]byte) {
	if !c.Check(c.inMulti, "ERR EXEC without MULTI") {
		return
	}
	if c.watched != nil {
		c.Engine.RemoveExpired()
	}
	switch queue := c.takeQueue(); {
	case anyGrows(queue) && !c.Engine.hasRoom(0):
		c.reject(c.Command, ErrOutOfMemory)
	case c.refused:
		c.Out.Error("EXECABORT Transaction discarded because of previous errors.")
	case c.watchBroken:
		c.Out.NullArray()
	default:
		c.stopWatching()
		c.Out.Array(len(queue))
		for _, q := range queue {
			if c.ReplyFits(0) {
				c.callQueued(q)
			}
		}
	}
	c.endTransaction()
}

func anyGrows(queue []queued) bool {
	for _, q := range queue {
		if q.cmd.Flags&Grows != 0 {
			return true
		}
	}
	return false
}

func watch(c *Client, args [][]byte) {
	if !c.Check(!c.inMulti, "ERR WATCH inside MULTI is not allowed") ||
		!c.Borrow(TotalLength(args)+WaitedKeyBytes*len(args)) {
		return
	}
	c.Engine.RemoveExpired() // a key that has already expired must not count as a later change
	for _, key := range args[1:] {
		if name := string(key); c.Database.watchers.add(name, c) {
			c.watched = append(c.watched, dbKey{c.Database, name})
			c.Engine.used += WaitedKeyBytes + len(name)
		}
	}
	c.Out.OK()
}

func unwatch(c *Client, _ [][]byte) {
	c.stopWatching()
	c.Out.OK()
}

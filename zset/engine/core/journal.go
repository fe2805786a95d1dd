package core

// Journal lets a write that depends on chance be done again by its effects, which are plain write commands.
type Journal interface {
	// Effects is called once by each such command, before it writes. It gives the effects that
	// the command had when it first ran, which it must now have again, or none if this is its first run.
	Effects() [][][]byte
	// Record notes one effect of that command. It copies what it keeps.
	Record(effect [][]byte)
}

// Refuse answers a command as an engine that lacked it did, which also dooms a transaction.
func (c *Client) Refuse(args [][]byte) []byte {
	if cmd := Lookup(args[0]); cmd != nil && cmd.Subcommands != nil && len(args) > 1 {
		c.reject(nil, unknownSubcommand(cmd, args[1]))
	} else {
		c.reject(nil, unknownCommand(args))
	}
	return c.takeReply()
}

// HoldWaiters keeps blocked clients waiting until ReleaseWaiters, so that they see several commands as one.
func (e *Engine) HoldWaiters() { e.waitersHeld = true }

// ReleaseWaiters serves those whose keys were filled meanwhile.
func (e *Engine) ReleaseWaiters() {
	e.waitersHeld = false
	e.serveWaiters()
	e.resumeStreams()
}

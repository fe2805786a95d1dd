package core

// Script is what an observer may know of the script that a client speaks for.
type Script struct {
	Source string
	Line   int // of the running call, from 1
	// Committed says that it has begun to write, so a lowered maxmemory must not stop it halfway.
	Committed bool
}

// NewScriptClient makes a client for scripts to call commands as. It is not listed, and never waits.
func (e *Engine) NewScriptClient() *Client { return &Client{Engine: e, Script: &Script{}} }

// DoNested runs a command in the middle of another, so the clock stays still and no waiter wakes.
// The command must accept its arguments. The reply is valid until the client is next used.
func (c *Client) DoNested(cmd *Command, args [][]byte) []byte {
	c.replyEnd = MaxReply
	if problem := oversized(args); problem != "" {
		c.Out.Error(problem)
	} else if cmd.Flags&Grows == 0 || c.Afford(0) {
		c.call(cmd, args)
		c.Script.Committed = c.Script.Committed || cmd.Writes()
	}
	return c.takeReply()
}

// Draws changes whenever chance is asked.
func (e *Engine) Draws() uint64 { return uint64(e.dice) }

// Charge counts bytes outside any key against the budget, or gives them back.
func (e *Engine) Charge(bytes int) { e.used += bytes }

// NoteChange is for a change that is in no key.
func (e *Engine) NoteChange() { e.changes++ }

// Reject answers a command that will not run, which also dooms a transaction.
func (c *Client) Reject(message string) []byte {
	c.reject(nil, message)
	return c.takeReply()
}

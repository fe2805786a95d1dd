package core

// WebAssembly cannot recover from running out of memory, so whatever could is refused beforehand.
const (
	DefaultMaxMemory = 1 << 30   // bytes of data and queued commands
	MaxReply         = 128 << 20 // bytes in one reply
	MaxPicks         = 1 << 22   // elements that a negative count may ask a random command for
)

const (
	emptyFootprint = 4 << 10
	// WorkingRoom is what a command may borrow beyond the budget, so that a full engine can still be read.
	WorkingRoom = 256 << 20
	// ElementBytes bounds what a reply spends on an element besides its text.
	ElementBytes = 48
)

// UsedMemory is the bytes counted against the budget.
func (e *Engine) UsedMemory() int { return e.used }

// MaxMemory is the budget in force.
func (e *Engine) MaxMemory() int {
	if e.Config.maxMemory == 0 {
		return e.ceiling
	}
	return e.Config.maxMemory
}

// hasRoom says whether that many more bytes fit the budget, if need be without the keys that have expired.
func (e *Engine) hasRoom(bytes int) bool {
	if bytes > e.MaxMemory()-e.used {
		e.RemoveExpired()
	}
	return bytes <= e.MaxMemory()-e.used
}

// Afford says whether the data may grow by that many bytes, and replies if not.
func (c *Client) Afford(bytes int) bool {
	e := c.Engine
	return c.Check(e.hasRoom(bytes) || c.Script != nil && c.Script.Committed && bytes <= e.ceiling-e.used, ErrOutOfMemory)
}

// Borrow is afford for memory that the command gives back when it ends.
func (c *Client) Borrow(bytes int) bool {
	return c.Check(bytes <= c.Engine.RoomToBorrow(), ErrOutOfMemory)
}

func (e *Engine) RoomToBorrow() int { return e.ceiling + WorkingRoom - e.used }

// ReplyFits says whether the reply may grow by that many bytes, and replies if not.
// A write that takes out several elements must ask first, or change nothing once c.out has overflowed.
func (c *Client) ReplyFits(bytes int) bool { return c.Check(bytes <= c.ReplyRoom(), ErrReplyTooBig) }

func (c *Client) ReplyRoom() int { return c.replyEnd - len(c.Out.Buf) }

// CanPick says whether a random command may give that many elements with repeats, and replies if not.
func (c *Client) CanPick(count int) bool { return c.Check(count <= MaxPicks, ErrTooManyPicks) }

// ReplyBeforeTaking lets the reply to a write be cut off. The write must then take nothing out.
func (c *Client) ReplyBeforeTaking() { c.Out.Limit = c.replyEnd }

package engine

// WebAssembly cannot recover from running out of memory, so whatever could is refused beforehand.
const (
	DefaultMaxMemory = 1 << 30   // bytes of data and queued commands
	MaxReply         = 128 << 20 // bytes in one reply
	MaxPicks         = 1 << 22   // elements that a negative count may ask a random command for
)

const (
	emptyFootprint = 4 << 10
	// workingRoom is what a command may borrow beyond the budget, so that a full engine can still be read.
	workingRoom = 256 << 20
	// elementBytes bounds what a reply spends on an element besides its text.
	elementBytes = 48
)

// UsedMemory is the bytes counted against the budget.
func (e *Engine) UsedMemory() int { return e.used }

// MaxMemory is the budget in force.
func (e *Engine) MaxMemory() int {
	if e.config.maxMemory == 0 {
		return e.ceiling
	}
	return e.config.maxMemory
}

// hasRoom says whether that many more bytes fit the budget, if need be without the keys that have expired.
func (e *Engine) hasRoom(bytes int) bool {
	if bytes > e.MaxMemory()-e.used {
		e.removeExpired()
	}
	return bytes <= e.MaxMemory()-e.used
}

// afford says whether the data may grow by that many bytes, and replies if not.
func (c *Client) afford(bytes int) bool { return c.check(c.e.hasRoom(bytes), ErrOutOfMemory) }

// borrow is afford for memory that the command gives back when it ends.
func (c *Client) borrow(bytes int) bool { return c.check(bytes <= c.e.roomToBorrow(), ErrOutOfMemory) }

func (e *Engine) roomToBorrow() int { return e.ceiling + workingRoom - e.used }

// replyFits says whether the reply may grow by that many bytes, and replies if not.
// A write that takes out several elements must ask first, or change nothing once c.out has overflowed.
func (c *Client) replyFits(bytes int) bool { return c.check(bytes <= c.replyRoom(), errReplyTooBig) }

func (c *Client) replyRoom() int { return c.replyEnd - len(c.out.Buf) }

// canPick says whether a random command may give that many elements with repeats, and replies if not.
func (c *Client) canPick(count int) bool { return c.check(count <= MaxPicks, errTooManyPicks) }

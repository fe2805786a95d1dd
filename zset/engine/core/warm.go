package core

import "zset-playground/zset/resp"

// How far a pipeline is read ahead.
const (
	CommandsAhead = 16
	bytesAhead    = 4 << 10
)

// Warmer is a value that can send for the memory that several commands will read, so that their waits overlap.
type Warmer interface {
	// Cold says that it is large enough to gain by that.
	Cold() bool
	// Warm reads up to CommandsAhead of a pipeline, heeds those on its key, and changes nothing.
	Warm(key []byte, pipeline *resp.Reader)
}

// warmAhead is for each command of a stream. Once in CommandsAhead it shows the command's key what comes next.
func (c *Client) warmAhead(args [][]byte) {
	if c.warmed--; c.warmed > 0 || len(args) < 2 || c.in.Buffered() == 0 {
		return
	}
	c.warmed = CommandsAhead
	key, _ := c.Engine.Peek(c.DB(), args[1])
	if value, ok := key.Value.(Warmer); ok && value.Cold() {
		ahead := c.in.Ahead(bytesAhead)
		value.Warm(args[1], &ahead)
	}
}

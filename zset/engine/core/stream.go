package core

import "zset-playground/zset/resp"

const (
	// flushAfter is how many bytes of pipelined replies gather before they are sent.
	flushAfter = 64 << 10
	// maxBuffered bounds the input of all clients that waits to be completed or run.
	maxBuffered = 2 * resp.MaxRequest
)

// Feed takes the next bytes of the client's stream, cut anywhere, and sends the replies.
// It says whether the connection is still open.
func (c *Client) Feed(data []byte) (open bool) {
	if c.closed {
		return false
	}
	if c.in.Buffered()+len(data) > resp.MaxRequest+resp.MaxLine || c.Engine.buffered+len(data) > maxBuffered {
		c.hangUp(resp.ErrTooMuchInput)
		return false
	}
	c.in.Write(data)
	c.drain()
	c.Engine.resumeStreams()
	return !c.closed
}

// drain runs the complete commands that have arrived, until one blocks.
func (c *Client) drain() {
	for c.wait == nil && !c.closed {
		args, err := c.in.Next()
		if err != nil {
			c.hangUp(err)
		}
		if args == nil {
			break
		}
		if IsHTTP(args) {
			c.takeReply()
			c.Close()
			break
		}
		c.warmAhead(args)
		c.dispatch(args)
		if len(c.Out.Buf) >= flushAfter || len(c.Engine.ready)+len(c.Engine.pushes) > 0 {
			c.flush()
			c.Engine.serveWaiters()
		}
	}
	c.flush()
	c.countInput()
}

// IsHTTP says that a stream is no Redis client's and must be closed: a web page can make a browser
// send an HTTP request, with commands for a body, to any port.
func IsHTTP(args [][]byte) bool { return Is(args[0], "post") || Is(args[0], "host:") }

func (c *Client) hangUp(cause error) {
	c.Out.Error("ERR " + cause.Error())
	c.flush()
	c.Close()
}

func (c *Client) countInput() {
	held := c.in.Footprint()
	c.Engine.buffered += held - c.buffered
	c.buffered = held
}

// resumeStreams runs what woken clients had sent behind their blocking commands.
func (e *Engine) resumeStreams() {
	for i := 0; i < len(e.resumed); i++ {
		e.resumed[i].drain()
	}
	e.resumed = nil
}

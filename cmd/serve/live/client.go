package live

import (
	"fmt"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

const (
	chunkSize = 32 << 10
	window    = 4 // chunks that one client may have on their way to the engine
)

// client is a TCP connection that has joined a tab.
type client struct {
	relay   *Relay
	tab     *tab
	conn    *net.TCPConn
	number  uint32
	replies *outbox
	credit  chan struct{} // holds one for each chunk that the engine has not taken
	ended   chan struct{}
	endOnce sync.Once
	waiting atomic.Bool // it has sent something since its last reply
}

// forward sends the client's input to the tab, no faster than the engine takes it. The first
// chunk is already in buffer.
func (c *client) forward(buffer []byte, n int) {
	defer c.tab.send(frame{kind: closed, client: c.number})
	for err := error(nil); err == nil; n, err = c.conn.Read(buffer) {
		select {
		case c.credit <- struct{}{}:
			c.waiting.Store(true)
			c.tab.send(frame{data, c.number, buffer[:n]})
		case <-c.ended:
			return
		}
	}
}

func (c *client) taken() {
	select {
	case <-c.credit:
	default:
	}
}

// reply queues bytes. A client that has left too much unread is dropped: making it wait would
// deadlock the libraries that write a whole pipeline before they read.
func (c *client) reply(bytes []byte) {
	r, overflowed := c.relay, false
	c.replies.add(func(waiting []byte) []byte {
		overflowed = len(waiting) > r.limits.unread || len(waiting)+len(bytes) > chunkSize && r.unread.Load() > int64(r.limits.unreadTotal)
		if overflowed {
			return waiting
		}
		r.unread.Add(int64(len(bytes)))
		return append(waiting, bytes...)
	})
	if overflowed {
		r.report(fmt.Sprintf("Dropped client %s, which is not reading its replies.", c.conn.RemoteAddr()))
		c.drop()
	}
}

// end lets the queued replies out, if the client reads them soon enough, and takes no more input.
func (c *client) end() {
	c.endOnce.Do(func() {
		close(c.ended)
		c.replies.end()
		_ = c.conn.SetWriteDeadline(time.Now().Add(c.relay.limits.silence))
	})
}

func (c *client) drop() {
	c.tab.send(frame{kind: dropped, client: c.number})
	c.end()
	_ = c.conn.Close()
}

// writeReplies returns once the client has ended and all that was queued is written or lost.
func (c *client) writeReplies() {
	for bytes := c.replies.take(); len(bytes) > 0; bytes = c.replies.take() {
		if _, err := c.conn.Write(bytes); err != nil {
			c.drop()
		}
		c.relay.unread.Add(-int64(len(bytes)))
	}
}

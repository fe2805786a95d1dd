package core

import "zset-playground/zset/resp"

// keptReply is the largest buffer that a client keeps between replies.
const keptReply = 1 << 20

// Client is one connection: its database, protocol version, transaction and blocking command.
type Client struct {
	Engine   *Engine
	Database *Database
	Out      resp.Writer
	replyEnd int      // the length of out that the running command's reply must stay within
	Command  *Command // running, or last run
	args     [][]byte // of a running command that may block
	Script   *Script  // nil unless it speaks for one
	send     func(reply []byte)
	in       resp.Reader
	warmed   int // commands of in that have been read ahead
	buffered int // its share of Engine.buffered
	closed   bool

	Follows    [2]map[string]bool // its subscriptions, by Topic
	subscribed bool
	// OnPush, if set, gets the published messages in place of send, and may keep them.
	OnPush func(message []byte)

	transaction
	wait  *wait   // nil unless blocked
	Woken Waiting // nil unless a command that gave one is running again

	id                        int
	name, libName, libVersion string
}

// NewClient connects a client. Send receives the replies that Do does not return: those to
// blocking commands that had to wait, and all of Feed's. It must copy what it keeps and must not
// call the engine. A client without one never waits, as inside MULTI.
func (e *Engine) NewClient(send func(reply []byte)) *Client {
	e.lastID++
	e.stats.connections++
	c := &Client{Engine: e, Database: &e.dbs[0], send: send, id: e.lastID}
	e.clients = append(e.clients, c)
	return c
}

// Do runs one command. The reply is valid until the client is next used, and is empty
// if the command blocked. The arguments are not kept.
func (c *Client) Do(args [][]byte) []byte {
	switch {
	case c.closed:
		c.Out.Error("ERR this client is closed")
	case c.wait != nil:
		c.Out.Error(errStillBlocked)
	case len(args) == 0:
		c.Out.Error(unknownCommand([][]byte{nil}))
	default:
		c.dispatch(args)
	}
	reply := c.takeReply()
	if len(c.Engine.ready)+len(c.Engine.resumed)+len(c.Engine.pushes) > 0 && !c.Engine.waitersHeld {
		c.Engine.serveWaiters()
		c.Engine.resumeStreams()
	}
	return reply
}

func (c *Client) takeReply() []byte {
	reply := c.Out.Buf
	c.Out.Buf = c.Out.Buf[:0]
	if cap(reply) > keptReply {
		c.Out.Buf = nil
	}
	return reply
}

func (c *Client) flush() {
	if reply := c.takeReply(); len(reply) > 0 && c.send != nil {
		c.send(reply)
	}
}

// Close disconnects the client, leaving nothing of its wait, transaction or watches.
func (c *Client) Close() {
	if c.closed {
		return
	}
	c.closed = true
	c.stopWaiting()
	c.unsubscribe()
	c.endTransaction()
	c.in = resp.Reader{}
	c.countInput()
	c.Engine.clients = without(c.Engine.clients, c)
}

func without(clients []*Client, gone *Client) []*Client {
	if len(clients) > 0 && clients[0] == gone { // a crowd leaves in the order it came
		clients[0] = nil
		return clients[1:]
	}
	for i, c := range clients {
		if c == gone {
			last := i + copy(clients[i:], clients[i+1:])
			clients[last] = nil
			return clients[:last]
		}
	}
	return clients
}

// Closed says whether the client has gone, by Close, QUIT or a fault in its stream.
func (c *Client) Closed() bool { return c.closed }

// Name is what CLIENT SETNAME set.
func (c *Client) Name() string { return c.name }

// DB is the selected database.
func (c *Client) DB() int { return c.Database.index }

// SetRESP3 chooses the protocol, as HELLO does.
func (c *Client) SetRESP3(on bool) { c.Out.RESP3 = on }

package workspace

import (
	"bytes"
	"errors"

	"zset-playground/zset/cli/read"
	"zset-playground/zset/engine"
	"zset-playground/zset/resp"
)

const (
	listedBacklog   = 4 << 10             // of a pipeline, the commands this near its end get results
	recordedBacklog = 256                 // and these a trace
	listedWriters   = 4                   // of those that write together, the last few get results
	deliveryBatch   = 1 << 20             // bytes of replies, after which a connection waits for the next turn
	maxUnsent       = 2 * engine.MaxReply // as with Redis's output buffer limit, a stream that passes it is closed
	drainSlice      = 20                  // milliseconds
)

// connection is a RESP client from outside. A page's goes through the history, as a console does.
// A program's is a plain stream of the engine's.
type connection struct {
	number  int
	stream  *engine.Client
	in      resp.Reader
	held    [][]byte // a command that waits for Lua
	backlog bool     // it may hold whole commands
	closed  bool
	unsent  int // bytes of a stream's replies that wait to be collected
}

// Delivery is bytes for a connection, or its end.
type Delivery struct {
	Connection int
	Bytes      []byte
	Closed     bool
}

// Call runs a command that never waits and that the history does not see. The reply is valid until the next.
func (w *Workspace) Call(args [][]byte) []byte {
	if w.caller == nil || w.caller.Closed() {
		w.caller = w.world.engine.NewClient(nil)
	}
	w.caller.SetRESP3(false)
	return w.caller.Do(args)
}

// Connect opens a connection under a number that no console or other connection has.
func (w *Workspace) Connect(number int) {
	c := &connection{number: number}
	if !w.options.Page {
		c.stream = w.world.engine.NewClient(func(reply []byte) {
			if c.unsent += len(reply); c.unsent <= maxUnsent {
				w.deliver(number, reply)
			}
		})
	}
	w.connections = append(w.connections, c)
}

func (w *Workspace) connection(number int) *connection {
	for _, c := range w.connections {
		if c.number == number && !c.closed {
			return c
		}
	}
	return nil
}

// Write takes a connection's next bytes, cut anywhere. What one turn cannot run waits for Tick.
func (w *Workspace) Write(number int, data []byte) {
	switch c := w.connection(number); {
	case c == nil:
	case c.stream != nil:
		c.stream.Feed(data)
	case c.in.Buffered()+len(data) > resp.MaxRequest:
		w.hangUp(c, resp.ErrTooMuchInput)
	default:
		c.in.Write(data)
		c.backlog = true
		w.expireWaits()
		w.drain(c)
	}
}

// WriteAll takes the bytes of several connections, by their numbers.
func (w *Workspace) WriteAll(numbers []int, chunks [][]byte) {
	for i, number := range numbers {
		w.crowded = len(numbers)-i > listedWriters
		w.Write(number, chunks[i])
	}
}

func (w *Workspace) isBacklogged(c *connection) bool {
	return c.backlog && !w.world.isBlocked(c.number)
}

func (w *Workspace) drain(c *connection) {
	for s, sent := w.NewSlice(drainSlice), 0; w.isBacklogged(c) && sent < deliveryBatch && s.more(); {
		switch args, err := c.next(); {
		case err != nil:
			w.hangUp(c, err)
		case args == nil:
			c.backlog = false
		case engine.IsHTTP(args):
			w.hangUp(c, nil)
		case w.world.luaFor(args) == LuaAwaited:
			c.held = engine.CloneArgs(args)
			return
		default:
			sent += w.serve(c, args)
		}
	}
}

func (c *connection) next() (args [][]byte, err error) {
	if args, c.held = c.held, nil; args != nil {
		return args, nil
	}
	return c.in.Next()
}

// serve runs a connection's command and gives the size of the reply.
func (w *Workspace) serve(c *connection, args [][]byte) int {
	line := read.Line{Args: args, Repeat: 1}
	x := execution{world: w.world, number: c.number, line: &line, recording: !w.crowded && c.in.Buffered() < recordedBacklog}
	client := w.world.client(c.number)
	queued := client.InMulti()
	w.world.pin(w.now())
	x.command(args)
	w.deliver(c.number, x.reply)

	result := LineResult{Client: c.number, Outside: true, Name: client.Name(), Command: line.Echo(), Waiting: len(x.reply) == 0}
	kept := result.Command
	if line.IsDirective() {
		kept = "UNKNOWN" // as it was to Redis
	}
	w.commit(&x, event{line: kept, queued: queued}, &result)
	if result.Waiting || !w.crowded && c.in.Buffered() < listedBacklog {
		var out printout
		out.add(args, x.reply)
		out.into(&result)
		w.report(&result)
	} else {
		w.update.Skipped++
	}
	w.reportWoken(result.Position, nil)
	if client.Closed() {
		w.hangUp(c, nil)
	}
	return len(x.reply)
}

// Close ends a connection, leaving nothing of its wait or transaction.
func (w *Workspace) Close(number int) {
	if c := w.connection(number); c != nil {
		w.hangUp(c, nil)
	}
}

func (w *Workspace) hangUp(c *connection, cause error) {
	if cause != nil {
		w.deliver(c.number, resp.ErrorReply("ERR "+cause.Error()))
	}
	w.endConnection(c)
	if c.stream != nil {
		c.stream.Close()
		return
	}
	if w.world.isBlocked(c.number) {
		w.report(&LineResult{Client: c.number, Woken: true, Notice: notice(NoticeCancelled)})
	}
	w.disconnect(c.number)
}

func (w *Workspace) endConnection(c *connection) {
	c.closed, c.backlog = true, false
	w.deliveries = append(w.deliveries, Delivery{Connection: c.number, Closed: true})
	var open []*connection
	for _, other := range w.connections {
		if other != c {
			open = append(open, other)
		}
	}
	w.connections = open
}

// closeConnections is for when their engine goes, as when a server restarts.
func (w *Workspace) closeConnections() {
	for _, c := range w.connections {
		w.endConnection(c)
	}
}

func (w *Workspace) deliver(number int, reply []byte) {
	if last := len(w.deliveries) - 1; last >= 0 && w.deliveries[last].Connection == number && !w.deliveries[last].Closed {
		w.deliveries[last].Bytes = append(w.deliveries[last].Bytes, reply...)
	} else if len(reply) > 0 {
		w.deliveries = append(w.deliveries, Delivery{Connection: number, Bytes: bytes.Clone(reply)})
	}
}

// HasDeliveries says whether Deliveries is worth calling after Call.
func (w *Workspace) HasDeliveries() bool { return len(w.deliveries) > 0 }

// Deliveries hands over what waits to be sent, in order.
func (w *Workspace) Deliveries() []Delivery {
	for _, c := range w.connections {
		if c.unsent > maxUnsent {
			w.hangUp(c, errors.New("too many replies at once"))
		} else if c.stream != nil && c.stream.Closed() {
			w.endConnection(c)
		}
		c.unsent = 0
	}
	deliveries := w.deliveries
	w.deliveries = nil
	return deliveries
}

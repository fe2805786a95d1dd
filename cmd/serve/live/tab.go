package live

import (
	"context"
	"net"
	"sync"
	"time"

	"github.com/coder/websocket"

	"zset-playground/zset/engine"
)

// tab is the attached page and the clients that have joined it.
type tab struct {
	relay  *Relay
	frames *outbox

	mu      sync.Mutex
	clients map[uint32]*client // nil once the tab has gone
	last    uint32
}

func (t *tab) send(f frame) { t.frames.add(f.appendTo) }

// serveTab returns when the tab has closed, broken the protocol or stopped answering.
func (r *Relay) serveTab(socket *websocket.Conn) {
	t := &tab{relay: r, frames: newOutbox(), clients: map[uint32]*client{}}
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	r.tab.Store(t)
	defer t.leave()
	r.report("A tab is attached.")

	// The browser would answer a WebSocket ping even for a frozen page, so the page answers ours.
	// The first also tells it that it is attached.
	t.send(frame{kind: ping})
	go func() {
		for ticks := time.Tick(r.limits.silence / 6); ctx.Err() == nil; <-ticks {
			t.send(frame{kind: ping})
		}
	}()
	go func() {
		for message := t.frames.take(); len(message) > 0; message = t.frames.take() {
			if socket.Write(ctx, websocket.MessageBinary, message) != nil {
				cancel()
			}
		}
	}()

	socket.SetReadLimit(2 * engine.MaxReply)
	watchdog := time.AfterFunc(r.limits.silence, cancel)
	defer watchdog.Stop()
	for {
		_, message, err := socket.Read(ctx)
		if err != nil || t.receive(message) != nil {
			return
		}
		watchdog.Reset(r.limits.silence)
	}
}

func (t *tab) receive(message []byte) (err error) {
	for len(message) > 0 {
		var f frame
		if f, message, err = cutFrame(message); err != nil {
			return err
		}
		t.mu.Lock()
		c := t.clients[f.client]
		t.mu.Unlock()
		switch {
		case c == nil:
		case f.kind == data:
			c.waiting.Store(false)
			c.reply(f.payload)
		case f.kind == taken:
			c.taken()
		case f.kind == closed:
			c.end()
		}
	}
	return nil
}

// leave closes every client. Only one that waits for a reply is told why: to the libraries, a reply
// that answers no command is a broken protocol.
func (t *tab) leave() {
	t.relay.tab.Store(nil)
	t.frames.end()
	t.mu.Lock()
	clients := t.clients
	t.clients = nil
	t.mu.Unlock()
	for _, c := range clients {
		if c.waiting.Load() {
			c.reply(errorReply("the playground tab has closed: open " + t.relay.PageURL() + " again"))
		}
		c.end()
	}
	t.relay.report("The tab has gone.")
}

// carry serves a client until either side closes. It fails if the tab has just gone.
func (t *tab) carry(conn *net.TCPConn, buffer []byte, n int) bool {
	c := &client{relay: t.relay, tab: t, conn: conn, replies: newOutbox(), credit: make(chan struct{}, window), ended: make(chan struct{})}
	t.mu.Lock()
	if t.clients == nil {
		t.mu.Unlock()
		return false
	}
	t.last++
	c.number, t.clients[t.last] = t.last, c
	t.mu.Unlock()

	t.send(frame{opened, c.number, []byte(conn.RemoteAddr().String())})
	go c.forward(buffer, n)
	c.writeReplies()

	t.mu.Lock()
	delete(t.clients, c.number)
	t.mu.Unlock()
	t.relay.hangUp(conn)
	return true
}

// Package live carries bytes between Redis clients on a TCP port and the engine in a browser
// tab. It runs no command itself.
package live

import (
	"crypto/rand"
	"errors"
	"io"
	"net"
	"regexp"
	"sync/atomic"
	"time"

	"zset-playground/zset/resp"
)

// limits bound what clients and the tab can make the relay hold or wait for.
type limits struct {
	clients     int
	unread      int           // bytes of replies queued for one client
	unreadTotal int           // and for all of them
	silence     time.Duration // from a tab, after which it counts as gone
	linger      time.Duration // for a client to read its last words
}

var defaultLimits = limits{clients: 1000, unread: 64 << 20, unreadTotal: 512 << 20, silence: 30 * time.Second, linger: time.Second}

// Relay joins clients to the one tab that is attached.
type Relay struct {
	page, redis net.Listener
	token       string
	limits      limits
	report      func(event string)

	seat    chan struct{} // held by the attached tab
	tab     atomic.Pointer[tab]
	clients atomic.Int64
	unread  atomic.Int64
}

// New makes a relay between two listeners. It tells report what its operator should know.
func New(page, redis net.Listener, report func(event string)) *Relay {
	return &Relay{page: page, redis: redis, token: rand.Text(), limits: defaultLimits, report: report, seat: make(chan struct{}, 1)}
}

// PageURL is the address to open.
func (r *Relay) PageURL() string { return "http://" + r.page.Addr().String() + "/" }

// RedisPort is where clients connect.
func (r *Relay) RedisPort() int { return r.redis.Addr().(*net.TCPAddr).Port }

// ServeClients accepts clients until the Redis listener is closed.
func (r *Relay) ServeClients() {
	for {
		conn, err := r.redis.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil { // out of file descriptors, until some client leaves
			time.Sleep(100 * time.Millisecond)
			continue
		}
		go r.serveClient(conn.(*net.TCPConn))
	}
}

var httpRequest = regexp.MustCompile(`^[A-Z]+ \S+ HTTP/\d\.\d\r\n`)

func (r *Relay) serveClient(conn *net.TCPConn) {
	defer conn.Close()
	defer r.clients.Add(-1)
	if r.clients.Add(1) > int64(r.limits.clients) {
		_, _ = conn.Write(errorReply("max number of clients reached"))
		r.hangUp(conn)
		return
	}
	// A client joins when it first speaks, so one that connected before the tab opened works too.
	buffer := make([]byte, chunkSize)
	n, err := conn.Read(buffer)
	switch t := r.tab.Load(); {
	case err != nil:
	case httpRequest.Match(buffer[:n]):
		r.report("Refused an HTTP request on the Redis port. The page is at " + r.PageURL())
	case t == nil || !t.carry(conn, buffer, n):
		r.refuse(conn, buffer, n)
	}
}

// refuse answers each command for a moment, because libraries pass over the errors of their
// handshakes. Then it hangs up, because redis-cli --pipe waits for one particular reply.
func (r *Relay) refuse(conn *net.TCPConn, buffer []byte, n int) {
	refusal := errorReply("no playground tab is attached: open " + r.PageURL() + " in a browser")
	_ = conn.SetReadDeadline(time.Now().Add(r.limits.linger))
	_ = conn.SetWriteDeadline(time.Now().Add(2 * r.limits.linger))
	var commands resp.Reader
	answered := false
	for err := error(nil); err == nil && commands.Buffered() < resp.MaxLine; n, err = conn.Read(buffer) {
		commands.Write(buffer[:n])
		for args, _ := commands.Next(); args != nil; args, _ = commands.Next() {
			_, _ = conn.Write(refusal)
			answered = true
		}
	}
	if !answered {
		_, _ = conn.Write(refusal)
	}
	r.hangUp(conn)
}

// hangUp reads on for a moment: closing with input unread would reset the connection and could
// lose the last reply.
func (r *Relay) hangUp(conn *net.TCPConn) {
	_ = conn.CloseWrite()
	_ = conn.SetDeadline(time.Now().Add(r.limits.linger))
	_, _ = io.Copy(io.Discard, conn)
}

func errorReply(message string) []byte { return resp.ErrorReply("ERR " + message) }

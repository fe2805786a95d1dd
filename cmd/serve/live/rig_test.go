package live

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine"
)

const patience = 20 * time.Second

// rig is a relay on two ports of its own.
type rig struct {
	*Relay
	t *testing.T
}

func newRig(t *testing.T, adjust ...func(*limits)) rig {
	listen := func() net.Listener {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		require.NoError(t, err)
		t.Cleanup(func() { listener.Close() })
		return listener
	}
	index := filepath.Join(t.TempDir(), "index.html")
	require.NoError(t, os.WriteFile(index, []byte("<body></body>"), 0o600))
	r := New(listen(), listen(), func(string) {})
	for _, change := range adjust {
		change(&r.limits)
	}
	go r.ServeClients()
	go http.Serve(r.page, r.Handler(http.NotFoundHandler(), index))
	return rig{r, t}
}

func (r rig) dialSocket(host, origin, token string) (*websocket.Conn, *http.Response, error) {
	options := &websocket.DialOptions{Host: host, HTTPHeader: http.Header{}}
	if origin != "" {
		options.HTTPHeader.Set("Origin", origin)
	}
	return websocket.Dial(r.t.Context(), r.PageURL()+"live/socket?token="+token, options)
}

// attachMute attaches a tab that answers nothing.
func (r rig) attachMute() *websocket.Conn {
	socket, _, err := r.dialSocket("", "http://"+r.page.Addr().String(), r.token)
	require.NoError(r.t, err)
	r.t.Cleanup(func() { socket.CloseNow() })
	socket.SetReadLimit(-1)
	_, _, err = socket.Read(r.t.Context())
	require.NoError(r.t, err)
	return socket
}

// attachEngine attaches a tab that does what the page does.
func (r rig) attachEngine() *websocket.Conn {
	socket, e, clients := r.attachMute(), engine.New(engine.Options{}), map[uint32]*engine.Client{}
	send := func(f frame) { _ = socket.Write(r.t.Context(), websocket.MessageBinary, f.appendTo(nil)) }
	handle := func(f frame) {
		switch f.kind {
		case opened:
			clients[f.client] = e.NewClient(func(reply []byte) { send(frame{data, f.client, reply}) })
		case data:
			if send(frame{kind: taken, client: f.client}); !clients[f.client].Feed(f.payload) {
				send(frame{kind: closed, client: f.client})
			}
		case closed:
			clients[f.client].Close()
			send(f)
		case ping:
			send(f)
		}
	}
	go func() {
		for _, message, err := socket.Read(r.t.Context()); err == nil; _, message, err = socket.Read(r.t.Context()) {
			for len(message) > 0 {
				var f frame
				f, message, _ = cutFrame(message)
				handle(f)
			}
		}
	}()
	return socket
}

type testClient struct {
	*net.TCPConn
	t       *testing.T
	replies *bufio.Reader
}

func (r rig) connect() testClient {
	conn, err := net.Dial("tcp", r.redis.Addr().String())
	require.NoError(r.t, err)
	r.t.Cleanup(func() { conn.Close() })
	require.NoError(r.t, conn.SetDeadline(time.Now().Add(patience)))
	return testClient{conn.(*net.TCPConn), r.t, bufio.NewReader(conn)}
}

func (c testClient) send(commands string) testClient {
	_, err := io.WriteString(c, commands+"\r\n")
	require.NoError(c.t, err)
	return c
}

func (c testClient) line() string {
	line, err := c.replies.ReadString('\n')
	require.NoError(c.t, err)
	return line[:len(line)-2]
}

// rest is all that comes before the relay hangs up.
func (c testClient) rest() string {
	all, err := io.ReadAll(c.replies)
	require.NoError(c.t, err)
	return string(all)
}

// awaitInfo waits until INFO has a line.
func (r rig) awaitInfo(line string) {
	r.t.Helper()
	var info string
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		c := r.connect()
		info = c.send("INFO\r\nQUIT").rest()
		if c.Close(); strings.Contains(info, line+"\r\n") {
			return
		}
	}
	require.Contains(r.t, info, line)
}

//go:build conformance

package conformance

import (
	"cmp"
	"errors"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"zset-playground/zset/resp"
)

// patience is how long a reply may take before it counts as missing.
const patience = 20 * time.Second

// server is a real Redis that lives as long as one test.
type server struct {
	t       *testing.T
	program string
	socket  string
}

func startRedis(t *testing.T) *server  { return start(t, "8.8.0", "REDIS_SERVER") }
func startRedis6(t *testing.T) *server { return start(t, "6.2.6", "REDIS_6_SERVER") }

func start(t *testing.T, version, variable string) *server {
	var log strings.Builder
	find := exec.Command("go", "run", "./cmd/findredis", version, variable)
	find.Dir, find.Stderr = "../..", &log
	program, err := find.Output()
	require.NoError(t, err, log.String())

	// Not t.TempDir: a socket's path may have only about 100 bytes.
	dir, err := os.MkdirTemp("", "redis")
	require.NoError(t, err)
	s := &server{t, string(program), filepath.Join(dir, "socket")}
	process := exec.Command(s.program, "--port", "0", "--unixsocket", s.socket, "--save", "", "--dir", dir)
	process.Dir, process.Stdout = find.Dir, &log
	require.NoError(t, process.Start())
	t.Cleanup(func() {
		_ = process.Process.Kill()
		if _ = process.Wait(); strings.Contains(log.String(), "BUG REPORT") {
			t.Errorf("Redis crashed:\n%.4000s", log.String())
		}
		_ = os.RemoveAll(dir)
	})
	require.Eventually(t, func() bool {
		probe, err := net.Dial("unix", s.socket)
		return err == nil && probe.Close() == nil
	}, patience, 10*time.Millisecond, "Redis did not start")
	return s
}

// connection keeps replies as bytes, which no client library does.
type connection struct {
	net.Conn
	unread []byte
	room   [16 << 10]byte
}

func (s *server) connect() *connection {
	conn, err := net.Dial("unix", s.socket)
	require.NoError(s.t, err)
	return &connection{Conn: conn}
}

// send does not report failure: the next receive does.
func (c *connection) send(args ...string) { _, _ = c.Write(resp.AppendCommand(nil, toBytes(args)...)) }

// receive is the next reply, or a description of why there is none.
func (c *connection) receive() string {
	_ = c.SetReadDeadline(time.Now().Add(patience))
	for {
		_, size, err := resp.Parse(c.unread)
		if err == nil {
			reply := string(c.unread[:size])
			c.unread = c.unread[size:]
			return reply
		}
		n, readErr := c.Read(c.room[:])
		if readErr != nil || !errors.Is(err, resp.ErrIncomplete) {
			return "no reply: " + cmp.Or(readErr, err).Error()
		}
		c.unread = append(c.unread, c.room[:n]...)
	}
}

func (c *connection) do(args ...string) string {
	c.send(args...)
	return c.receive()
}

// parse gives the zero Value for what is not RESP.
func parse(reply string) resp.Value {
	value, _, _ := resp.Parse([]byte(reply))
	return value
}

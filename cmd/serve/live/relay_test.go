package live

import (
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPipelineIsAnsweredWholeAfterTheClientStopsWriting(t *testing.T) {
	r := newRig(t)
	r.attachEngine()
	c := r.connect().send(strings.Repeat("ZADD k 1 a\r\n", 50_000) + "ZCARD k")
	require.NoError(t, c.CloseWrite())
	assert.Equal(t, ":1\r\n"+strings.Repeat(":0\r\n", 49_999)+":1\r\n", c.rest())
}

func TestOneClientWakesAnother(t *testing.T) {
	r := newRig(t)
	r.attachEngine()
	waiter := r.connect().send("BZPOPMIN q 0")
	r.awaitInfo("blocked_clients:1")
	assert.Equal(t, ":1", r.connect().send("ZADD q 1 a").line())
	assert.Equal(t, "*3\r\n$1\r\nq\r\n$1\r\na\r\n$1\r\n1\r\n+OK\r\n", waiter.send("QUIT").rest())
}

func TestClientsThatLeaveAreClosedInTheTab(t *testing.T) {
	r := newRig(t)
	r.attachEngine()
	waiter := r.connect().send("BZPOPMIN q 0")
	r.awaitInfo("blocked_clients:1")
	waiter.Close()
	r.awaitInfo("connected_clients:1")
	assert.Eventually(t, func() bool { return r.clients.Load() == 0 }, patience, 10*time.Millisecond)
}

func TestWithoutATabEachCommandGetsAnError(t *testing.T) {
	r := newRig(t)
	refusal := "-ERR no playground tab is attached: open " + r.PageURL() + " in a browser\r\n"
	assert.Equal(t, refusal+refusal, r.connect().send("HELLO 3\r\n*1\r\n$4\r\nPING").rest())
	assert.Equal(t, refusal, r.connect().send("*1\r\n$x").rest())
}

func TestAClientMayConnectBeforeTheTabOpens(t *testing.T) {
	r := newRig(t)
	c := r.connect()
	r.attachEngine()
	assert.Equal(t, "+PONG", c.send("PING").line())
}

func TestWhenTheTabGoesClientsAreToldAndAnotherMayAttach(t *testing.T) {
	r := newRig(t)
	socket := r.attachEngine()
	waiter := r.connect().send("BZPOPMIN q 0")
	r.awaitInfo("blocked_clients:1")
	socket.CloseNow()
	assert.Equal(t, "-ERR the playground tab has closed: open "+r.PageURL()+" again\r\n", waiter.rest())
	r.attachEngine()
	assert.Equal(t, "+PONG", r.connect().send("PING").line())
}

func TestWhenTheTabGoesAnIdleClientGetsNoReply(t *testing.T) {
	r := newRig(t)
	socket := r.attachEngine()
	idle, listener := r.connect(), r.connect()
	require.Equal(t, "+PONG", idle.send("PING").line())
	require.Equal(t, "*3", listener.send("SUBSCRIBE news").line())
	socket.CloseNow()
	assert.Empty(t, idle.rest())
	assert.Equal(t, "$9\r\nsubscribe\r\n$4\r\nnews\r\n:1\r\n", listener.rest())
}

func TestASilentTabCountsAsGone(t *testing.T) {
	r := newRig(t, func(l *limits) { l.silence = 500 * time.Millisecond })
	r.attachMute()
	assert.Contains(t, r.connect().send("PING").rest(), "playground tab")
}

func TestABrokenFrameDetachesTheTab(t *testing.T) {
	r := newRig(t)
	require.NoError(t, r.attachMute().Write(t.Context(), websocket.MessageBinary, frame{data, 1, []byte("abc")}.appendTo(nil)[:10]))
	assert.Contains(t, r.connect().send("PING").rest(), "playground tab")
}

func TestASecondTabIsTold(t *testing.T) {
	r := newRig(t)
	r.attachEngine()
	second, _, err := r.dialSocket("", "http://"+r.page.Addr().String(), r.token)
	require.NoError(t, err)
	_, _, err = second.Read(t.Context())
	assert.Equal(t, statusOccupied, websocket.CloseStatus(err))
	assert.Equal(t, "+PONG", r.connect().send("PING").line())
}

func TestOnlyOurPageMayAttach(t *testing.T) {
	r := newRig(t)
	ours := r.page.Addr().String()
	rebound := strings.Replace(ours, "127.0.0.1", "other.test", 1)
	for name, c := range map[string]struct{ host, origin, token string }{
		"no token":     {ours, "http://" + ours, ""},
		"wrong token":  {ours, "http://" + ours, newRig(t).token},
		"no origin":    {ours, "", r.token},
		"other site":   {ours, "http://other.test", r.token},
		"other port":   {ours, "http://" + r.redis.Addr().String(), r.token},
		"sandboxed":    {ours, "null", r.token},
		"rebound name": {rebound, "http://" + rebound, r.token},
	} {
		_, response, err := r.dialSocket(c.host, c.origin, c.token)
		require.Error(t, err, name)
		assert.Equal(t, http.StatusForbidden, response.StatusCode, name)
	}
}

func TestOnlyOurHostIsGivenTheToken(t *testing.T) {
	r := newRig(t)
	for name, given := range map[string]bool{"127.0.0.1": true, "localhost": true, "other.test": false, "localhost.other.test": false} {
		request, err := http.NewRequest(http.MethodGet, r.PageURL(), nil)
		require.NoError(t, err)
		request.Host = strings.Replace(request.Host, "127.0.0.1", name, 1)
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		body, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		assert.Equal(t, given, strings.Contains(string(body), r.token), name)
	}
}

func TestAnHTTPRequestRunsNothing(t *testing.T) {
	r := newRig(t)
	r.attachEngine()
	for _, method := range []string{"POST", "GET", "SET"} {
		assert.Empty(t, r.connect().send(method+" /k HTTP/1.1\r\nAccept: */*\r\n\r\nZADD k 1 a").rest())
	}
	assert.Equal(t, ":0", r.connect().send("DBSIZE").line())
}

func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	for name, limit := range map[string]func(*limits){
		"alone":    func(l *limits) { l.unread = 1 << 20 },
		"together": func(l *limits) { l.unreadTotal = 1 << 20 },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, limit)
			r.attachEngine()
			other := r.connect()
			assert.Equal(t, ":100001", other.send("SETRANGE big 100000 x").line())
			r.connect().send(strings.Repeat("GET big\r\n", 500) + "SET sent 1")
			require.Eventually(t, func() bool { return other.send("EXISTS sent").line() == ":1" }, patience, 10*time.Millisecond)
			r.awaitInfo("connected_clients:2")
			assert.Eventually(t, func() bool { return r.unread.Load() == 0 }, patience, 10*time.Millisecond)
		})
	}
}

func TestInputWaitsForTheEngine(t *testing.T) {
	r := newRig(t)
	r.attachMute()
	c := r.connect()
	require.NoError(t, c.SetWriteDeadline(time.Now().Add(500*time.Millisecond)))
	_, err := c.Write(make([]byte, 64<<20))
	assert.ErrorIs(t, err, os.ErrDeadlineExceeded)
}

func TestTooManyClientsAreRefused(t *testing.T) {
	r := newRig(t, func(l *limits) { l.clients = 1 })
	r.attachEngine()
	assert.Equal(t, "+PONG", r.connect().send("PING").line())
	assert.Equal(t, "-ERR max number of clients reached\r\n", r.connect().rest())
}

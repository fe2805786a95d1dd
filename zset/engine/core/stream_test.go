package core_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/enginetest"
	"zset-playground/zset/resp"
)

func TestPipelinesCutAnywhere(t *testing.T) {
	stream := []byte("ZADD k 1 a\r\n*3\r\n$6\r\nzscore\r\n$1\r\nk\r\n$1\r\na\r\n\r\nMULTI\nZCARD k\nEXEC\n")
	for piece := 1; piece <= len(stream); piece++ {
		h := enginetest.New(t)
		for data := range slices.Chunk(stream, piece) {
			require.True(t, h.C.Feed(data))
		}
		require.Equal(t, "1; 1; OK; QUEUED; [1]", h.Received())
	}
}

func TestWhatClosesAStream(t *testing.T) {
	for stream, want := range map[string]string{
		"PING\r\nQUIT\r\n":                   "PONG; OK",
		"MULTI\r\nQUIT\r\n":                  "OK; OK",
		"PING\r\n*x\r\n":                     "PONG; ERR Protocol error: invalid multibulk length",
		"POST / HTTP/1.1\r\n\r\n":            "",
		"PUT / HTTP/1.1\r\nhost: here\r\n\n": "",
	} {
		h := enginetest.New(t)
		tc := h.Connect()
		assert.False(t, tc.C.Feed([]byte(stream+"ZADD k 1 a\r\n")), stream)
		assert.False(t, tc.C.Feed([]byte("ZADD k 1 a\r\n")), stream)
		assert.Equal(t, want, tc.Received(), stream)
		h.Expect("DBSIZE => 0")
	}
}

func TestCommandsBehindABlockingOneWaitTheirTurn(t *testing.T) {
	h := enginetest.New(t)
	relay, last := h.Connect(), h.Connect()
	relay.C.Feed([]byte("PING\nBZPOPMIN in 0\nZADD out 2 b\nBZPOPMIN in 1\n"))
	relay.C.Feed([]byte("ECHO done\n"))
	last.C.Feed([]byte("BZPOPMIN out 0\nZCARD out\n"))
	assert.Equal(t, "PONG", relay.Received())

	h.C.Feed([]byte("ZADD in 1 a\nZCARD in\n"))
	assert.Equal(t, "1; 0", h.Received())
	assert.Equal(t, "[in a 1]; 1", relay.Received())
	assert.Equal(t, "[out b 2]; 0", last.Received())

	h.Clock += 1000
	h.E.Tick()
	assert.Equal(t, "nil; done", relay.Received())
}

func TestALongPipelineIsSentInPieces(t *testing.T) {
	largest, total := 0, 0
	c := engine.New(engine.Options{}).NewClient(func(reply []byte) { largest, total = max(largest, len(reply)), total+len(reply) })
	c.Feed([]byte(strings.Repeat("PING\n", 100_000)))
	assert.Equal(t, 100_000*len("+PONG\r\n"), total)
	assert.Less(t, largest, 2*core.FlushAfter)
}

func TestABlockedClientCannotPileUpInput(t *testing.T) {
	h := enginetest.New(t)
	h.C.Feed([]byte("BZPOPMIN k 0\nPING\n"))
	assert.False(t, h.C.Feed(make([]byte, resp.MaxRequest+resp.MaxLine)))
	assert.Equal(t, "ERR Protocol error: too much unread input", h.Received())
	assert.Empty(t, h.E.Blocked())
}

func TestHandshakes(t *testing.T) {
	h := enginetest.New(t)
	h.Expect(`
		HELLO 3 AUTH default any SETNAME me => [server redis version 8.8.0 proto 3 id 1 mode standalone role master modules []]
		CLIENT SETINFO LIB-NAME go-redis => OK
		CLIENT SETINFO LIB-VER 9.0 => OK
		CLIENT ID => 1
		CLIENT INFO => id=1 name=me flags=N db=0 sub=0 psub=0 multi=-1 watch=0 cmd=client|info user=default resp=3 lib-name=go-redis lib-ver=9.0`)
	assert.Equal(t, "%1\r\n$4\r\nsave\r\n$0\r\n\r\n", h.Do("CONFIG GET save"))
	for _, field := range []string{"redis_version:8.8.0", "loading:0", "role:master", "maxmemory_human:1.00G"} {
		assert.Contains(t, h.Show("INFO"), "\r\n"+field+"\r\n")
	}
	h.Clock += 1500
	h.Expect("TIME => [1800000001 500000]\nRESET => RESET")
	assert.False(t, h.C.Out.RESP3)
}

package workspace

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func (p *page) exchange(connection int, text string) string {
	p.Write(connection, []byte(text))
	received, closed := p.received(connection)
	if closed {
		return received + "(closed)"
	}
	return received
}

func TestAConnectionIsListedAndKept(t *testing.T) {
	p, replies := newPage(t), ""
	p.Connect(5)
	for _, b := range []byte("CLIENT SETNAME app\r\n*4\r\n$4\r\nZADD\r\n$1\r\nk\r\n$1\r\n1\r\n$5\r\n<now>\r\n:reset\r\n") {
		replies += p.exchange(5, string(b))
	}
	assert.Equal(t, "+OK\r\n:1\r\n-ERR unknown command ':reset'", replies[:len("+OK\r\n:1\r\n-ERR unknown command ':reset'")])
	added := p.results[1]
	assert.Equal(t, []any{true, "app", `ZADD k 1 "<now>"`}, []any{added.Outside, added.Name, added.Command})
	assert.NotNil(t, p.Storyboard(added.Position, fit).Storyboard)
	assert.Equal(t, "ZADD k 1 \"<now>\"\n", p.reopened().data())
}

func TestAPipelineWaitsBehindItsBlockedCommand(t *testing.T) {
	p := newPage(t)
	p.Connect(5)
	assert.Empty(t, p.exchange(5, "BLPOP l 0\r\nPING\r\n"))
	assert.EqualValues(t, -1, p.last.NextTimeout)
	p.run("RPUSH l a")
	assert.Zero(t, p.last.NextTimeout)
	p.Tick()
	received, _ := p.received(5)
	assert.Equal(t, "*2\r\n$1\r\nl\r\n$1\r\na\r\n+PONG\r\n", received)
}

func TestAConnectionLeavesNothingBehind(t *testing.T) {
	p := newPage(t)
	p.Connect(5)
	p.Connect(6)
	p.exchange(5, "BZPOPMIN q 0\r\n")
	p.exchange(6, "MULTI\r\nSET a 1\r\n")
	p.Close(5)
	p.Close(6)
	p.run("ZADD q 1 a")
	assert.Equal(t, "ZADD q 1 a\n", p.data())
	assert.Equal(t, "ZADD q 1 a\n", p.reopened().data())
	assert.Contains(t, p.run("INFO clients"), "connected_clients:1\n")
}

func TestWhatEndsAConnection(t *testing.T) {
	for _, isPage := range []bool{true, false} {
		for text, want := range map[string]string{
			"QUIT\r\nSET a 1\r\n":                "+OK\r\n(closed)",
			"*1\r\nx\r\n":                        "-ERR Protocol error: expected '$', got 'x'\r\n(closed)",
			"POST / HTTP/1.1\r\n\r\nSET a 1\r\n": "(closed)",
		} {
			p := newPage(t)
			p.options.Page = isPage
			p.Connect(5)
			assert.Equal(t, want, p.exchange(5, text))
			assert.Empty(t, p.exchange(5, "SET a 1\r\n"))
			assert.Empty(t, p.data())
		}
	}
	p := newPage(t)
	p.Connect(5)
	p.run(":reset")
	assert.Equal(t, "(closed)", p.exchange(5, "PING\r\n"))
}

func TestAFloodIsSampledAndAnsweredInTurns(t *testing.T) {
	const commands = 2 * unitsPerSlice
	p := newPage(t)
	p.Connect(5)
	replies := p.exchange(5, strings.Repeat("INCR n\r\n", commands))
	for p.last.NextTimeout == 0 {
		p.Tick()
		more, _ := p.received(5)
		replies += more
	}
	assert.Equal(t, commands, strings.Count(replies, ":"))
	assert.Less(t, len(p.results), 1000)
	assert.Equal(t, "(integer) 40000", p.results[len(p.results)-1].Output)
}

func TestCallAllocatesNothing(t *testing.T) {
	p := newPage(t)
	p.run(":fill k 1000")
	args := [][]byte{[]byte("ZINCRBY"), []byte("k"), []byte("7"), []byte("ana")}
	assert.Zero(t, testing.AllocsPerRun(100, func() { p.Call(args) }))
}

func TestAStreamCannotPileUpReplies(t *testing.T) {
	p := newPage(t)
	p.options.Page = false
	p.Call([][]byte{[]byte("SET"), []byte("k"), make([]byte, 16<<20)})
	p.Connect(5)
	p.Write(5, []byte(strings.Repeat("GET k\r\n", 20)))
	deliveries := p.Deliveries()
	assert.True(t, bytes.HasSuffix(deliveries[0].Bytes, []byte("\r\n-ERR too many replies at once\r\n")))
	assert.Less(t, len(deliveries[0].Bytes), maxUnsent)
	assert.True(t, deliveries[1].Closed)
}

func TestOfACrowdOnlyTheLastAreListed(t *testing.T) {
	p := newPage(t)
	var numbers []int
	var chunks [][]byte
	for number := 10; number < 60; number++ {
		p.Connect(number)
		numbers, chunks = append(numbers, number), append(chunks, []byte("INCR n\r\n"))
	}
	chunks[0] = []byte("BLPOP empty 0\r\n")
	p.WriteAll(numbers, chunks)
	update := p.Flush()
	assert.Len(t, update.Results, 1+listedWriters)
	assert.True(t, update.Results[0].Waiting)
	assert.Equal(t, "(integer) 49", update.Results[listedWriters].Output)
	assert.Equal(t, 49-listedWriters, update.Skipped)
	assert.Empty(t, update.Backlogged)
}

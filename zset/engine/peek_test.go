package engine

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type eventLog struct {
	t      *testing.T
	events []string
}

func (l *eventLog) Before(_ *Client, cmd *Command, _ [][]byte) { l.events = append(l.events, cmd.Name) }

func (l *eventLog) After(_ *Client, cmd *Command, _ [][]byte, reply []byte) {
	l.events = append(l.events, cmd.Name+" = "+shorten(l.t, string(reply)))
}

func TestTheObserverHearsWhatReallyRuns(t *testing.T) {
	h, log := newHarness(t), &eventLog{t: t}
	h.e.Observer = log
	h.waiter("BZPOPMIN k 0")
	h.do("ZADD k")
	h.expect("MULTI\nZADD k 1 a\nOBJECT ENCODING k\nEXEC")
	assert.Equal(t, []string{
		"bzpopmin", "bzpopmin = ", "multi", "multi = OK",
		"exec", "zadd", "zadd = 1", "object|encoding", "object|encoding = listpack", "exec = [1 listpack]",
		"bzpopmin", "bzpopmin = [k a 1]",
	}, log.events)
}

func TestPeek(t *testing.T) {
	h := newHarness(t)
	h.expect("SELECT 2\nZADD k 1 a 2.5 b 3 c\nPEXPIRE k 50")
	key, ok := h.e.Peek(2, []byte("k"))
	require.True(t, ok)
	assert.Equal(t, []any{"k", "zset", "listpack", int64(50), 3, 3},
		[]any{string(key.Name), key.Type.String(), key.Encoding, key.TTL, key.Len, key.Set.Len()})
	assert.Equal(t, []Item{{[]byte("b"), []byte("2.5")}}, key.Items(1, 1))
	h.clock += 51
	_, ok = h.e.Peek(2, []byte("k"))
	assert.False(t, ok)
}

func TestLookingChangesNoReply(t *testing.T) {
	transcript := func(seed uint64, look bool) (replies []string) {
		h := newHarnessWith(t, Options{Seed: seed})
		for i := range 400 {
			name := strconv.Itoa(i)
			h.expect("ZADD big " + name + " " + name + "\nZADD " + name + " 1 a\nPEXPIRE " + name + " " + strconv.Itoa(i%90+1))
			h.clock++
			if look {
				h.e.Tick()
				h.e.NextExpiry()
				h.e.Keys(0, 10)
				h.e.Peek(0, []byte(strconv.Itoa(i/2)))
			}
			replies = append(replies, h.do("ZRANDMEMBER big -2"), h.do("ZSCAN big 0"), h.do("RANDOMKEY"), h.do("KEYS *"))
		}
		return replies
	}
	assert.Equal(t, transcript(7, false), transcript(7, true))
	assert.NotEqual(t, transcript(7, false), transcript(8, false))
}

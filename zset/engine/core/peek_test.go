package core_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine"
	"zset-playground/zset/engine/enginetest"
)

type eventLog struct {
	t      *testing.T
	events []string
}

func (l *eventLog) Before(_ *engine.Client, cmd *engine.Command, _ [][]byte) {
	l.events = append(l.events, cmd.Name)
}

func (l *eventLog) After(_ *engine.Client, cmd *engine.Command, _ [][]byte, reply []byte) {
	l.events = append(l.events, cmd.Name+" = "+enginetest.Shorten(l.t, string(reply)))
}

func TestTheObserverHearsWhatReallyRuns(t *testing.T) {
	h, log := enginetest.New(t), &eventLog{t: t}
	h.E.Observer = log
	h.Waiter("BZPOPMIN k 0")
	h.Do("ZADD k")
	h.Expect("MULTI\nZADD k 1 a\nOBJECT ENCODING k\nEXEC")
	assert.Equal(t, []string{
		"bzpopmin", "bzpopmin = ", "multi", "multi = OK",
		"exec", "zadd", "zadd = 1", "object|encoding", "object|encoding = listpack", "exec = [1 listpack]",
		"bzpopmin", "bzpopmin = [k a 1]",
	}, log.events)
}

func TestPeek(t *testing.T) {
	h := enginetest.New(t)
	h.Expect("SELECT 2\nZADD k 1 a 2.5 b 3 c\nPEXPIRE k 50")
	key, ok := h.E.Peek(2, []byte("k"))
	require.True(t, ok)
	assert.Equal(t, []any{"k", "zset", "listpack", int64(50), 3, 3},
		[]any{string(key.Name), key.Type.String(), key.Encoding, key.TTL, key.Len, key.Set.Len()})
	assert.Equal(t, []engine.Item{{Name: []byte("b"), Value: []byte("2.5")}}, key.Items(1, 1))
	h.Clock += 51
	_, ok = h.E.Peek(2, []byte("k"))
	assert.False(t, ok)
}

func TestLookingChangesNoReply(t *testing.T) {
	transcript := func(seed uint64, look bool) (replies []string) {
		h := enginetest.NewWith(t, engine.Options{Seed: seed})
		for i := range 400 {
			name := strconv.Itoa(i)
			h.Expect("ZADD big " + name + " " + name + "\nZADD " + name + " 1 a\nPEXPIRE " + name + " " + strconv.Itoa(i%90+1))
			h.Clock++
			if look {
				h.E.Tick()
				h.E.NextExpiry()
				h.E.Keys(0, 10)
				h.E.Peek(0, []byte(strconv.Itoa(i/2)))
			}
			replies = append(replies, h.Do("ZRANDMEMBER big -2"), h.Do("ZSCAN big 0"), h.Do("RANDOMKEY"), h.Do("KEYS *"))
		}
		return replies
	}
	assert.Equal(t, transcript(7, false), transcript(7, true))
	assert.NotEqual(t, transcript(7, false), transcript(8, false))
}

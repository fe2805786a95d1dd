package core_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/enginetest"
)

func TestWaitersAreServedFirstComeFirstServed(t *testing.T) {
	h := enginetest.New(t)
	first, second, third := h.Waiter("BZPOPMAX other jobs 0"), h.Waiter("BZPOPMIN jobs jobs 0"), h.Waiter("BZMPOP 0 1 jobs MIN COUNT 5")
	assert.Contains(t, h.Show("INFO clients"), "blocked_clients:3\r\n")
	h.Expect("ZADD jobs 1 a 2 b => 2\nEXISTS jobs => 0")
	assert.Equal(t, "[jobs b 2]", first.Received())
	assert.Equal(t, "[jobs a 1]", second.Received())
	assert.Empty(t, third.Received())
	h.Expect("ZADD other 9 z\nZADD jobs 3 c 4 d")
	assert.Empty(t, first.Received())
	assert.Equal(t, "[jobs [[c 3] [d 4]]]", third.Received())
	assert.Contains(t, h.Show("INFO clients"), "blocked_clients:0\r\n")
}

func TestWhateverMakesTheKeyWakes(t *testing.T) {
	for _, script := range []string{
		"ZINCRBY jobs 1 a",
		"ZADD src 1 a\nRENAME src jobs",
		"ZADD src 1 a\nCOPY src jobs",
		"ZADD src 1 a\nZUNIONSTORE jobs 1 src",
		"ZADD src 1 a\nZRANGESTORE jobs src 0 -1",
		"SELECT 1\nZADD jobs 1 a\nMOVE jobs 0",
		"SELECT 1\nZADD jobs 1 a\nSWAPDB 0 1",
		"FLUSHALL\nZADD jobs 1 a",
		"SET jobs text\nDEL jobs\nRPUSH jobs item\nDEL jobs\nZADD jobs 1 a",
		"MULTI\nZADD jobs 0 gone\nDEL jobs\nEXEC\nZADD jobs 1 a",
		"MULTI\nZADD jobs 5 late\nZADD jobs 1 a\nEXEC",
	} {
		h := enginetest.New(t)
		waiter := h.Waiter("BZPOPMIN jobs 0")
		h.Expect(script)
		assert.Equal(t, "[jobs a 1]", waiter.Received(), script)
	}
}

func TestAWaiterForAnotherTypeHoldsNobodyUp(t *testing.T) {
	h := enginetest.New(t)
	list, sorted := h.Waiter("BLPOP jobs 0"), h.Waiter("BZPOPMIN jobs 0")
	h.Expect("ZADD jobs 1 a")
	assert.Equal(t, "[jobs a 1]", sorted.Received())
	assert.True(t, list.C.Blocked())
}

func TestTimeouts(t *testing.T) {
	h := enginetest.New(t)
	patient, slow, quick := h.Waiter("BZPOPMIN k 0"), h.Waiter("BZMPOP 2 1 k MIN"), h.Waiter("BZPOPMIN k 0.07")
	for _, step := range []struct {
		after  int64
		client *enginetest.Client
	}{{70, quick}, {2000, slow}} {
		deadline, ok := h.E.NextDeadline()
		require.True(t, ok)
		require.Equal(t, enginetest.Epoch+step.after, deadline)
		h.Clock = deadline - 1
		h.E.Tick()
		require.True(t, step.client.C.Blocked())
		h.Clock++
		h.E.Tick()
		assert.Equal(t, "*-1\r\n", string(step.client.Sent))
	}
	_, ok := h.E.NextDeadline()
	assert.False(t, ok)
	patient.Expect("PING => " + core.ErrStillBlocked)
	patient.C.Unblock()
	assert.Equal(t, "nil", patient.Received())
	patient.Expect("PING => PONG")
}

func TestClientUnblock(t *testing.T) {
	h := enginetest.New(t)
	second, third := h.Waiter("BZPOPMIN k 0"), h.Waiter("BZPOPMIN k 0")
	h.Expect("CLIENT UNBLOCK 2 => 1\nCLIENT UNBLOCK 3 ERROR => 1\nCLIENT UNBLOCK 3 => 0")
	assert.Equal(t, "nil", second.Received())
	assert.Equal(t, "UNBLOCKED client unblocked via CLIENT UNBLOCK", third.Received())
}

func TestAClientWithNoCallbackNeverWaits(t *testing.T) {
	c := engine.New(engine.Options{}).NewClient(nil)
	assert.Equal(t, "*-1\r\n", string(c.Do(enginetest.SplitArgs(t, "BZPOPMIN k 0"))))
}

func TestAClosedClientLeavesNothingBehind(t *testing.T) {
	h := enginetest.New(t)
	before := h.Show("INFO clients memory")
	blocked, queueing := h.Waiter("BZPOPMIN jobs other 5"), h.Connect()
	queueing.Expect("WATCH jobs\nMULTI\nZADD jobs 9 z => QUEUED")
	queueing.C.Feed([]byte("*2\r\n$4\r\nECHO"))
	blocked.C.Close()
	queueing.C.Close()
	assert.Equal(t, before, h.Show("INFO clients memory"))
	assert.Zero(t, h.E.Buffered())
	h.Expect("ZADD jobs 1 a\nZRANGE jobs 0 -1 => [a]")
	assert.Empty(t, blocked.Sent)
}

package engine

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (h *harness) waiter(line string) *testClient {
	tc := h.client()
	require.Empty(h.t, tc.do(line))
	require.True(h.t, tc.c.Blocked())
	return tc
}

func TestWaitersAreServedFirstComeFirstServed(t *testing.T) {
	h := newHarness(t)
	first, second, third := h.waiter("BZPOPMAX other jobs 0"), h.waiter("BZPOPMIN jobs jobs 0"), h.waiter("BZMPOP 0 1 jobs MIN COUNT 5")
	assert.Contains(t, h.show("INFO clients"), "blocked_clients:3\r\n")
	h.expect("ZADD jobs 1 a 2 b => 2\nEXISTS jobs => 0")
	assert.Equal(t, "[jobs b 2]", first.received())
	assert.Equal(t, "[jobs a 1]", second.received())
	assert.Empty(t, third.received())
	h.expect("ZADD other 9 z\nZADD jobs 3 c 4 d")
	assert.Empty(t, first.received())
	assert.Equal(t, "[jobs [[c 3] [d 4]]]", third.received())
	assert.Contains(t, h.show("INFO clients"), "blocked_clients:0\r\n")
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
		h := newHarness(t)
		waiter := h.waiter("BZPOPMIN jobs 0")
		h.expect(script)
		assert.Equal(t, "[jobs a 1]", waiter.received(), script)
	}
}

func TestAWaiterForAnotherTypeHoldsNobodyUp(t *testing.T) {
	h := newHarness(t)
	list, sorted := h.waiter("BLPOP jobs 0"), h.waiter("BZPOPMIN jobs 0")
	h.expect("ZADD jobs 1 a")
	assert.Equal(t, "[jobs a 1]", sorted.received())
	assert.True(t, list.c.Blocked())
}

func TestTimeouts(t *testing.T) {
	h := newHarness(t)
	patient, slow, quick := h.waiter("BZPOPMIN k 0"), h.waiter("BZMPOP 2 1 k MIN"), h.waiter("BZPOPMIN k 0.07")
	for _, step := range []struct {
		after  int64
		client *testClient
	}{{70, quick}, {2000, slow}} {
		deadline, ok := h.e.NextDeadline()
		require.True(t, ok)
		require.Equal(t, testEpoch+step.after, deadline)
		h.clock = deadline - 1
		h.e.Tick()
		require.True(t, step.client.c.Blocked())
		h.clock++
		h.e.Tick()
		assert.Equal(t, "*-1\r\n", string(step.client.sent))
	}
	_, ok := h.e.NextDeadline()
	assert.False(t, ok)
	patient.expect("PING => " + errStillBlocked)
	patient.c.Unblock()
	assert.Equal(t, "nil", patient.received())
	patient.expect("PING => PONG")
}

func TestClientUnblock(t *testing.T) {
	h := newHarness(t)
	second, third := h.waiter("BZPOPMIN k 0"), h.waiter("BZPOPMIN k 0")
	h.expect("CLIENT UNBLOCK 2 => 1\nCLIENT UNBLOCK 3 ERROR => 1\nCLIENT UNBLOCK 3 => 0")
	assert.Equal(t, "nil", second.received())
	assert.Equal(t, "UNBLOCKED client unblocked via CLIENT UNBLOCK", third.received())
}

func TestAClientWithNoCallbackNeverWaits(t *testing.T) {
	c := New(Options{}).NewClient(nil)
	assert.Equal(t, "*-1\r\n", string(c.Do(splitArgs(t, "BZPOPMIN k 0"))))
}

func TestAClosedClientLeavesNothingBehind(t *testing.T) {
	h := newHarness(t)
	before := h.show("INFO clients memory")
	blocked, queueing := h.waiter("BZPOPMIN jobs other 5"), h.client()
	queueing.expect("WATCH jobs\nMULTI\nZADD jobs 9 z => QUEUED")
	queueing.c.Feed([]byte("*2\r\n$4\r\nECHO"))
	blocked.c.Close()
	queueing.c.Close()
	assert.Equal(t, before, h.show("INFO clients memory"))
	assert.Zero(t, h.e.buffered)
	h.expect("ZADD jobs 1 a\nZRANGE jobs 0 -1 => [a]")
	assert.Empty(t, blocked.sent)
}

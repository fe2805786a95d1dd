package streams_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine/enginetest"
)

func TestIDsAndIdleTimesFollowTheClock(t *testing.T) {
	h := enginetest.New(t)
	h.Expect(`
		XADD s * a 1 => 1800000000000-0
		XADD s IDMP p m * a 2 => 1800000000000-1
		XGROUP CREATE s g 0
		XREADGROUP GROUP g ana COUNT 1 STREAMS s > => [[s [[1800000000000-0 [a 1]]]]]`)
	h.Clock += 500
	h.Expect(`
		XADD s IDMP p m * a 3 => 1800000000000-1
		XPENDING s g - + 9 => [[1800000000000-0 ana 500 1]]
		XAUTOCLAIM s g bo 501 0 JUSTID => [0-0 [] []]
		XAUTOCLAIM s g bo 500 0 JUSTID => [0-0 [1800000000000-0] []]
		XINFO CONSUMERS s g => [[name ana pending 0 idle 500 inactive 500] [name bo pending 1 idle 0 inactive 0]]`)
	h.Clock += 100_000
	h.Expect("XADD s IDMP p m * a 4 => 1800000100500-0")
	h.Clock = enginetest.Epoch
	h.Expect("XADD s * a 5 => 1800000100500-1")
}

func TestARoughTrimTakesWholeNodes(t *testing.T) {
	h := enginetest.New(t)
	h.Expect(strings.Repeat("XADD s * a 1\n", 250) + "XTRIM s MAXLEN ~ 151 => 0\nXTRIM s MAXLEN ~ 60 => 100\nXTRIM s MAXLEN 0 => 150\nTYPE s => stream")
}

func TestReadersAllWakeAndConsumersTakeTurns(t *testing.T) {
	h := enginetest.New(t)
	h.Expect("XADD s 1 a 1\nXGROUP CREATE s g $")
	first, second := h.Waiter("XREADGROUP GROUP g ana BLOCK 0 STREAMS s >"), h.Waiter("XREADGROUP GROUP g bo BLOCK 900 STREAMS s >")
	reader, last := h.Waiter("XREAD BLOCK 0 STREAMS s $"), h.Waiter("XREADGROUP GROUP g cy BLOCK 0 STREAMS s >")
	h.Clock += 500
	h.Expect("XADD s 2 a 2")
	assert.Equal(t, "[[s [[2-0 [a 2]]]]]", first.Received())
	assert.Equal(t, "[[s [[2-0 [a 2]]]]]", reader.Received())
	assert.Empty(t, second.Received())

	h.Clock += 400
	h.E.Tick()
	assert.Equal(t, "nil", second.Received(), "waiting again keeps the deadline")
	h.Expect("DEL s")
	assert.Contains(t, last.Received(), "NOGROUP")
}

func TestEntriesAndGroupsGiveTheirMemoryBack(t *testing.T) {
	h := enginetest.New(t)
	h.Expect("XADD s MAXLEN 0 * a 1")
	empty := h.E.UsedMemory()
	h.Expect(strings.Repeat("XADD s * a "+strings.Repeat("x", 1000)+"\n", 100) + `XGROUP CREATE s g 0
		XREADGROUP GROUP g ana COUNT 30 STREAMS s >
		XREADGROUP GROUP g bo STREAMS s >
		XACK s g 1800000000000-5 => 1
		XNACK s g FAIL IDS 1 1800000000000-6 => 1`)
	require.Greater(t, h.E.UsedMemory()-empty, 100_000)
	h.Expect(`CONFIG SET maxmemory 50kb
		XADD s * a 1 => OOM command not allowed when used memory > 'maxmemory'.
		XGROUP DELCONSUMER s g ana => 28
		XGROUP DESTROY s g => 1
		XDEL s 1800000000000-50 => 1
		XTRIM s MAXLEN 0 => 99`)
	assert.Equal(t, empty, h.E.UsedMemory())
}

func TestAProducerIsTrackedThoughItsMessageIsRefused(t *testing.T) {
	h := enginetest.New(t)
	h.Expect(`
		XADD s 18446744073709551615-18446744073709551615 a 1
		XADD s IDMPAUTO p * a 2 => ERR The stream has exhausted the last possible ID, unable to add more items`)
	assert.Contains(t, h.Show("XINFO STREAM s"), "pids-tracked 1 iids-tracked 0")
}

// Redis 8.8.0 wakes in the same three cases.
func TestAClaimWakesWhenAnEntryBecomesIdle(t *testing.T) {
	h := enginetest.New(t)
	h.Expect("XADD s 1 a 1\nXGROUP CREATE s g 0\nXREADGROUP GROUP g ana STREAMS s >")
	after := func(ms int64) {
		h.Clock += ms
		h.E.Tick()
	}
	hasty, first := h.Waiter("XREADGROUP GROUP g al BLOCK 299 CLAIM 300 STREAMS s >"), h.Waiter("XREADGROUP GROUP g bo BLOCK 0 CLAIM 300 STREAMS s >")
	second := h.Waiter("XREADGROUP GROUP g cy BLOCK 0 CLAIM 30000 STREAMS s >")
	after(300)
	assert.Equal(t, "nil", hasty.Received())
	assert.Equal(t, "[[s [[1-0 [a 1] 300 1]]]]", first.Received())
	next, _ := h.E.NextDeadline()
	assert.Equal(t, h.Clock+30_000, next)

	h.Expect("XNACK s g FAIL IDS 1 1")
	after(0)
	assert.Contains(t, second.Received(), "[1-0 [a 1] ")

	deleted := h.Waiter("XREADGROUP GROUP g di BLOCK 0 CLAIM 300 STREAMS s >")
	h.Expect("XDEL s 1")
	after(1000)
	assert.True(t, deleted.C.Blocked())
}

package core_test

import (
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/enginetest"
	"zset-playground/zset/resp"
)

func TestAFullEngineReadsAndShrinksButDoesNotGrow(t *testing.T) {
	h := enginetest.NewWith(t, engine.Options{MaxMemory: 1 << 20})
	added := 0
	for h.Show("ZADD k 1 "+strconv.Itoa(added)) == "1" {
		added++
		require.Less(t, added, 100_000)
	}
	assert.InEpsilon(t, 1<<20, h.E.UsedMemory(), 0.3)
	h.Expect(`
		ZADD k 1 more => ` + engine.ErrOutOfMemory + `
		ZCARD k => ` + strconv.Itoa(added) + `
		ZUNION 1 k
		ZPOPMIN k => [0 1]
		MULTI
		ZCARD k => ` + engine.ErrOutOfMemory + `
		EXEC => EXECABORT Transaction discarded because of previous errors.
		PEXPIRE k 10`)
	h.Clock += 11
	h.Expect("ZADD other 1 a => 1")
}

func TestRemovingMembersMakesRoom(t *testing.T) {
	h := enginetest.New(t)
	h.FillSorted("k", 10_000)
	h.Expect(`
		CONFIG SET maxmemory ` + strconv.Itoa(h.E.UsedMemory()-1) + `
		ZADD k 1 more => ` + engine.ErrOutOfMemory + `
		ZPOPMIN k 2
		ZADD k 1 more => 1`)
}

func TestCopiesThatWouldNotFitAreRefused(t *testing.T) {
	h := enginetest.NewWith(t, engine.Options{MaxMemory: 1 << 20})
	h.FillSorted("k", 12_000)
	h.Expect("ZADD kept 1 a")
	used := h.E.UsedMemory()
	for _, line := range []string{
		"COPY k kept REPLACE", "ZUNIONSTORE kept 1 k", "ZINTERSTORE kept 2 k k", "ZDIFFSTORE kept 1 k", "ZRANGESTORE kept k 0 -1",
		"RESTORE kept 0 " + escaped(h.Show("DUMP k")) + " REPLACE",
	} {
		assert.Equal(t, engine.ErrOutOfMemory, h.Show(line), "%.20s", line)
	}
	assert.Equal(t, used, h.E.UsedMemory())
	h.Expect("ZRANGE kept 0 -1 => [a]\nZRANGESTORE kept k 0 9 => 10")
}

func escaped(text string) string {
	quoted := []byte{'"'}
	for _, b := range []byte(text) {
		quoted = append(quoted, '\\', 'x', "0123456789abcdef"[b>>4], "0123456789abcdef"[b&15])
	}
	return string(quoted) + `"`
}

func TestWorkingMemoryIsRefusedBeforeItIsTaken(t *testing.T) {
	h := enginetest.New(t)
	h.FillSorted("k", 20_000)
	h.E.LeaveRoomToBorrow(1000)
	for _, line := range []string{"ZUNION 1 k", "ZINTER 1 k", "ZDIFF 1 k", "ZRANDMEMBER k 10000"} {
		assert.Less(t, enginetest.AllocatedBy(func() { h.Expect(line + " => " + engine.ErrOutOfMemory) }), 20_000, line)
	}
}

func TestAQueueCountsAgainstTheBudget(t *testing.T) {
	h := enginetest.NewWith(t, engine.Options{MaxMemory: 100_000})
	h.Expect("MULTI")
	for queued := 0; h.Show("ECHO "+strings.Repeat("a", 1000)) == "QUEUED"; queued++ {
		require.Less(t, queued, 100)
	}
	h.Expect("EXEC => EXECABORT Transaction discarded because of previous errors.")
	assert.Equal(t, core.EmptyFootprint, h.E.UsedMemory())
}

func TestTheBudgetCanBeLoweredButNotLifted(t *testing.T) {
	h := enginetest.New(t)
	other := h.Connect()
	other.Expect("MULTI\nZADD k 1 a")
	h.Expect("CONFIG SET maxmemory 1\nZADD k 1 a => " + engine.ErrOutOfMemory)
	other.Expect("EXEC => EXECABORT Transaction discarded because of: " + engine.ErrOutOfMemory)
	h.Expect(`
		CONFIG SET maxmemory 2gb => ERR CONFIG SET failed (possibly related to argument 'maxmemory') - argument must be between 0 and 1073741824 inclusive
		CONFIG SET maxmemory 0
		ZADD k 1 a => 1`)
	assert.Equal(t, engine.DefaultMaxMemory, h.E.MaxMemory())
}

func TestLimitsOnRequests(t *testing.T) {
	h := enginetest.New(t)
	long := make([]byte, resp.MaxArgument+1)
	assert.Equal(t, "-"+core.ErrArgumentTooBig+"\r\n", string(h.C.Do(append(enginetest.SplitArgs(t, "ZADD k 1"), long))))
	args := enginetest.SplitArgs(t, "DEL")
	for range 9 {
		args = append(args, long[1:])
	}
	assert.Equal(t, "-"+core.ErrRequestTooBig+"\r\n", string(h.C.Do(args)))
	h.Expect("ZADD k 1 a\nZRANDMEMBER k -4194305 => " + core.ErrTooManyPicks)
}

func TestAReplyThatIsTooBigIsRefusedAndLosesNothing(t *testing.T) {
	h := enginetest.New(t)
	h.FillSorted("k", 1000)
	for _, line := range []string{
		"ZRANGE k 0 -1", "ZUNION 1 k WITHSCORES", "ZSCAN k 0 COUNT 1000", "ZRANDMEMBER k -1000", "DUMP k",
		"ZPOPMIN k 1000", "ZMPOP 1 k MAX COUNT 1000",
	} {
		assert.Equal(t, core.ErrReplyTooBig, doWithin(h, 5000, line), line)
	}
	assert.Equal(t, "[member:0 0 member:1 1]", doWithin(h, 5000, "ZPOPMIN k 2"))
	h.Expect("ZCARD k => 998")
}

func TestAReplyOfIntegersHasTheSameLimit(t *testing.T) {
	h := enginetest.New(t)
	h.Expect("RPUSH l" + strings.Repeat(" 1", 2000))
	assert.Equal(t, core.ErrReplyTooBig, doWithin(h, 5000, "LPOS l 1 COUNT 0"))
	assert.Equal(t, "[0 1 2]", doWithin(h, 5000, "LPOS l 1 COUNT 3"))
}

func TestATransactionsRepliesShareOneLimit(t *testing.T) {
	h := enginetest.New(t)
	h.FillSorted("k", 200)
	h.Expect("MULTI\nZRANGE k 0 -1\nZPOPMIN k\nZRANGE k 0 1\nZPOPMIN k\nZPOPMIN k")
	assert.Equal(t, "["+core.ErrReplyTooBig+" [member:0 0] "+strings.Repeat(core.ErrReplyTooBig+" ", 2)+core.ErrReplyTooBig+"]", doWithin(h, 80, "EXEC"))
	h.Expect("ZCARD k => 199")
}

func TestTheBudgetFollowsRealMemory(t *testing.T) {
	live := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	for _, shape := range []struct{ keys, members int }{{20_000, 1}, {2000, 50}, {300, 129}, {1, 100_000}} {
		before, h := live(), enginetest.New(t)
		for i := range shape.keys {
			h.FillSorted("key:"+strconv.Itoa(i), shape.members)
		}
		assert.InEpsilon(t, live()-before, h.E.UsedMemory(), 0.2, "%+v", shape)
	}
}

// doWithin runs a command as if its reply had only a little room left.
func doWithin(h *enginetest.Harness, room int, line string) string {
	return enginetest.Shorten(h.T, string(h.C.DoWithin(room, enginetest.SplitArgs(h.T, line))))
}

package engine

import (
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/resp"
)

// fillSorted adds the members "member:0" and up, each scored by its number.
func (tc *testClient) fillSorted(key string, count int) {
	args := [][]byte{[]byte("ZADD"), []byte(key), nil, nil}
	for i := range count {
		args[2], args[3] = []byte(strconv.Itoa(i)), []byte("member:"+strconv.Itoa(i))
		if reply := tc.c.Do(args); reply[0] != ':' {
			tc.t.Fatal(string(reply))
		}
	}
}

func allocatedBy(run func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

func TestAFullEngineReadsAndShrinksButDoesNotGrow(t *testing.T) {
	h := newHarnessWith(t, Options{MaxMemory: 1 << 20})
	added := 0
	for h.show("ZADD k 1 "+strconv.Itoa(added)) == "1" {
		added++
		require.Less(t, added, 100_000)
	}
	assert.InEpsilon(t, 1<<20, h.e.UsedMemory(), 0.3)
	h.expect(`
		ZADD k 1 more => ` + ErrOutOfMemory + `
		ZCARD k => ` + strconv.Itoa(added) + `
		ZUNION 1 k
		ZPOPMIN k => [0 1]
		MULTI
		ZCARD k => ` + ErrOutOfMemory + `
		EXEC => EXECABORT Transaction discarded because of previous errors.
		PEXPIRE k 10`)
	h.clock += 11
	h.expect("ZADD other 1 a => 1")
}

func TestRemovingMembersMakesRoom(t *testing.T) {
	h := newHarness(t)
	h.fillSorted("k", 10_000)
	h.expect(`
		CONFIG SET maxmemory ` + strconv.Itoa(h.e.UsedMemory()-1) + `
		ZADD k 1 more => ` + ErrOutOfMemory + `
		ZPOPMIN k 2
		ZADD k 1 more => 1`)
}

func TestCopiesThatWouldNotFitAreRefused(t *testing.T) {
	h := newHarnessWith(t, Options{MaxMemory: 1 << 20})
	h.fillSorted("k", 12_000)
	h.expect("ZADD kept 1 a")
	used := h.e.UsedMemory()
	for _, line := range []string{
		"COPY k kept REPLACE", "ZUNIONSTORE kept 1 k", "ZINTERSTORE kept 2 k k", "ZDIFFSTORE kept 1 k", "ZRANGESTORE kept k 0 -1",
		"RESTORE kept 0 " + escaped(h.show("DUMP k")) + " REPLACE",
	} {
		assert.Equal(t, ErrOutOfMemory, h.show(line), "%.20s", line)
	}
	assert.Equal(t, used, h.e.UsedMemory())
	h.expect("ZRANGE kept 0 -1 => [a]\nZRANGESTORE kept k 0 9 => 10")
}

func escaped(text string) string {
	quoted := []byte{'"'}
	for _, b := range []byte(text) {
		quoted = append(quoted, '\\', 'x', "0123456789abcdef"[b>>4], "0123456789abcdef"[b&15])
	}
	return string(quoted) + `"`
}

func TestWorkingMemoryIsRefusedBeforeItIsTaken(t *testing.T) {
	h := newHarness(t)
	h.fillSorted("k", 20_000)
	h.e.used = h.e.ceiling + workingRoom - 1000
	for _, line := range []string{"ZUNION 1 k", "ZINTER 1 k", "ZDIFF 1 k", "ZRANDMEMBER k 10000"} {
		assert.Less(t, allocatedBy(func() { h.expect(line + " => " + ErrOutOfMemory) }), 20_000, line)
	}
}

func TestAQueueCountsAgainstTheBudget(t *testing.T) {
	h := newHarnessWith(t, Options{MaxMemory: 100_000})
	h.expect("MULTI")
	for queued := 0; h.show("ECHO "+strings.Repeat("a", 1000)) == "QUEUED"; queued++ {
		require.Less(t, queued, 100)
	}
	h.expect("EXEC => EXECABORT Transaction discarded because of previous errors.")
	assert.Equal(t, emptyFootprint, h.e.UsedMemory())
}

func TestTheBudgetCanBeLoweredButNotLifted(t *testing.T) {
	h := newHarness(t)
	other := h.client()
	other.expect("MULTI\nZADD k 1 a")
	h.expect("CONFIG SET maxmemory 1\nZADD k 1 a => " + ErrOutOfMemory)
	other.expect("EXEC => EXECABORT Transaction discarded because of: " + ErrOutOfMemory)
	h.expect(`
		CONFIG SET maxmemory 2gb => ERR CONFIG SET failed (possibly related to argument 'maxmemory') - argument must be between 0 and 1073741824 inclusive
		CONFIG SET maxmemory 0
		ZADD k 1 a => 1`)
	assert.Equal(t, DefaultMaxMemory, h.e.MaxMemory())
}

func TestLimitsOnRequests(t *testing.T) {
	h := newHarness(t)
	long := make([]byte, resp.MaxArgument+1)
	assert.Equal(t, "-"+errArgumentTooBig+"\r\n", string(h.c.Do(append(splitArgs(t, "ZADD k 1"), long))))
	args := splitArgs(t, "DEL")
	for range 9 {
		args = append(args, long[1:])
	}
	assert.Equal(t, "-"+errRequestTooBig+"\r\n", string(h.c.Do(args)))
	h.expect("ZADD k 1 a\nZRANDMEMBER k -4194305 => " + errTooManyPicks)
}

// doWithin runs a command as if its reply had only a little room left.
func (tc *testClient) doWithin(room int, line string) string {
	args := splitArgs(tc.t, line)
	tc.c.replyEnd = room
	tc.c.call(Lookup(args[0]), args)
	return shorten(tc.t, string(tc.c.takeReply()))
}

func TestAReplyThatIsTooBigIsRefusedAndLosesNothing(t *testing.T) {
	h := newHarness(t)
	h.fillSorted("k", 1000)
	for _, line := range []string{
		"ZRANGE k 0 -1", "ZUNION 1 k WITHSCORES", "ZSCAN k 0 COUNT 1000", "ZRANDMEMBER k -1000", "DUMP k",
		"ZPOPMIN k 1000", "ZMPOP 1 k MAX COUNT 1000",
	} {
		assert.Equal(t, errReplyTooBig, h.doWithin(5000, line), line)
	}
	assert.Equal(t, "[member:0 0 member:1 1]", h.doWithin(5000, "ZPOPMIN k 2"))
	h.expect("ZCARD k => 998")
}

func TestAReplyOfIntegersHasTheSameLimit(t *testing.T) {
	h := newHarness(t)
	h.expect("RPUSH l" + strings.Repeat(" 1", 2000))
	assert.Equal(t, errReplyTooBig, h.doWithin(5000, "LPOS l 1 COUNT 0"))
	assert.Equal(t, "[0 1 2]", h.doWithin(5000, "LPOS l 1 COUNT 3"))
}

func TestATransactionsRepliesShareOneLimit(t *testing.T) {
	h := newHarness(t)
	h.fillSorted("k", 200)
	h.expect("MULTI\nZRANGE k 0 -1\nZPOPMIN k\nZRANGE k 0 1\nZPOPMIN k\nZPOPMIN k")
	assert.Equal(t, "["+errReplyTooBig+" [member:0 0] "+strings.Repeat(errReplyTooBig+" ", 2)+errReplyTooBig+"]", h.doWithin(80, "EXEC"))
	h.expect("ZCARD k => 199")
}

func TestTheBudgetFollowsRealMemory(t *testing.T) {
	live := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	for _, shape := range []struct{ keys, members int }{{20_000, 1}, {2000, 50}, {300, 129}, {1, 100_000}} {
		before, h := live(), newHarness(t)
		for i := range shape.keys {
			h.fillSorted("key:"+strconv.Itoa(i), shape.members)
		}
		assert.InEpsilon(t, live()-before, h.e.UsedMemory(), 0.2, "%+v", shape)
	}
}

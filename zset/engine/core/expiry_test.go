package core_test

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine"
	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/enginetest"
)

func TestAKeyLivesThroughItsLastMillisecond(t *testing.T) {
	for _, probe := range []string{
		"EXISTS k => 0", "DBSIZE => 0", "KEYS * => []", "SCAN 0 => [0 []]", "RANDOMKEY => nil", "TTL k => -2",
		"DEL k => 0", "ZUNION 1 k => []", "RENAME k j => ERR no such key", "ZADD k 2 b\nTTL k => -1\nZCARD k => 1",
		"ZADD j 1 a\nRENAMENX j k => 1\nTTL k => -1", "INFO keyspace => # Keyspace",
	} {
		h := enginetest.New(t)
		h.Expect("ZADD k 1 a\nPEXPIRE k 1500\nTTL k => 2")
		h.Clock += 1500
		h.Expect("PTTL k => 0\nZCARD k => 1")
		h.Clock++
		h.Expect(probe)
	}
}

func TestWritingAKeyInItsLastMillisecondKeepsIt(t *testing.T) {
	for _, write := range []string{"SET k 2 KEEPTTL", "SET k 2 XX GET KEEPTTL", "INCR k", "SETRANGE k 0 2", "RENAME k j\nMOVE j 1\nSELECT 1\nCOPY j k\nINCR k"} {
		h := enginetest.New(t)
		h.Expect("SET k 1 PX 1500")
		h.Clock += 1500
		h.Expect(write + "\nGET k => 2\nPTTL k => 0")
		h.Clock++
		h.Expect("GET k => nil")
	}
}

func TestTimeStandsStillInATransaction(t *testing.T) {
	now := int64(enginetest.Epoch)
	tc := &enginetest.Client{T: t, C: engine.New(engine.Options{Now: func() int64 { now += 1000; return now }}).NewClient(nil)}
	tc.Expect("MULTI\nZADD k 1 a\nPEXPIRE k 5\nPTTL k\nZCARD k\nEXEC => [1 1 5 1]\nZCARD k => 0")
}

func TestExpiryTripsWatchOnlyIfItComesLater(t *testing.T) {
	h := enginetest.New(t)
	h.Expect("ZADD k 1 a\nPEXPIRE k 10\nWATCH k")
	h.Clock += 11
	h.Expect("MULTI\nEXEC => nil\nZADD k 1 a\nPEXPIRE k 10")
	h.Clock += 11
	h.Expect("WATCH k\nEXISTS k => 0\nMULTI\nEXEC => []")
}

func TestOnlyAKeyWithATimeToLiveReadsTheClock(t *testing.T) {
	readings := 0
	tc := &enginetest.Client{T: t, C: engine.New(engine.Options{Now: func() int64 { readings++; return enginetest.Epoch }}).NewClient(nil)}
	tc.Expect("ZADD brief 1 a\nEXPIRE brief 10")
	readings = 0
	tc.Expect("ZADD k 1 a\nZINCRBY k 1 a\nZSCORE k a\nZRANK k a\nZRANGE k 0 9\nZREM k a")
	assert.Zero(t, readings)
	tc.Expect("ZCARD brief")
	assert.Equal(t, 1, readings)
}

func TestManyTimesToLiveAgainstAModel(t *testing.T) {
	h, random := enginetest.New(t), rand.New(rand.NewPCG(1, 2))
	lastMoment := map[string]int64{}
	for range 5000 {
		key := strconv.Itoa(random.IntN(200))
		h.Expect("ZADD " + key + " 1 a")
		if ttl := random.IntN(300); ttl < 30 {
			h.Expect("PERSIST " + key)
			lastMoment[key] = core.Never
		} else {
			h.Expect("PEXPIRE " + key + " " + strconv.Itoa(ttl))
			lastMoment[key] = h.Clock + int64(ttl)
		}
		h.Clock += random.Int64N(10)
		soonest := int64(core.Never)
		for key, last := range lastMoment {
			if last < h.Clock {
				delete(lastMoment, key)
			} else {
				soonest = min(soonest, last)
			}
		}
		keys, total := h.E.Keys(0, 1000)
		require.Len(t, keys, len(lastMoment))
		require.Equal(t, len(lastMoment), total)
		if next, ok := h.E.NextExpiry(); assert.Equal(t, soonest != core.Never, ok) && ok {
			require.Equal(t, soonest+1, next)
		}
	}
	h.Expect("DBSIZE => " + strconv.Itoa(len(lastMoment)) + "\nFLUSHALL")
	assert.Empty(t, h.E.Expiries())
	assert.Equal(t, core.EmptyFootprint, h.E.UsedMemory())
}

func TestTheAverageTimeToLiveFollowsEveryChange(t *testing.T) {
	h := enginetest.New(t)
	h.Expect(`
		SET a 1 PX 1000
		SET b 1 PX 9000000000
		SET c 1 PX 5
		PERSIST c
		PEXPIRE a 3000
		SWAPDB 0 1
		SET d 1 PX 70
		SELECT 1
		SET e 1 PX 44
		DEL e`)
	h.Clock += 20
	info := h.Show("INFO keyspace")
	assert.Contains(t, info, "db0:keys=1,expires=1,avg_ttl=50,")
	assert.Contains(t, info, "db1:keys=3,expires=2,avg_ttl=4500001480,")
}

package sortedsets_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine"
	"zset-playground/zset/engine/enginetest"
)

func TestZscanMissesNoMemberWhileTheTableResizes(t *testing.T) {
	for seed := range uint64(12) {
		h, random := enginetest.NewWith(t, engine.Options{Seed: seed}), rand.New(rand.NewPCG(seed, 0))
		h.FillSorted("k", 150)
		seen, extras := map[string]string{}, 0
		for cursor, calls := "", 0; cursor != "0"; calls++ {
			require.Less(t, calls, 10_000)
			page := enginetest.WordsOf(h.Show("ZSCAN k 0" + cursor + " COUNT 3"))
			for cursor, page = page[0], page[1:]; len(page) > 0; page = page[2:] {
				seen[page[0]] = page[1]
			}
			if calls%40 == 39 {
				h.Expect("ZREMRANGEBYSCORE k -inf (0")
			}
			for range random.IntN(150) * (1 - calls/40%2) {
				extras++
				h.Do("ZADD k -1 extra:" + strconv.Itoa(extras))
			}
		}
		for i := range 150 {
			require.Equal(t, strconv.Itoa(i), seen["member:"+strconv.Itoa(i)], "seed %d", seed)
		}
	}
}

func TestScanningAnUnchangingTableGivesEachNameOnce(t *testing.T) {
	h := enginetest.New(t)
	var names []string
	for i := range 300 {
		names = append(names, "k"+strconv.Itoa(i))
		h.Expect("ZADD " + names[i] + " 1 a\nZADD all 0.7 " + names[i])
	}
	for _, command := range []string{"SCAN", "ZSCAN all"} {
		var seen []string
		for cursor := ""; cursor != "0"; {
			page := enginetest.WordsOf(strings.ReplaceAll(h.Show(command+" 0"+cursor+" MATCH k*"), "0.69999999999999996", ""))
			require.Less(t, len(page), 30)
			cursor, seen = page[0], append(seen, page[1:]...)
		}
		assert.ElementsMatch(t, names, seen, command)
	}
}

func TestRandomMembersAreFairAndPositiveCountsDistinct(t *testing.T) {
	const members, draws = 40, 12_000
	for _, limit := range []string{"128", "0"} {
		for _, count := range []int{1, 5, 30, -5, -100} {
			h, tally := enginetest.New(t), map[string]int{}
			h.Expect("CONFIG SET zset-max-listpack-entries " + limit)
			h.FillSorted("k", members)
			size := max(count, -count)
			for range draws / size {
				picked, once := enginetest.WordsOf(h.Show("ZRANDMEMBER k "+strconv.Itoa(count)+" WITHSCORES")), map[string]bool{}
				require.Len(t, picked, 2*size)
				for ; len(picked) > 0; picked = picked[2:] {
					require.Equal(t, "member:"+picked[1], picked[0])
					require.False(t, count > 0 && once[picked[0]])
					once[picked[0]] = true
					tally[picked[0]]++
				}
			}
			require.Len(t, tally, members)
			for _, times := range tally {
				assert.InEpsilon(t, draws/members, times, 0.25, "count %d", count)
			}
		}
	}
}

func TestADifferenceWithManyInputs(t *testing.T) {
	h := enginetest.New(t)
	h.FillSorted("k", 40)
	keys := " k"
	for i := range 36 {
		name := "less:" + strconv.Itoa(i)
		h.Expect("ZADD " + name + " 0 member:" + strconv.Itoa(i))
		keys += " " + name
	}
	h.FillSorted("large", 200)
	h.Expect(`
		ZREM large member:36 member:38 member:39
		SADD plain member:39
		ZDIFF 40` + keys + ` missing large plain WITHSCORES => [member:36 36 member:38 38]`)
}

func TestHotCommandsDoNotAllocate(t *testing.T) {
	for _, members := range []int{100, 10_000} {
		for _, resp3 := range []bool{false, true} {
			h := enginetest.New(t)
			h.FillSorted("k", members)
			h.C.SetRESP3(resp3)
			var round [][][]byte
			for _, line := range []string{
				"ZADD k 17.25 new", "zadd k GT CH 50 new", "ZINCRBY k 0.1 new", "ZSCORE k new", "ZRANK k new WITHSCORE",
				"ZRANGE k 20 29", "ZRANGE k (5 +inf BYSCORE LIMIT 3 10 WITHSCORES", "ZCOUNT k 1 50", "ZREM k new",
				"ZADD k -1 low", "ZPOPMIN k",
			} {
				round = append(round, enginetest.SplitArgs(t, line))
			}
			assert.Zero(t, testing.AllocsPerRun(100, func() {
				for _, args := range round {
					h.C.Do(args)
				}
			}), "%d members", members)
		}
	}
}

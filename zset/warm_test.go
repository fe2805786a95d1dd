package zset

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/zset/node"
)

func samePairs(a, b []Pair) bool {
	return slices.EqualFunc(a, b, func(a, b Pair) bool { return comparePairs(a, b) == 0 })
}

// Only a set this large sends for its nodes ahead of time. Its ends are where that could follow a missing link.
func TestASetBeyondTheCachesAnswersAsASortedSliceDoes(t *testing.T) {
	for _, kind := range []Index{Skiplist, BTree, RBTree} {
		random := rand.New(rand.NewPCG(1, 0))
		pair := func(i int) Pair {
			return Pair{[]byte(strconv.Itoa(i) + "----------------------------------------"[:random.IntN(40)]), float64(random.IntN(5000))}
		}
		sorted := make([]Pair, node.Cached+5000)
		for i := range sorted {
			sorted[i] = pair(i)
		}
		slices.SortFunc(sorted, comparePairs)
		env := NewEnv()
		env.Index = kind
		set := New(env, "k", 1)
		set.Load(sorted)
		someRank := func() int {
			return []int{random.IntN(4), len(sorted) - 1 - random.IntN(300), random.IntN(len(sorted))}[random.IntN(3)]
		}
		var seen []Pair
		see := func(member []byte, score float64) { seen = append(seen, Pair{member, score}) }

		for i := range 600 {
			at, count := someRank(), random.IntN(400)
			rank, _, _ := set.Rank(sorted[at].Member, false)
			require.Equal(t, at, rank)

			q := Query{Start: at, Stop: at + count, Reverse: i%2 == 0}
			from, to := at, min(at+count+1, len(sorted))
			if q.Reverse {
				from, to = len(sorted)-to, len(sorted)-from
			}
			seen = nil
			if set.Range(&q, see); q.Reverse {
				slices.Reverse(seen)
			}
			require.True(t, samePairs(sorted[from:to], seen), "%s %+v", kind, q)

			ranks := []int{at, 0, len(sorted) - 1, someRank()}
			set.WarmPicks(ranks, count)
			member, _ := set.At(at)
			require.Equal(t, sorted[at].Member, member)

			if i%30 == 0 {
				removed := set.RemoveRange(&Query{Start: at, Stop: at + count/2})
				sorted = slices.Delete(sorted, at, at+removed)
				continue
			}
			require.True(t, set.Remove(sorted[at].Member))
			added := pair(1e6 + i)
			set.Add(added.Member, added.Score, 0)
			sorted = slices.Delete(sorted, at, at+1)
			place, _ := slices.BinarySearchFunc(sorted, added, comparePairs)
			sorted = slices.Insert(sorted, place, added)
		}

		require.Greater(t, set.Len(), node.Cached)
		clone := set.Clone("copy", 1)
		seen = nil
		clone.EachDescending(func(member []byte, _ float64) bool {
			score, _ := clone.Peek(member)
			see(member, score)
			return true
		})
		slices.Reverse(seen)
		require.True(t, samePairs(sorted, seen), kind)
	}
}

func TestDistinctFindsARepeatWhereverItIs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 300 {
		pairs := make([]Pair, 2+random.IntN(200))
		for i := range pairs {
			pairs[i] = Pair{[]byte(strconv.Itoa(i)), float64(i)}
		}
		require.True(t, Distinct(pairs))
		two := random.Perm(len(pairs))
		pairs[two[0]].Member = pairs[two[1]].Member
		require.False(t, Distinct(pairs))
	}
}

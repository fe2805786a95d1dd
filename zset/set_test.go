package zset

import (
	"encoding/hex"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func filled(count int) *Set { return filledAs(Skiplist, count) }

func filledAs(kind Index, count int) *Set {
	s := New(NewEnv(), "k", 1)
	s.env.Index = kind
	for i := range count {
		s.Add([]byte("m:"+strconv.Itoa(1e9+i)), float64(i*7919%100003), 0)
	}
	return s
}

func TestListpackBytesAreThoseOfRedis(t *testing.T) {
	s := New(NewEnv(), "b", 1)
	for member, score := range map[string]float64{"ivy": 120, "omar": 340, "zoe": 415, "ken": 560} {
		s.Add([]byte(member), score, 0)
	}
	want := "27000000 0800 8369767904 7801 846f6d617205 c15402 837a6f6504 c19f02 836b656e04 c23002 ff"
	assert.Equal(t, strings.ReplaceAll(want, " ", ""), hex.EncodeToString(s.Listpack()))
}

func TestConvertsPastEitherLimitAndNeverBack(t *testing.T) {
	assert.Equal(t, "listpack", filled(128).Encoding())
	s := filled(129)
	s.RemoveRange(&Query{Start: 1, Stop: -1})
	assert.Equal(t, "skiplist", s.Encoding())

	for characters, want := range map[int]string{21: "listpack", 22: "skiplist"} {
		s := filled(1)
		s.Add([]byte(strings.Repeat("跳", characters)), 1, 0)
		assert.Equal(t, want, s.Encoding())
	}
}

func TestVisitedIntegerMembersCanBeAddedElsewhere(t *testing.T) {
	env := NewEnv()
	from, to := New(env, "from", 1), New(env, "to", 1)
	for _, member := range []string{"1", "22", "333"} {
		from.Add([]byte(member), 0, 0)
	}
	from.Range(&Query{Stop: -1}, func(member []byte, score float64) { to.Add(member, score, 0) })
	assert.Equal(t, from.Listpack(), to.Listpack())
}

func TestOperationsDoNotAllocate(t *testing.T) {
	for _, s := range []*Set{filled(100), filled(10000), filledAs(BTree, 10000), filledAs(RBTree, 10000)} {
		member := []byte("newcomer")
		assert.Zero(t, testing.AllocsPerRun(100, func() {
			s.Add(member, 5, 0)
			s.Add(member, 4000.5, Incr)
			s.Score(member)
			s.Rank(member, false)
			s.Range(&Query{Start: 5, Stop: 14}, func([]byte, float64) {})
			s.Remove(member)
		}), s.Encoding())
	}
}

func TestMemoryIsSmallAndStaysFlat(t *testing.T) {
	s := filled(1 << 17)
	before := s.Footprint()
	assert.Less(t, before/s.Len(), 56)
	for i := range 1 << 18 {
		s.Pop(1, false, func([]byte, float64) {})
		s.Add([]byte("n:"+strconv.Itoa(1e9+i)), float64(1e6+i), 0)
	}
	assert.InEpsilon(t, before, s.Footprint(), 0.02)
}

func TestTheBTreeTakesNoMoreMemoryThanTheSkiplist(t *testing.T) {
	assert.LessOrEqual(t, filledAs(BTree, 1<<17).Footprint(), filled(1<<17).Footprint())
}

func TestCopiesAndResultsHaveTheRightIndex(t *testing.T) {
	s := filledAs(BTree, 200)
	s.env.Index = RBTree
	loaded := New(s.env, "loaded", 1)
	loaded.Load(pairsOf(s))
	clone := s.Clone("clone", 1)
	assert.Equal(t, []string{"btree", "btree", "rbtree"}, []string{s.Encoding(), clone.Encoding(), loaded.Encoding()})
	assert.Equal(t, pairsOf(loaded), pairsOf(clone))
}

func TestAppendIsAddWithNX(t *testing.T) {
	appended, added := New(NewEnv(), "k", 1), New(NewEnv(), "k", 1)
	var pairs []Pair
	for i := range 40_000 {
		score := float64(i)
		if i%100 == 0 {
			score /= 2
		}
		pairs = append(pairs, Pair{[]byte(strconv.Itoa(i * i % 50_021)), score})
		added.Add(pairs[i].Member, score, NX)
	}
	assert.Equal(t, added.Len(), appended.Append(pairs))
	for a, b := added.indexed, appended.indexed; added.Len() > 0; added.Pop(1, false, func([]byte, float64) {}) {
		ref := a.end(false).Node
		require.Equal(t, *a.nodes.At(ref), *b.nodes.At(ref))
		require.Equal(t, *a.nodes.At(ref).Level(0), *b.nodes.At(ref).Level(0))
		appended.Pop(1, false, func([]byte, float64) {})
	}
}

func TestAlgebraOnListpacksIsAsOnSkiplists(t *testing.T) {
	combine := func(op Operation, listpackEntries int) []Pair {
		env := &Env{MaxListpackEntries: listpackEntries, MaxListpackValue: 64}
		var inputs []Input
		for step := 2; step <= 3; step++ {
			set := New(env, "k", 1)
			for i := range 100 {
				set.Add([]byte(strconv.Itoa(i*step)), float64(i)/7, 0)
			}
			inputs = append(inputs, Input{Source: set, Weight: 1})
		}
		return Combine(env, op, Sum, inputs)
	}
	for op, size := range map[Operation]int{Inter: 34, Diff: 66} {
		assert.Len(t, combine(op, 128), size)
		assert.Equal(t, combine(op, 0), combine(op, 128))
	}
}

package zset

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/trace"
)

func TestTheTwinDoesEachOperationWithTheSameOutcome(t *testing.T) {
	for seed, kinds := range [][2]Index{{Skiplist, BTree}, {Skiplist, RBTree}, {BTree, RBTree}, {RBTree, Skiplist}} {
		d := newDriver(t, uint64(seed), 20)
		d.set.env.Index, d.set.env.Compare, d.set.env.Fanout = kinds[0], kinds[1], 4
		for i := range 500 {
			if i%3 == 0 {
				d.step()
				continue
			}
			wasPacked := d.set.packed()
			for _, ended := range factsOf[trace.Ended](recorded(d.set, d.step)) {
				if !wasPacked {
					require.Equal(t, string(kinds[1]), ended.Twin[0].(trace.Began).Index)
					twin := ended.Twin[len(ended.Twin)-1].(trace.Ended)
					require.Equal(t, []any{ended.Number, ended.Score}, []any{twin.Number, twin.Score})
					// A skiplist's jump can give up before it meets the bound that ends a tree's walk.
					require.True(t, ended.Verdict == twin.Verdict || ended.Number == 0 && max(ended.Verdict, twin.Verdict) == trace.EndReached)
					require.Len(t, twin.Costs, len(ended.Twin))
				}
			}
			d.check()
		}
		require.Equal(t, string(kinds[1]), d.set.twin.Encoding())
	}
}

func TestTheTwinKeepsUpWithALexRemovalOverUnequalScores(t *testing.T) {
	for seed := range uint64(20) {
		s := New(&Env{Compare: RBTree}, "k", seed)
		for i := range 60 {
			s.Add([]byte(strconv.Itoa(i)), float64(i*int(seed+2)%17), 0)
		}
		s.RemoveRange(&Query{By: ByLex, Min: Bound{Member: []byte("3")}, Max: Bound{Member: []byte("8")}})
		require.Equal(t, text(pairsOf(s)), text(pairsOf(s.twin)))
	}
}

func TestComparingChangesNothingInTheSet(t *testing.T) {
	plain, compared := newDriver(t, 1, 20), newDriver(t, 1, 20)
	compared.set.env.Compare = BTree
	for range 600 {
		plain.step()
		compared.step()
	}
	assert.Greater(t, compared.set.Footprint(), plain.set.Footprint())
	compared.set.env.Compare = ""
	compared.set.Compare()
	var want, got trace.Recorder
	plain.set.Show(&want, 0, nil)
	compared.set.Show(&got, 0, nil)
	assert.Equal(t, want.Facts, got.Facts)
	assert.Equal(t, plain.set.Footprint(), compared.set.Footprint())
}

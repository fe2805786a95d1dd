package zset

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/trace"
)

func TestCostsOfAKnownSearchAndInsert(t *testing.T) {
	for kind, want := range map[Index][2]trace.Cost{
		// Level 2 leads to b and d, and level 1 from d to e.
		Skiplist: {{Visited: 3, Comparisons: 3, Bytes: 92}, {Visited: 3, Comparisons: 3, Writes: 5, Bytes: 104}},
		// [a b c] [d e] under a root.
		BTree: {{Visited: 2, Comparisons: 1, Bytes: 132}, {Visited: 2, Comparisons: 2, Writes: 2, Bytes: 132}},
		// b is the root, with d on its right and e on the right of d.
		RBTree: {{Visited: 3, Comparisons: 2, Bytes: 100}, {Visited: 3, Comparisons: 3, Writes: 5, Bytes: 120}},
	} {
		s := New(&Env{Index: kind, Fanout: 3, Heights: []int{1, 2, 1, 2, 1, 1}}, "k", 1)
		for i, member := range []string{"a", "b", "c", "d", "e"} {
			s.Add([]byte(member), float64(i), 0)
		}
		assert.Equal(t, want[0], s.Measure(func() { s.Rank([]byte("e"), false) }), kind)
		assert.Equal(t, want[1], s.Measure(func() { s.Add([]byte("f"), 9, 0) }), kind)
	}
}

func TestMeasureAgreesWithTheTrace(t *testing.T) {
	for _, kind := range indexes {
		measured, traced := newDriver(t, 2, 0), newDriver(t, 2, 0)
		measured.set.env.Index, traced.set.env.Index = kind, kind
		for i := range 500 {
			got, want := measured.set.Measure(measured.step), trace.Cost{}
			operations := factsOf[trace.Ended](recorded(traced.set, traced.step))
			for _, ended := range operations {
				cost := ended.Costs[len(ended.Costs)-1]
				want = trace.Cost{
					Visited: want.Visited + cost.Visited, Comparisons: want.Comparisons + cost.Comparisons,
					Writes: want.Writes + cost.Writes, Bytes: cost.Bytes,
				}
			}
			if i > 10 { // by then both have an index
				require.Equal(t, want, got, "%s, step %d", kind, i)
			}
		}
	}
}

package streams

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestASequenceIsASortedSliceInBoundedBlocks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var q sequence[int]
	model, mostBlocks := []*int{}, 0
	for turn := range 40_000 {
		n := random.IntN(1e6)
		place, _ := slices.BinarySearchFunc(model, n, func(item *int, n int) int { return *item - n })
		require.Equal(t, place, q.search(func(item *int) bool { return *item >= n }))
		if turn%20_000 < 12_000 && turn%10 != 0 {
			q.insert(place, &n)
			model = slices.Insert(model, place, &n)
		} else {
			var places []int
			count, stride := random.IntN(4), 1+random.IntN(900)
			if turn%3000 == 0 {
				count, stride = 3000, 1
			}
			for at := place; at < len(model) && len(places) < count; at += stride {
				places = append(places, at)
			}
			q.remove(places...)
			for _, at := range slices.Backward(places) {
				model = slices.Delete(model, at, at+1)
			}
		}
		require.Equal(t, len(model), q.length)
		if turn%100 == 0 {
			from := random.IntN(len(model) + 1)
			require.True(t, slices.Equal(model, q.page(0, 0)))
			require.True(t, slices.Equal(upTo(model[from:], 1500), q.page(from, 1500)))
			require.Same(t, append(slices.Clip(model), nil)[from], q.at(from))
			for _, b := range q.blocks {
				require.LessOrEqual(t, len(b.items), longestBlock)
			}
		}
		mostBlocks = max(mostBlocks, len(q.blocks))
	}
	require.Greater(t, mostBlocks, 3)
}

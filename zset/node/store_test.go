package node

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestBlocksOfAllSizesKeepTheirContents(t *testing.T) {
	type block struct {
		ref    Ref
		member []byte
		height int
	}
	random, store := rand.New(rand.NewPCG(1, 2)), Store{}
	var live [200]block
	for step := range 20000 {
		b := &live[random.IntN(len(live))]
		if b.ref != None {
			n := store.At(b.ref)
			require.True(t, bytes.Equal(b.member, n.Member()))
			require.Equal(t, b.height, n.Height())
			for level := range b.height {
				require.Equal(t, Link{b.ref, int32(level)}, *n.Level(level))
			}
			store.Free(b.ref)
		}
		b.member, b.height = bytes.Repeat([]byte{byte(step)}, random.IntN(1<<random.IntN(18))), random.IntN(33)
		b.ref = store.New(b.member, 1, b.height)
		for level := range b.height {
			*store.At(b.ref).Level(level) = Link{b.ref, int32(level)}
		}
	}
	require.Less(t, store.Footprint(), 8<<20, "freed blocks are used again")
}

func TestEachSizeClassHasOneSize(t *testing.T) {
	sizes := map[int]int{}
	for words := 1; words <= ownChunkWords; words++ {
		class, rounded := sizeClass(words)
		require.True(t, words <= rounded && rounded <= words+words/8)
		require.Contains(t, []int{0, rounded}, sizes[class])
		sizes[class] = rounded
	}
}

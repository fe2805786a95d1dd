package zset

import (
	"math"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/trace"
)

func factsOf[F any](facts []trace.Fact) (found []F) {
	for _, fact := range facts {
		if fact, ok := fact.(F); ok {
			found = append(found, fact)
		}
	}
	return found
}

func recorded(s *Set, operation func()) []trace.Fact {
	recorder := &trace.Recorder{}
	s.env.Recorder = recorder
	operation()
	s.env.Recorder = nil
	return recorder.Facts
}

// ladder has the scores 1 to 40. In a skiplist, every eighth is on the top level.
func ladder(maxEntries int) *Set {
	s := New(&Env{MaxListpackEntries: maxEntries, MaxListpackValue: 64}, "k", 1)
	for i := 1; i <= 40; i++ {
		s.env.Heights = []int{1 + i%2}
		if i%8 == 0 {
			s.env.Heights = []int{3}
		}
		s.Add([]byte("m"+strconv.Itoa(i)), float64(i), 0)
	}
	return s
}

func limited(s *Set, low, high float64, reverse bool, offset, count int) []trace.Fact {
	q := Query{By: ByScore, Min: Bound{Score: low}, Max: Bound{Score: high}, Reverse: reverse, Limited: true, Offset: offset, Count: count}
	return recorded(s, func() { s.Range(&q, func([]byte, float64) {}) })
}

func TestOffsetUnderTenIsWalked(t *testing.T) {
	for reverse, first := range map[bool]int{false: 18, true: 38} {
		facts := limited(ladder(0), 18, 38, reverse, 9, 1)
		assert.Len(t, factsOf[trace.Searching](facts), 1)
		assert.Equal(t, []trace.Stepped{{First: first, Count: 9}}, factsOf[trace.Stepped](facts))
	}
}

func TestLargerOffsetJumpsFromTheLastTopLevelNodeBelowTheRange(t *testing.T) {
	for _, reverse := range []bool{false, true} {
		searches := factsOf[trace.Searching](limited(ladder(0), 18, 38, reverse, 10, 1))
		require.Len(t, searches, 2)
		assert.Equal(t, []any{trace.ToOffset, 16, 28}, []any{searches[1].Goal, searches[1].Passed, searches[1].Rank})
	}
}

func TestAnEmptyReplyNamesLimitOnlyWhenItIsTheCause(t *testing.T) {
	for _, s := range []*Set{ladder(0), ladder(128)} {
		for _, reverse := range []bool{false, true} {
			for _, offset := range []int{6, 15, 40, math.MaxInt} {
				assert.Equal(t, []trace.SkippedAll{{InRange: 6}}, factsOf[trace.SkippedAll](limited(s, 18, 23, reverse, offset, 3)))
				assert.Empty(t, factsOf[trace.SkippedAll](limited(s, 18.2, 18.4, reverse, offset, 3)))
			}
			assert.Empty(t, factsOf[trace.SkippedAll](limited(s, 18, 23, reverse, 5, 3)))
			assert.Equal(t, trace.TakesNone, factsOf[trace.Ended](limited(s, 18, 23, reverse, 0, 0))[0].Verdict)
			assert.Equal(t, trace.NegativeOffset, factsOf[trace.Ended](limited(s, 18, 23, reverse, -1, 3))[0].Verdict)
		}
	}
}

func TestConversionSearchesForEachPair(t *testing.T) {
	s := ladder(40)
	s.env.Heights = []int{1, 1, 1, 1, 1}
	moved := factsOf[trace.Moved](recorded(s, func() { s.Add([]byte("last"), 41, 0) }))
	assert.Equal(t, 0+1+2+3+4, moved[5].Comparisons)
	assert.Equal(t, []trace.NodeID{moved[1].Last, moved[2].Last, moved[3].Last, moved[4].Last}, moved[5].Path)
}

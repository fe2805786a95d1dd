package intset

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (s Intset) with(numbers ...int) Intset {
	for _, n := range numbers {
		if WidthOf(n) > s.Width() {
			s = s.Widen(WidthOf(n))
		}
		if index, found := s.Search(n); !found {
			s = s.Insert(index, n)
		}
	}
	return s
}

// The bytes are from the DUMP of Redis 8.8.0.
func TestBytesAreRedis(t *testing.T) {
	s := New().with(1, -2, 32767, -32768)
	assert.Equal(t, "\x02\x00\x00\x00\x04\x00\x00\x00\x00\x80\xfe\xff\x01\x00\xff\x7f", string(s))
	s = s.with(32768).Delete(4)
	assert.Equal(t, "\x04\x00\x00\x00\x04\x00\x00\x00\x00\x80\xff\xff\xfe\xff\xff\xff\x01\x00\x00\x00\xff\x7f\x00\x00", string(s))
	s = s.with(-2147483649).Delete(4).Delete(3).Delete(2).Delete(0)
	assert.Equal(t, "\x08\x00\x00\x00\x01\x00\x00\x00\x00\x80\xff\xff\xff\xff\xff\xff", string(s))
}

func TestAgainstASortedSlice(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	edges := []int{0, math.MinInt16, math.MaxInt16, math.MinInt32, math.MaxInt32, math.MinInt64}
	s, model := New(), []int{}
	for step := range 3000 {
		n := edges[random.IntN(1+step*len(edges)/3000)] + random.IntN(9) - 4
		want, has := slices.BinarySearch(model, n)
		index, found := s.Search(n)
		require.Equal(t, []any{want, has}, []any{index, found}, n)
		if has {
			s, model = s.Delete(index), slices.Delete(model, index, index+1)
		} else {
			s, model = s.with(n), slices.Insert(model, index, n)
		}
		require.Len(t, s, First+len(model)*s.Width())
		for index, n := range model {
			require.Equal(t, n, s.At(index))
		}
	}
}

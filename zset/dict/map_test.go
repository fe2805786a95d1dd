package dict

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func key(n int) []byte { return []byte(strconv.Itoa(n)) }

func TestMapAgainstGoMap(t *testing.T) {
	random, m, want := rand.New(rand.NewPCG(1, 2)), NewMap[int](3), map[string]int{}
	for step := range 60000 {
		k := key(random.IntN(2000))
		old, present := want[string(k)]
		got, found := m.Get(k)
		require.Equal(t, []any{old, present}, []any{got, found})
		if growing := step/15000%2 == 0; growing {
			require.Equal(t, !present, m.Set(k, step))
			want[string(k)] = step
		} else {
			require.Equal(t, present, m.Delete(k))
			delete(want, string(k))
		}
		if require.Equal(t, len(want), m.Len()); len(want) > 0 {
			picked, value := m.RandomByChain(random.Uint64)
			require.Equal(t, want[string(picked)], value)
			picked, value = m.At(random.IntN(m.Len()))
			require.Equal(t, want[string(picked)], value)
		}
	}
	got := map[string]int{}
	for k, value := range m.All() {
		got[string(k)] = value
	}
	assert.Equal(t, want, got)
	assert.Less(t, m.table.Buckets(), 300, "the table shrinks")
}

func TestRehashMovesOneBucketAtATime(t *testing.T) {
	m := NewMap[int](3)
	for n := range 1025 {
		m.Set(key(n), n)
	}
	steps := 0
	for ; m.table.rehashing(); steps++ {
		m.Get(key(0))
	}
	assert.Greater(t, steps, 500)
	assert.Equal(t, 2048, m.table.Buckets())
}

func TestScanSeesWhatStaysWhileTheTableResizes(t *testing.T) {
	const staying = 40
	for seed := range uint64(40) {
		random, m := rand.New(rand.NewPCG(seed, 0)), NewMap[int](seed)
		size := 0
		resizeTo := func(want int) {
			for ; size < want; size++ {
				m.Set(key(size), size)
			}
			for ; size > want; size-- {
				m.Delete(key(size - 1))
			}
		}
		seen, cursor := map[int]bool{}, uint64(0)
		for done := false; !done; done = cursor == 0 {
			resizeTo(staying + random.IntN(2)*random.IntN(1200))
			cursor = m.Scan(cursor, func(_ []byte, value int) { seen[value] = true })
		}
		for n := range staying {
			require.True(t, seen[n], "seed %d missed %d", seed, n)
		}
	}
}

// A saved script may depend on the order of a copy.
func TestCloneIsTheMapThatSettingEachKeyGives(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for seed := range uint64(200) {
		m, plain := NewMap[int](1), NewMap[int](seed)
		for i := range random.IntN(600) {
			m.Set(key(random.IntN(500)), i)
			m.Delete(key(random.IntN(1000)))
		}
		for name, value := range m.All() {
			plain.Set(name, value)
		}
		clone := m.Clone(seed)
		require.Equal(t, plain.table, clone.table)
		require.True(t, slices.Equal(plain.values, clone.values))
	}
}

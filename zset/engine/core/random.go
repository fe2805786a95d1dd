package core

import (
	"math/bits"

	"zset-playground/zset/dict"
)

// RandomIn draws a key of a map that is not empty. Each is as likely as any other.
func RandomIn[V any](e *Engine, m *dict.Map[V]) ([]byte, V) {
	if e.DrawByChains {
		return m.RandomByChain(e.dice.Next)
	}
	return m.At(e.RandomBelow(m.Len()))
}

// RandomBelow draws from 0 to n-1.
func (e *Engine) RandomBelow(n int) int {
	high, _ := bits.Mul64(e.dice.Next(), uint64(n))
	return int(high)
}

// DistinctBelow draws count different numbers from 0 to n-1, in random order, in O(count).
// It is the start of a shuffle that remembers only the places it has disturbed.
func (e *Engine) DistinctBelow(n, count int) []int {
	drawn := make([]int, min(count, n))
	// An open hash table, under half full, of the places and by how much the number in each differs from it.
	displaced := make([]struct{ place, by int32 }, 2<<bits.Len(uint(len(drawn))))
	find := func(place int) int {
		at := place & (len(displaced) - 1)
		for displaced[at].by != 0 && int(displaced[at].place) != place {
			at = (at + 1) & (len(displaced) - 1)
		}
		return at
	}
	for i := range drawn {
		j := i + e.RandomBelow(n-i)
		entry := &displaced[find(j)]
		drawn[i] = j + int(entry.by)
		if j != i {
			entry.place, entry.by = int32(j), int32(i+int(displaced[find(i)].by)-j)
		}
	}
	return drawn
}

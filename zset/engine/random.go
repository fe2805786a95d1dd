package engine

import "math/bits"

// randomBelow draws from 0 to n-1.
func (e *Engine) randomBelow(n int) int {
	high, _ := bits.Mul64(e.dice.Next(), uint64(n))
	return int(high)
}

// distinctBelow draws count different numbers from 0 to n-1, in random order, in O(count).
// It is the start of a shuffle that remembers only the places it has disturbed.
func (e *Engine) distinctBelow(n, count int) []int {
	drawn := make([]int, min(count, n))
	displaced := map[int]int{} // by how much the number in a place differs from the place
	for i := range drawn {
		j := i + e.randomBelow(n-i)
		drawn[i] = j + displaced[j]
		displaced[j] = i + displaced[i] - j
	}
	return drawn
}

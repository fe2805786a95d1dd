package engine

import "math/bits"

// random is SplitMix64.
func (e *Engine) random() uint64 {
	e.dice += 0x9e3779b97f4a7c15
	x := e.dice
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// randomBelow draws from 0 to n-1.
func (e *Engine) randomBelow(n int) int {
	high, _ := bits.Mul64(e.random(), uint64(n))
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

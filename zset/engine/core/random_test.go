package core_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"zset-playground/zset/engine"
)

func TestDistinctDrawsAreTheStartOfAShuffle(t *testing.T) {
	for _, n := range []int{1, 2, 7, 64, 1000} {
		for _, count := range []int{1, n / 3, n} {
			e, places := engine.New(engine.Options{Seed: 3}), make([]int, n)
			for i := range places {
				places[i] = i
			}
			for i := range count {
				j := i + e.RandomBelow(n-i)
				places[i], places[j] = places[j], places[i]
			}
			assert.Equal(t, places[:count], engine.New(engine.Options{Seed: 3}).DistinctBelow(n, count))
		}
	}
}

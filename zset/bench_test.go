package zset

import (
	"math/rand/v2"
	"strconv"
	"testing"
)

func BenchmarkSet(b *testing.B) {
	for _, kind := range indexes {
		b.Run(string(kind), func(b *testing.B) { benchmarkIndex(b, kind) })
	}
}

func benchmarkIndex(b *testing.B, kind Index) {
	for _, size := range []int{100, 10000, 1000000} {
		s, random := filledAs(kind, size), rand.New(rand.NewPCG(1, 2))
		for _, operation := range []struct {
			name string
			run  func(member []byte)
		}{
			{"Score", func(member []byte) { s.Score(member) }},
			{"Rank", func(member []byte) { s.Rank(member, false) }},
			{"Increment", func(member []byte) { s.Add(member, float64(random.IntN(20000)-10000), Incr) }},
			{"RemoveAndAdd", func(member []byte) { s.Remove(member); s.Add(member, float64(random.IntN(100000)), 0) }},
			{"Range10", func([]byte) {
				start := random.IntN(size - 10)
				s.Range(&Query{Start: start, Stop: start + 9}, func([]byte, float64) {})
			}},
		} {
			b.Run(operation.name+"/"+strconv.Itoa(size), func(b *testing.B) {
				member := []byte("m:")
				for b.Loop() {
					member = strconv.AppendInt(member[:2], int64(1e9+random.IntN(size)), 10)
					operation.run(member)
				}
			})
		}
	}
}

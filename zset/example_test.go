package zset_test

import (
	"fmt"

	"zset-playground/zset"
)

func Example() {
	board := zset.New(zset.NewEnv(), "board", 7)
	board.Add([]byte("ana"), 10, 0)
	board.Add([]byte("bo"), 20, 0)
	board.Add([]byte("ana"), 15, zset.Incr)

	rank, score, _ := board.Rank([]byte("ana"), true)
	fmt.Println(rank, score, board.Encoding())
	// Output: 0 25 listpack
}

func ExampleSet_Range() {
	prices := zset.New(zset.NewEnv(), "prices", 7)
	for i, name := range []string{"tea", "cocoa", "coffee", "juice"} {
		prices.Add([]byte(name), float64(2+i), 0)
	}
	aboveTwoUpToFour := zset.Query{By: zset.ByScore, Min: zset.Bound{Score: 2, Open: true}, Max: zset.Bound{Score: 4}}
	prices.Range(&aboveTwoUpToFour, func(member []byte, score float64) {
		fmt.Println(string(member), score)
	})
	// Output:
	// cocoa 3
	// coffee 4
}

func ExampleCombine() {
	env := zset.NewEnv()
	monday, tuesday := zset.New(env, "monday", 7), zset.New(env, "tuesday", 7)
	monday.Add([]byte("post:1"), 10, 0)
	tuesday.Add([]byte("post:1"), 4, 0)
	tuesday.Add([]byte("post:2"), 6, 0)

	inputs := []zset.Input{{Source: monday, Weight: 0.5}, {Source: tuesday, Weight: 1}}
	for _, pair := range zset.Combine(env, zset.Union, zset.Sum, inputs) {
		fmt.Println(string(pair.Member), pair.Score)
	}
	// Output:
	// post:2 6
	// post:1 9
}

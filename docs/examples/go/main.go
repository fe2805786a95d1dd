// This program uses package zset from another module.
package main

import (
	"fmt"

	"zset-playground/zset"
)

func main() {
	board := zset.New(zset.NewEnv(), "board", 7)
	board.Add([]byte("ana"), 10, 0)
	board.Add([]byte("bo"), 20, 0)
	rank, score, _ := board.Rank([]byte("bo"), false)
	fmt.Println(rank, score, board.Encoding()) // 1 20 listpack
}

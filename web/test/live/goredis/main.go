// Command goredis uses go-redis with its default settings, on the port that it is given.
package main

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"time"

	"github.com/redis/go-redis/v9"
)

func main() {
	ctx := context.Background()
	client := redis.NewClient(&redis.Options{Addr: "127.0.0.1:" + os.Args[1]})
	defer client.Close()

	fmt.Println(client.ZAdd(ctx, "go", redis.Z{Score: 1.5, Member: "ana"}).Result())
	replies, err := client.Pipelined(ctx, func(pipe redis.Pipeliner) error {
		for i := range 5000 {
			pipe.ZAdd(ctx, "go", redis.Z{Score: float64(10 + i), Member: "m" + strconv.Itoa(i)})
		}
		return nil
	})
	fmt.Println(len(replies), err)
	fmt.Println(client.TxPipelined(ctx, func(pipe redis.Pipeliner) error {
		pipe.ZIncrBy(ctx, "go", 1, "ana")
		pipe.ZCard(ctx, "go")
		return nil
	}))
	fmt.Println(client.ZRangeWithScores(ctx, "go", 0, 1).Result())
	fmt.Println(client.BZPopMin(ctx, time.Second, "empty").Err())
}

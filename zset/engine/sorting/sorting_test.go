package sorting_test

import (
	"testing"

	"zset-playground/zset/engine/enginetest"
)

func TestSortingByOtherKeys(t *testing.T) {
	enginetest.New(t).Expect(`
		ZADD ids 1 10 2 9 3 x
		MSET age:10 30 age:9 20
		HSET user:9 name bo
		SORT ids => ERR One or more scores can't be converted into double
		OBJECT ENCODING ids => skiplist
		SORT_RO ids ALPHA => [10 9 x]
		SORT ids BY age:* DESC LIMIT 0 2 GET # GET user:*->name => [10 nil 9 bo]
		SORT ids BY nosort DESC STORE out => 3
		LRANGE out 0 -1 => [x 9 10]`)
}

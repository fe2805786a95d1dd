package hashes_test

import (
	"strings"
	"testing"

	"zset-playground/zset/engine/enginetest"
)

func TestHashesKeepTheirOrderWhileSmall(t *testing.T) {
	enginetest.New(t).Expect(`
		HSET h b 1 a 2 b 3 => 2
		HINCRBYFLOAT h a 0.1 => 2.1
		HGETALL h => [b 3 a 2.1]
		HINCRBY h a 1 => ERR hash value is not an integer
		HINCRBYFLOAT none a inf => ERR value is NaN or Infinity
		EXISTS none => 0
		OBJECT ENCODING h => listpack
		HSET h b ` + strings.Repeat("x", 65) + `
		HDEL h b => 1
		OBJECT ENCODING h => hashtable`)
}

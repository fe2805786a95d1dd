package hashes_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine/enginetest"
	"zset-playground/zset/node"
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

func TestALargeHashIsReadWholeAndItsCopyIsItsOwn(t *testing.T) {
	h := enginetest.New(t)
	want := map[string]string{}
	for i := range node.Cached + 37 {
		name, value := "f"+strconv.Itoa(i), strconv.Itoa(7*i)
		want[name] = value
		h.Do("HSET h " + name + " " + value)
	}
	h.Expect(`
		COPY h copy => 1
		HINCRBY h f1 1 => 8
		HSET h f2 99 => 0
		HDEL h f3 => 1`)
	words := enginetest.WordsOf(h.Show("HGETALL copy"))
	require.Len(t, words, 2*len(want))
	for i := 0; i < len(words); i += 2 {
		require.True(t, want[words[i]] == words[i+1], words[i])
		delete(want, words[i])
	}
}

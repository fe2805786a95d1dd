package fields_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine/enginetest"
)

func TestEveryMemberOfATableIsAsLikely(t *testing.T) {
	// The ninth member starts a rehash. A fair count is 1,000, give or take 30.
	for _, size := range []int{9, 10, 40} {
		for _, line := range []string{"SRANDMEMBER s", "SRANDMEMBER s 2", "SRANDMEMBER s -2", "SPOP s", "SPOP s 2", "HRANDFIELD h", "HRANDFIELD h 2", "HRANDFIELD h -2"} {
			h := enginetest.New(t)
			h.Do("CONFIG SET set-max-listpack-entries 0 hash-max-listpack-entries 0")
			for _, member := range strings.Fields(enginetest.Numbered("m", size)) {
				h.Do("SADD s " + member)
				h.Do("HSET h " + member + " 1")
			}
			require.Contains(t, h.Do("OBJECT ENCODING s")+h.Do("OBJECT ENCODING h"), "hashtable\r\n$9\r\nhashtable")
			counts := map[string]int{}
			for picks := 0; picks < 1000*size; {
				for _, word := range strings.Fields(h.Do(line)) {
					if word[0] == 'm' {
						counts[word]++
						picks++
						h.Do("SADD s " + word)
					}
				}
			}
			assert.Len(t, counts, size)
			for member, count := range counts {
				assert.InDelta(t, 1000, count, 130, "%s of %d: %s", line, size, member)
			}
		}
	}
}

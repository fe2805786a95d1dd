package sets_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"zset-playground/zset/engine/core"
	"zset-playground/zset/engine/enginetest"
)

func TestSetEncodings(t *testing.T) {
	enginetest.New(t).Expect(`
		SADD s 3 -1 2
		OBJECT ENCODING s => intset
		SADD s b a 0
		SMEMBERS s => [-1 2 3 b a 0]
		OBJECT ENCODING s => listpack
		SADD n` + enginetest.Numbered("", 512) + `
		OBJECT ENCODING n => intset
		SADD n 512
		OBJECT ENCODING n => hashtable
		SINTERSTORE both n s => 3
		OBJECT ENCODING both => intset
		ZUNION 1 both WITHSCORES => [0 1 2 1 3 1]`)
}

func TestEveryMemberGetsPicked(t *testing.T) {
	for _, members := range []string{enginetest.Numbered("", 20), enginetest.Numbered("m", 20), enginetest.Numbered("m", 200)} {
		h := enginetest.New(t)
		h.Expect("SADD s" + members)
		for _, count := range []string{"", "-5", "2", "19", "150"} {
			seen := map[string]bool{}
			for range 5000 {
				for member := range strings.FieldsSeq(strings.Trim(h.Show("SRANDMEMBER s "+count), "[]")) {
					seen[member] = true
				}
			}
			assert.Len(t, seen, len(strings.Fields(members)), count)
		}
		h.Expect("SRANDMEMBER s -9223372036854775807 => " + core.ErrTooManyPicks)
	}
}

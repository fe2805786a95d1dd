package engine

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func numbered(prefix string, count int) string {
	var words strings.Builder
	for i := range count {
		words.WriteString(" " + prefix + strconv.Itoa(i))
	}
	return words.String()
}

func TestHashesKeepTheirOrderWhileSmall(t *testing.T) {
	newHarness(t).expect(`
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

func TestSetEncodings(t *testing.T) {
	newHarness(t).expect(`
		SADD s 3 -1 2
		OBJECT ENCODING s => intset
		SADD s b a 0
		SMEMBERS s => [-1 2 3 b a 0]
		OBJECT ENCODING s => listpack
		SADD n` + numbered("", 512) + `
		OBJECT ENCODING n => intset
		SADD n 512
		OBJECT ENCODING n => hashtable
		SINTERSTORE both n s => 3
		OBJECT ENCODING both => intset
		ZUNION 1 both WITHSCORES => [0 1 2 1 3 1]`)
}

func TestEveryMemberGetsPicked(t *testing.T) {
	for _, members := range []string{numbered("", 20), numbered("m", 20), numbered("m", 200)} {
		h := newHarness(t)
		h.expect("SADD s" + members)
		for _, count := range []string{"", "-5", "2", "19", "150"} {
			seen := map[string]bool{}
			for range 5000 {
				for member := range strings.FieldsSeq(strings.Trim(h.show("SRANDMEMBER s "+count), "[]")) {
					seen[member] = true
				}
			}
			assert.Len(t, seen, len(strings.Fields(members)), count)
		}
		h.expect("SRANDMEMBER s -9223372036854775807 => " + errTooManyPicks)
	}
}

func TestEveryTypeIsChargedAndGivesItsMemoryBack(t *testing.T) {
	items := numbered(strings.Repeat("x", 100), 2000)
	for _, command := range []string{"HSET", "SADD", "RPUSH"} {
		h := newHarness(t)
		empty := h.e.UsedMemory()
		h.expect(command + " k" + items + "\nCOPY k twin")
		require.InEpsilon(t, 3*len(items), h.e.UsedMemory()-empty, 0.4, command)
		h.expect("DEL k twin")
		require.Equal(t, empty, h.e.UsedMemory(), command)
	}
}

func TestPagesForTheStage(t *testing.T) {
	h := newHarness(t)
	h.expect("HSET h a 1 b 2 c 3\nSADD s 3 2 1\nRPUSH l 1 2 3")
	for name, want := range map[string]Item{"h": {[]byte("b"), []byte("2")}, "s": {Value: []byte("2")}, "l": {Value: []byte("2")}} {
		key, _ := h.e.Peek(0, []byte(name))
		assert.Equal(t, []Item{want}, key.Items(1, 1))
		assert.Len(t, key.Items(1, 9), 2)
		assert.Empty(t, key.Items(3, 9))
	}
}

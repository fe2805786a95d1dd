package advise_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/cli/clitest"
	"zset-playground/zset/cli/hints"
)

const furnished = `ZADD board 10 ana 20 bo 30 "Li Lei"
ZADD names 0 ana 0 bo
HSET cart 10088 1
SADD tags a b
RPUSH jobs a
SET word hello`

// Each case of testdata/hints.txt is a typed line, then its hint and the correction, indented.
func TestHints(t *testing.T) {
	clitest.CheckCases(t, "testdata/hints.txt", func(typed string) []string {
		c := clitest.NewConsole()
		c.Run(t, furnished)
		hint := c.Run(t, typed)[0].Hint
		if hint == nil {
			return nil
		}
		answer := []string{fmt.Sprintf("%s%s %q", map[bool]string{true: "quiet "}[hint.Quiet], hint.ID, hint.Values)}
		for fix := range strings.Lines(hint.Fix) {
			answer = append(answer, "-> "+strings.TrimSpace(fix))
		}
		for _, corrected := range c.Run(t, hint.Fix) {
			assert.NotRegexp(t, `^\(error\) (ERR [^u]|WRONGTYPE)|^Invalid`, corrected.Output, "the correction of %s", typed)
		}
		return answer
	})
}

func TestPinnedHeightsSayWhyNoTowerAppears(t *testing.T) {
	c := clitest.NewConsole()
	c.Engine.Env().Heights = []int{2, 1}
	hint := c.Run(t, "ZADD k 1 a 2 b")[0].Hint
	require.NotNil(t, hint)
	assert.Equal(t, hints.NoTowers, hint.ID)
	assert.Equal(t, `"skiplist"`, c.Run(t, hint.Fix+"\nOBJECT ENCODING k")[2].Output)
	assert.Empty(t, c.Engine.Env().Heights)
}

func TestAdviceChangesNothing(t *testing.T) {
	c := clitest.NewConsole()
	c.Run(t, furnished)
	before := c.Engine.Changes()
	for _, result := range c.Run(t, "ZADD board cy 5\nFLUSH ALL\nINCRBY cart 10088 1\nCONFIG STE maxmemory 1") {
		assert.NotEmpty(t, result.Hint.Fix)
	}
	assert.Equal(t, before, c.Engine.Changes())
}

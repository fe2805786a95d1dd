package keys_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine/enginetest"
)

func TestMemoryUsageIsWithinATenthOfRedis(t *testing.T) {
	text, err := os.ReadFile("testdata/memory-usage.txt")
	require.NoError(t, err)
	number := func(text string) float64 {
		f, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		require.NoError(t, err)
		return f
	}
	for line := range strings.Lines(string(text)) {
		recipe, want, isCase := strings.Cut(line, " => ")
		if !isCase {
			continue
		}
		h, commands := enginetest.New(t), strings.Split(recipe, "; ")
		shape, commands := strings.Fields(commands[0]), commands[1:]
		if len(commands) > 0 && strings.HasPrefix(commands[0], "CONFIG") {
			h.Expect(commands[0])
		}
		lengths, step := strings.Split(shape[1], ","), number(shape[2])
		nameOf := func(i int) string {
			name := strconv.Itoa(i)
			return strings.Repeat("x", max(int(number(lengths[i%len(lengths)]))-len(name), 0)) + name
		}
		for i := range int(number(shape[0])) {
			h.Do("ZADD k " + strconv.FormatFloat(float64(i)*step, 'g', -1, 64) + " " + nameOf(i))
		}
		for _, command := range commands {
			count, each, repeated := strings.Cut(command, " times ")
			if !repeated {
				count, each = "1", command
			}
			for i := range int(number(count)) {
				h.Expect(strings.Replace(each, "#", nameOf(i), 1))
			}
		}
		got := h.Show("MEMORY USAGE k")
		if h.Show("OBJECT ENCODING k") == "listpack" {
			assert.Equal(t, number(want), number(got), recipe)
		}
		assert.InEpsilon(t, number(want), number(got), 0.1, "%s: %s, not %s", recipe, got, want)
	}
}

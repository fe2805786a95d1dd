package engine_test

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/engine/enginetest"
)

func TestEdgesRecordedFromRedis(t *testing.T) {
	text, err := os.ReadFile("testdata/edges.txt")
	require.NoError(t, err)
	sections := strings.Split(string(text), "\n## ")[1:]
	require.NotEmpty(t, sections)
	for _, section := range sections {
		lines := strings.Split(strings.TrimSpace(section), "\n")
		t.Run(lines[0], func(t *testing.T) {
			for _, resp3 := range []bool{false, true} {
				h := enginetest.New(t)
				h.C.SetRESP3(resp3)
				for _, line := range lines[1:] {
					parts := strings.Split(line, " => ")
					quoted := parts[1]
					if resp3 {
						quoted = parts[len(parts)-1]
					}
					want, err := strconv.Unquote(quoted)
					require.NoError(t, err, line)
					assert.Equal(t, want, h.Do(parts[0]), "%s (RESP3: %v)", parts[0], resp3)
				}
			}
		})
	}
}

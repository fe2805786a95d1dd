//go:build conformance

package conformance

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"zset-playground/zset/cli/read"
)

// The other tests run the engine natively. This one holds cmd/packwasm and wasm-opt to the same commands.
func TestTheShippedModuleAnswersAsTheLinkedOne(t *testing.T) {
	sessions := *commands / sessionLength / 20
	var input, problems bytes.Buffer
	for session := range sessions {
		var lines []string
		for _, next := range newGenerator(*seed, uint64(session)).session(sessionLength) {
			line := read.Line{Args: toBytes(next.args), Repeat: 1}
			lines = append(lines, line.Echo())
		}
		require.NoError(t, json.NewEncoder(&input).Encode(lines))
	}

	twins := exec.Command("npx", "tsx", "web/test/conformance/twins.ts", "build/linked.wasm", "build/zset.wasm")
	twins.Dir, twins.Stdin, twins.Stderr = "../..", &input, &problems
	output, err := twins.Output()
	require.NoError(t, err, "%.4000s", problems.String())
	compared, err := strconv.Atoi(strings.TrimSpace(string(output)))
	require.NoError(t, err)
	assert.Greater(t, compared, sessions*sessionLength)
	t.Logf("%9d answers of the shipped module", compared)
}

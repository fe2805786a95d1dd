package clitest

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "rewrite the answers in testdata")

// CheckCases compares a file of cases with what answer says of each. A case is one line, and its
// answer is the indented lines after it. Blank lines and headings that start with "## " are neither.
func CheckCases(t *testing.T, path string, answer func(line string) []string) {
	recorded, err := os.ReadFile(path)
	require.NoError(t, err)
	var got strings.Builder
	for line := range strings.Lines(string(recorded)) {
		if line[0] == '\t' {
			continue
		}
		if got.WriteString(line); line[0] == '\n' || strings.HasPrefix(line, "## ") {
			continue
		}
		for _, part := range answer(line) {
			got.WriteString("\t" + part + "\n")
		}
	}
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(got.String()), 0o644))
		return
	}
	require.Equal(t, string(recorded), got.String())
}

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The program leans on what the rewriting could break: jumps, stack growth, the collector and recover.
func TestAPackedProgramBehavesTheSame(t *testing.T) {
	linked, packed := filepath.Join(t.TempDir(), "linked.wasm"), filepath.Join(t.TempDir(), "packed.wasm")
	build := exec.Command("go", "build", "-ldflags=-s -w", "-o", linked, "./testdata/program.go")
	build.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	output, err := build.CombinedOutput()
	require.NoError(t, err, string(output))

	module, err := os.ReadFile(linked)
	require.NoError(t, err)
	module, err = pack(module)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(packed, module, 0o644))

	for _, path := range []string{linked, packed} {
		output, err := exec.Command("node", "--no-warnings", "testdata/run.mjs", path).CombinedOutput()
		require.NoError(t, err, string(output))
		assert.Equal(t, "4501500 111\nruntime error: index out of range [5] with length 3\n"+
			"runtime error: invalid memory address or nil pointer dereference\n", string(output))
	}
}

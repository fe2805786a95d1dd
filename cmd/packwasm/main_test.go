package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func link(t *testing.T, program string, flags ...string) (path string, module []byte) {
	path = filepath.Join(t.TempDir(), "linked.wasm")
	build := exec.Command("go", "build", "-buildmode=c-shared", "-ldflags=-s -w", "-o", path)
	build.Args = append(append(build.Args, flags...), "./testdata/"+program)
	build.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	output, err := build.CombinedOutput()
	require.NoError(t, err, string(output))
	module, err = os.ReadFile(path)
	require.NoError(t, err)
	return path, module
}

func run(t *testing.T, path, export string) (result string, mebibytes int) {
	output, err := exec.Command("node", "--no-warnings", "testdata/run.mjs", path, export).CombinedOutput()
	require.NoError(t, err, string(output))
	_, err = fmt.Sscan(string(output), &result, &mebibytes)
	require.NoError(t, err, string(output))
	return result, mebibytes
}

func TestAPackedProgram(t *testing.T) {
	linked, _ := link(t, "program")
	_, module := link(t, "program", "-gcflags=all=-wb=false -d=variablemakehash=qn", "-gcflags=runtime=") // as in the Makefile
	module, err := pack(module)
	require.NoError(t, err)
	packed := filepath.Join(t.TempDir(), "packed.wasm")
	require.NoError(t, os.WriteFile(packed, module, 0o644))

	t.Run("computes the same", func(t *testing.T) {
		for _, export := range []string{"fields", "sharedWord", "short", "passedOn", "dynamic", "tangled:27", "tangled:54", "collected", "postponed"} {
			want, _ := run(t, linked, export)
			got, _ := run(t, packed, export)
			assert.Regexp(t, `^-?[1-9]\d+$`, want, export)
			assert.Equal(t, want, got, export)
		}
	})
	t.Run("collects 400 MB of garbage within one call", func(t *testing.T) {
		_, mebibytes := run(t, packed, "collected")
		assert.Less(t, mebibytes, 20)
	})
	t.Run("traps where Go would panic, and when a stack overflows", func(t *testing.T) {
		for how := range 6 {
			got, _ := run(t, packed, fmt.Sprint("fail:", how))
			assert.Equal(t, "RuntimeError", got, how)
		}
	})
}

func TestWhatCannotBePackedIsRefusedWithItsCause(t *testing.T) {
	_, module := link(t, "unsupported")
	_, err := pack(module)
	for _, fault := range []string{
		"main.rescued.func1 uses recover", "sync.(*WaitGroup).Go uses a goroutine", "sync.(*WaitGroup).Go.func1.1 uses recover",
		"uses iter.Pull", "uses runtime.Goexit", "main.waits uses a timer", "main.finalizes uses a finalizer", "main.cleansUp uses a finalizer",
		"main.looksUp uses a stack trace",
	} {
		assert.ErrorContains(t, err, fault)
	}

	_, err = pack(bytes.ReplaceAll(module, []byte(goRelease), []byte("go1.99")))
	assert.ErrorContains(t, err, "the module was linked by go1.99, and packwasm reads only "+goRelease)
	_, err = pack([]byte("no module"))
	assert.ErrorContains(t, err, "not a wasm module that Go linked")
}

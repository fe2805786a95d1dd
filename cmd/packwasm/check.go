package main

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// goRelease is the one whose code and tables this program reads.
const goRelease = "go1.26"

// linkedBy finds the release in the module's list of producers.
var linkedBy = regexp.MustCompile(`language\x01\x02Go(?s:.)[^\x00]*?(go1\.\d+)`)

// checkRelease comes before anything else is read, so that no other complaint hides this cause.
func checkRelease(linked []byte) error {
	found := linkedBy.FindSubmatch(linked)
	if found == nil {
		return errors.New("this is not a wasm module that Go linked")
	}
	if release := string(found[1]); release != goRelease {
		return fmt.Errorf("the module was linked by %s, and packwasm reads only %s. "+
			"Use that release, run make with PACK=0, or see cmd/packwasm/README.md to port packwasm", release, goRelease)
	}
	return nil
}

// unsupported has the runtime's functions that need a panic, a stopped function or the whole function table.
var unsupported = map[string]string{
	"runtime.gorecover": "recover", "runtime.newproc": "a goroutine", "runtime.Goexit": "runtime.Goexit",
	"runtime.newcoro": "iter.Pull", "time.Sleep": "a timer", "time.newTimer": "a timer",
	"runtime.SetFinalizer": "a finalizer", "runtime.AddCleanup": "a finalizer",
	"runtime.Caller": "a stack trace", "runtime.callers": "a stack trace", "runtime.Stack": "a stack trace",
}

// panicsAgain matches what recovers only to pass the panic on, so that a trap loses nothing.
var panicsAgain = regexp.MustCompile(`\.Once(Func|Values?)[.[]`)

// checkRules names each use of them by any package but the runtime, unless it is only on the way to a trap.
func (m *module) checkRules() error {
	var faults []string
	for _, f := range m.functions {
		called, addressed := m.references(f)
		for _, callee := range slices.Concat(called, addressed) {
			name, _, _ := strings.Cut(callee.name, "[")
			if what := unsupported[name]; what != "" && f.live && !f.inRuntime() && !panicsAgain.MatchString(f.name) {
				faults = append(faults, f.name+" uses "+what+", which the packed module does not have")
			}
		}
	}
	if faults != nil {
		return errors.New(strings.Join(slices.Compact(faults), "\n"))
	}
	return nil
}

func (f *function) inRuntime() bool {
	return strings.HasPrefix(f.name, "runtime.") || strings.HasPrefix(f.name, "internal/runtime/")
}

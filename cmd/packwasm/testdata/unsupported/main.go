package main

import (
	"iter"
	"runtime"
	"slices"
	"sync"
	"time"

	"zset-playground/zset/collector"
)

func main() { collector.Offer() }

//go:wasmexport rescued
func rescued() {
	defer func() { _ = recover() }()
	panic("on purpose")
}

//go:wasmexport throughLibraries
func throughLibraries() {
	var group sync.WaitGroup
	goLater(&group, rescued)
	next, _ := iter.Pull(slices.Values([]int{1}))
	next()
}

// goLater keeps the library's function from being inlined.
var goLater = (*sync.WaitGroup).Go

//go:wasmexport waits
func waits() { time.Sleep(1) }

//go:wasmexport finalizes
func finalizes() { runtime.SetFinalizer(new(int), func(*int) {}) }

//go:wasmexport cleansUp
func cleansUp() { runtime.AddCleanup(new(int), func(int) {}, 0) }

//go:wasmexport looksUp
func looksUp() { runtime.Callers(0, make([]uintptr, 1)) }

// Package collector marks the places where the WebAssembly module may collect its garbage.
package collector

import "runtime"

// Offer lets the collector run, if it is due. A loop that can make any amount of garbage calls it on each turn.
// Outside the packed module it does nothing, and Go collects as it always does.
func Offer() {
	if due() {
		runtime.GC()
	}
}

// due gets its real body from cmd/packwasm.
//
//go:noinline
func due() bool { return false }

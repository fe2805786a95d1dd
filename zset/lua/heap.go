package lua

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const largestGrowth = 128 << 20

// weighHeap gives the bytes of all objects, dead or alive, and of all the memory that Go holds.
func weighHeap() (used, held int) {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/total:bytes"}}
	metrics.Read(samples)
	return int(samples[0].Value.Uint64()), int(samples[1].Value.Uint64())
}

// growAhead doubles a wasm memory that is filling up. Go would add half a megabyte at a time,
// and V8 answers each growth of a large memory by collecting the whole page's garbage.
func growAhead() {
	if used, held := weighHeap(); runtime.GOARCH == "wasm" && used > held*2/3 {
		defer debug.SetGCPercent(debug.SetGCPercent(-1))
		runtime.KeepAlive(make([]byte, min(held, largestGrowth)))
		runtime.GC()
	}
}

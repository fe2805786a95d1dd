package lua

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// A wasm memory doubles up to this size, and then takes all the room that a script may need.
	largestDoubled = 48 << 20
	spareRoom      = 48 << 20 // for Go's own records, and for what a script adds between two weighings
)

// weighHeap gives the bytes of all objects, dead or alive, and of all the memory that Go holds.
func weighHeap() (used, held int) {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/total:bytes"}}
	metrics.Read(samples)
	return int(samples[0].Value.Uint64()), int(samples[1].Value.Uint64())
}

// heap makes room for one script in a wasm memory. Natively the heap is the whole program's, and is left alone.
type heap struct {
	large        bool // Go's collector rests, and only the meter collects
	usualPercent int
}

// growAhead enlarges a memory that is filling up, for a heap that the meter collects at a size of full.
// Go would add half a megabyte at a time, and V8 answers each growth of a large memory by collecting the whole
// page's garbage. Each growth here costs a collection too, and those of a large heap take as long as filling it.
func (h *heap) growAhead(full int) {
	used, held := weighHeap()
	if runtime.GOARCH != "wasm" || h.large || used <= held*2/3 {
		return
	}
	h.usualPercent = debug.SetGCPercent(-1)
	growth := held
	if h.large = held > largestDoubled; h.large {
		growth = max(full+spareRoom-held, 0)
	}
	runtime.KeepAlive(make([]byte, growth))
	if runtime.GC(); !h.large {
		debug.SetGCPercent(h.usualPercent)
	}
}

// release comes after a script.
func (h *heap) release() {
	if h.large {
		h.large = false
		debug.SetGCPercent(h.usualPercent)
	}
}

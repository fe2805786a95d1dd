package lua

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	leastGarbage = 12 << 20      // that is worth a collection
	largestSmall = 16 << 20      // of live bytes; a larger heap gets all the room that a script may need
	spareRoom    = 48 << 20      // for Go's own records, and for what a script adds between two weighings
	backstop     = 3 * MaxMemory // at which Go collects by itself

	workPerWeighing  = 1 << 16 // in steps, and bytes of messages
	workPerCompiling = 1 << 9  // even a short script leaves tens of kilobytes
)

// inModule says that the heap is the interpreter's alone. Natively it is the whole program's, and is left to Go.
const inModule = runtime.GOARCH == "wasm"

// weighHeap gives the bytes of all objects, dead or alive, and of all the memory that Go holds.
func weighHeap() (used, held int) {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/total:bytes"}}
	metrics.Read(samples)
	return int(samples[0].Value.Uint64()), int(samples[1].Value.Uint64())
}

// heap decides when the Lua module collects its garbage. Left to Go, a collection would run beside the script,
// and with one thread it would hardly advance, while every write of a value paid for it.
type heap struct {
	collectAt int
	unweighed int  // work since the heap was last weighed between scripts
	large     bool // until the script ends, only the meter collects
}

func newHeap() heap {
	if inModule {
		debug.SetGCPercent(-1)
		debug.SetMemoryLimit(backstop)
	}
	return heap{collectAt: leastGarbage}
}

// tidy collects if that is due, and says whether it was.
func (h *heap) tidy(used int) bool {
	due := inModule && !h.large && used >= h.collectAt
	if due {
		runtime.GC()
		live, _ := weighHeap()
		h.collectAt = min(2*live, live+largestSmall) + leastGarbage
	}
	return due
}

// growTo enlarges the memory in one step. Go would add half a megabyte at a time,
// and V8 answers each growth of a large memory by collecting the whole page's garbage.
func (h *heap) growTo(size int) {
	h.large, h.collectAt = true, 0
	if _, held := weighHeap(); held < size {
		runtime.KeepAlive(make([]byte, size+spareRoom-held))
		runtime.GC()
	}
}

// rest comes after each script. A short one never weighs the heap, but the garbage of many adds up.
func (h *heap) rest(work int) {
	h.large = false
	if h.unweighed += work; inModule && h.unweighed > workPerWeighing {
		h.unweighed = 0
		used, _ := weighHeap()
		h.tidy(used)
	}
}

//go:build wasip1

// Command wasm is the WebAssembly module: a reactor with three exports and one shared buffer.
//
// The host writes arguments into the buffer after its header, as arguments.go says.
// An export returns the address of its RESP reply, and leaves the reply's length and status in the header.
package main

import (
	"unsafe"

	"zset-playground/zset/collector"
)

const headerSize = 8

// The bits of the status.
const (
	statusDeliveries = 1 << iota // connections have bytes to collect
	statusWantsLua               // work has paused until the host starts Lua
)

var (
	shared []byte
	args   [][]byte
	held   []byte // the latest reply, which the host is reading
)

func main() {}

//go:wasmimport zset now
func hostNow() float64

func now() int64 { return int64(hostNow()) }

// reserve replaces the shared buffer.
//
//go:wasmexport reserve
func reserve(size uint32) unsafe.Pointer {
	shared, args = make([]byte, size), nil
	return unsafe.Pointer(unsafe.SliceData(shared))
}

// call runs a Redis command in the latest workspace.
//
//go:wasmexport call
func call(size uint32) unsafe.Pointer {
	collector.Offer()
	return answer(latest.Call(readArgs(size)))
}

// request runs anything else.
//
//go:wasmexport request
func request(size uint32) unsafe.Pointer {
	collector.Offer()
	return answer(serve(readArgs(size)))
}

func readArgs(size uint32) [][]byte {
	args = appendArguments(args[:0], shared[headerSize:size])
	return args
}

func answer(reply []byte) unsafe.Pointer {
	var status uint32
	if latest != nil && latest.HasDeliveries() {
		status = statusDeliveries
	}
	if lua.wanted {
		status, lua.wanted = status|statusWantsLua, false
	}
	held = reply
	*(*[2]uint32)(unsafe.Pointer(&shared[0])) = [2]uint32{uint32(len(reply)), status}
	return unsafe.Pointer(unsafe.SliceData(held))
}

//go:build wasip1

// Command lua is the second WebAssembly module: the interpreter, behind one shared buffer.
// It needs recover and a goroutine, so it cannot be packed.
package main

import (
	"encoding/binary"
	"unsafe"

	"zset-playground/zset/lua"
)

var (
	interpreter *lua.Interpreter
	shared      []byte
)

func main() {}

// reserve replaces the shared buffer.
//
//go:wasmexport reserve
func reserve(size uint32) unsafe.Pointer {
	shared = make([]byte, size)
	return unsafe.Pointer(unsafe.SliceData(shared))
}

// exchange answers the message in the buffer. It returns the answer's address, and leaves its length in the buffer.
//
//go:wasmexport exchange
func exchange(size uint32) unsafe.Pointer {
	if interpreter == nil { // a coroutine made during initialisation could not be resumed later
		interpreter = lua.New()
	}
	answer := interpreter.Exchange(shared[:size])
	binary.LittleEndian.PutUint32(shared, uint32(len(answer)))
	return unsafe.Pointer(unsafe.SliceData(answer))
}

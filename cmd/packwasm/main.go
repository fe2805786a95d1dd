// Command packwasm rewrites a module that Go has linked so that it is smaller and faster.
// It makes forward jumps direct, merges the data segments and drops source positions.
// For stack traces with names and lines, use the module as it was linked.
package main

import (
	"encoding/binary"
	"errors"
	"log"
	"os"
)

const (
	headerSize  = 8
	dataSection = 11
	codeSection = 10
)

var errUnexpected = errors.New("the data section is not as Go's linker writes it")

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: packwasm INPUT.wasm OUTPUT.wasm")
	}
	module, err := os.ReadFile(os.Args[1])
	if err == nil {
		module, err = pack(module)
	}
	if err == nil {
		err = os.WriteFile(os.Args[2], module, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// cursor reads a module from the front.
type cursor []byte

func (c *cursor) bytes(n int) []byte {
	taken := (*c)[:n]
	*c = (*c)[n:]
	return taken
}

// number also reads a signed number that is not negative.
func (c *cursor) number() int {
	value, size := binary.Uvarint(*c)
	c.bytes(size)
	return int(value)
}

func appendSized(dst, content []byte) []byte {
	return append(binary.AppendUvarint(dst, uint64(len(content))), content...)
}

func pack(module cursor) (packed []byte, err error) {
	packed = append(packed, module.bytes(headerSize)...)
	for len(module) > 0 && err == nil {
		id := module.bytes(1)[0]
		content := module.bytes(module.number())
		switch id {
		case codeSection:
			content = shortenJumps(content)
		case dataSection:
			content, err = mergeSegments(content)
		}
		packed = appendSized(append(packed, id), content)
	}
	return packed, err
}

// mergeSegments makes one segment that starts at address 0. The linker cuts the data around every run
// of zeros, into tens of thousands of segments whose headers do not compress.
func mergeSegments(section cursor) ([]byte, error) {
	var memory []byte
	for range section.number() {
		if section.number() != 0 || section.bytes(1)[0] != opI32Const {
			return nil, errUnexpected
		}
		address := section.number()
		if section.bytes(1)[0] != opEnd {
			return nil, errUnexpected
		}
		data := section.bytes(section.number())
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	err := dropPositions(memory)
	return appendSized([]byte{1, 0, opI32Const, 0, opEnd}, memory), err
}

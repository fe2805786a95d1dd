package main

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
)

// The runtime's function table, as runtime.pcHeader, runtime.moduledata and runtime._func lay it out.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerNames    = 32
	headerPCTables = 56
	headerRecords  = 64

	moduleBuckets = 152
	moduleTypes   = 296
	moduleMaps    = 320
	moduleEnd     = 328

	recordName     = 4
	recordArgs     = 8
	recordStack    = 16
	recordFile     = 20
	recordLine     = 24
	recordPCTables = 28
	recordMaps     = 43
	recordSize     = 44

	stackMapIndex = 1 // among a record's tables
	stackObjects  = 2 // among its maps, after those of its arguments and of its variables
)

// onSystemStack never runs, but stands as the top frame of a goroutine that is on the system's stack.
const onSystemStack = "runtime.systemstack_switch"

// functionTable has the addresses of the table's parts.
type functionTable struct {
	memory                              []byte
	names, pcTables, records, maps, end int
	types                               int
}

func findFunctionTable(memory []byte) *functionTable {
	expect(bytes.Count(memory, []byte(tableMagic)) == 1, "one function table")
	t, header := &functionTable{memory: memory}, bytes.Index(memory, []byte(tableMagic))
	t.names, t.pcTables, t.records = header+t.at(header+headerNames), header+t.at(header+headerPCTables), header+t.at(header+headerRecords)
	module := bytes.Index(memory, binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, uint64(header)), uint64(t.names)))
	t.types, t.maps, t.end = t.at(module+moduleTypes), t.at(module+moduleMaps), t.at(module+moduleEnd)
	buckets := t.at(module + moduleBuckets)
	expect(t.records < t.maps && t.maps < buckets && buckets < t.end, "the function table's parts in order")
	return t
}

func (t *functionTable) at(address int) int {
	return int(int32(binary.LittleEndian.Uint32(t.memory[address:])))
}

func (t *functionTable) record(i int) int { return t.records + t.at(t.records+8*i+4) }

func (t *functionTable) describe(i int) (name string, argSize int) {
	text, _, _ := bytes.Cut(t.memory[t.names+t.at(t.record(i)+recordName):], []byte{0})
	return string(text), t.at(t.record(i) + recordArgs)
}

// methods lists the functions that a type assertion can put into an interface. A type has four numbers
// for each, as in abi.Method: the first leads to the method's name, and the third is the function.
// The second leads to its signature, or is -1 if the linker saw that no interface asks for it.
func (t *functionTable) methods(functions []*function) (methods []*function) {
	for address := t.types; address < t.names; address += 4 {
		name, i := t.types+t.at(address), t.at(address+8)-t.at(t.records)
		if t.types < name && name < t.names && t.at(address+4) != -1 && 0 <= i && i < len(functions) {
			if text := cursor(t.memory[name+1:]); text[0] < 0x80 && strings.HasSuffix(functions[i].name, "."+string(text.sized())) {
				methods = append(methods, functions[i])
			}
		}
	}
	return methods
}

// keepOnly blanks the table, but for what the collector needs to read the frames of functions that are not plain.
// With no buckets to guide it, the runtime searches the shortened list of functions from the start.
func (t *functionTable) keepOnly(functions []*function) {
	kept := make([]byte, t.end)
	keep := func(address, length int) { copy(kept[address:], t.memory[address:address+length]) }
	keepPCTable := func(offset int) {
		if offset != 0 {
			keep(t.pcTables+offset, pcTableLength(t.memory[t.pcTables+offset:]))
		}
	}
	var list []byte
	for i, f := range functions {
		if !f.live || f.isPlain() && f.name != onSystemStack {
			continue
		}
		list = append(list, t.memory[t.records+8*i:][:8]...)
		record := t.record(i)
		tables, maps := t.at(record+recordPCTables), int(t.memory[record+recordMaps])
		keep(record, recordSize+4*(tables+maps))
		for _, field := range []int{recordName, recordFile, recordLine} {
			clear(kept[record+field:][:4])
		}
		if keepPCTable(t.at(record + recordStack)); tables > stackMapIndex {
			keepPCTable(t.at(record + recordSize + 4*stackMapIndex))
		}
		for kind := range min(maps, stackObjects+1) {
			offset := t.at(record + recordSize + 4*(tables+kind))
			if address := t.maps + offset; offset >= 0 && kind == stackObjects {
				keep(address, 8+16*t.at(address))
			} else if offset >= 0 {
				keep(address, 8+t.at(address)*((t.at(address+4)+7)/8))
			}
		}
	}
	copy(kept[t.records:], slices.Concat(list, t.memory[t.records+8*len(functions):][:4]))
	copy(t.memory[t.names:], kept[t.names:])
}

// pcTableLength measures the pairs of numbers at the start of data. A zero ends them, except as the very first.
func pcTableLength(data []byte) int {
	rest := cursor(data)
	for first := true; rest.number() != 0 || first; first = false {
		rest.number()
	}
	return len(data) - len(rest)
}

package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// The runtime's function table, as runtime.pcHeader and runtime._func have laid it out since Go 1.20.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerFunctions = 8
	headerNames     = 32
	headerPCTables  = 56
	headerRecords   = 64

	recordName      = 4
	recordStack     = 16
	recordFile      = 20
	recordLine      = 24
	recordTables    = 28
	recordUnit      = 32
	recordStartLine = 36
	recordSize      = 44
)

var errNoTable = errors.New("the function table is not as Go 1.26 writes it")

// dropPositions blanks the names, files and lines of functions, which only a printed stack trace uses.
// The runtime reads an offset of 0 as "unknown". What the collector and recover need stays where it is.
func dropPositions(memory []byte) error {
	if bytes.Count(memory, []byte(tableMagic)) != 1 {
		return errNoTable
	}
	table := memory[bytes.Index(memory, []byte(tableMagic)):]
	names, pcTables, records := word(table, headerNames), word(table, headerPCTables), word(table, headerRecords)
	original := slices.Clone(table[pcTables:records])
	clear(table[names:records])
	keep := func(offset int) {
		if offset != 0 {
			copy(table[pcTables+offset:], pcTable(original[offset:]))
		}
	}
	for i := range word(table, headerFunctions) {
		record := table[records+word(table, records+8*i+4):]
		keep(word(record, recordStack))
		for j := range word(record, recordTables) {
			keep(word(record, recordSize+4*j))
		}
		for _, field := range []int{recordName, recordFile, recordLine, recordUnit, recordStartLine} {
			clear(record[field : field+4])
		}
	}
	return nil
}

func word(data []byte, at int) int { return int(binary.LittleEndian.Uint32(data[at:])) }

// pcTable is the pairs of numbers at the start of data. A zero ends them, except as the very first.
func pcTable(data []byte) []byte {
	rest := cursor(data)
	for rest.skipNumbers(2); rest[0] != 0; {
		rest.skipNumbers(2)
	}
	return data[:len(data)-len(rest)+1]
}

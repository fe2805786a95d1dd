package main

import "slices"

// Go's assembly for wasm compares memory a byte at a time, and moves even a few bytes with
// memory.copy, which is a call into the host. Members and keys are short, and there are many.

// moves pairs each load with its store, widest first.
var moves = [][2]opcode{{opLoad, opStore}, {opLoad32, opStore32}, {opLoad16, opStore16}, {opLoad8, opStore8}}

func (m *module) speedUpShortMemory() {
	move, zero := m.named("runtime.memmove"), m.named("runtime.memclrNoHeapPointers")
	move.moveShortFirst(move.pointer(0), move.pointer(1), move.pointer(2))
	zero.moveShortFirst(zero.pointer(0), nil, zero.pointer(1))

	compare, equal := m.named("memcmp"), m.named("memeqbody")
	compare.code = slices.Concat(skipEqual(opLoad), skipEqual(opLoad32), compare.code)
	parameter := func(i int) *node { return op(opWrap, opAt(opLocalGet, i)) }
	difference := opAt(opCall, compare.index, parameter(0), parameter(1), parameter(2))
	equal.setCode(&block{code: []*node{op(opReturn, op(opExtend, op(opI32Eqz, difference)))}})
}

func (f *function) pointer(word int) *node { return op(opWrap, op(opLoad, f.argument(word*wordSize))) }

// moveShortFirst moves up to 16 bytes as two pieces that may overlap, and zeros if there is no source.
func (f *function) moveShortFirst(to, from, length *node) {
	atMost := func(bytes int) *node { return op(opI32LeU, length, opAt(opI32Const, bytes)) }
	short := &block{code: []*node{op(opGoReturn)}}
	for _, move := range slices.Backward(moves) {
		load, store, pieces := move[0], move[1], &block{}
		var stores []*node
		for _, offset := range []*node{op(opI32Const), plus(length, -load.width())} {
			piece := f.newLocal(i64)
			if stores = append(stores, op(store, op(opI32Add, to, offset), opAt(opLocalGet, piece))); from != nil {
				pieces.code = append(pieces.code, opAt(opLocalSet, piece, op(load, op(opI32Add, from, offset))))
			}
		}
		pieces.code = append(append(pieces.code, stores...), op(opGoReturn))
		short = &block{choice: atMost(load.width() - 1), next: []*block{pieces, short}}
	}
	f.entry = &block{choice: atMost(2 * wordSize), next: []*block{f.entry, short}}
}

// skipEqual moves a comparison's two addresses and its length past the pieces that are the same.
func skipEqual(load opcode) (code pattern) {
	const first, second, length = 0, 1, 2
	code = pattern{
		is(opBlock, noType), is(opLoop, noType),
		is(opLocalGet, length), is(opI32Const, load.width()-1), is(opI32LeU, 0), is(opBrIf, 1),
		is(opLocalGet, first), is(load, 0), is(opLocalGet, second), is(load, 0), is(opNotEqual, 0), is(opBrIf, 1),
	}
	for local, direction := range []opcode{first: opI32Add, second: opI32Add, length: opI32Sub} {
		code = append(code, is(opLocalGet, local), is(opI32Const, load.width()), is(direction, 0), is(opLocalSet, local))
	}
	return append(code, is(opBr, 0), is(opEnd, 0), is(opEnd, 0))
}

package main

import "slices"

const (
	wordSize = 8
	// longestCopy is the most bytes that are moved word by word, if that lets the words live in locals.
	longestCopy = 128
	// shortCopy is the most that are always moved so, because memory.copy is a call into the host.
	shortCopy = 32
)

// frame says which words of a function's stack stay in memory. The others become wasm locals.
//
// From the stack pointer up lie the arguments and results of the calls that it makes, its spills and
// variables, its return address, and its own arguments and results.
type frame struct {
	outgoing int // the words known to be for calls
	incoming int // the first word of its own arguments
	pinned   []bool

	received, returned byteSet
	params, results    []int             // the words of those that a plain function takes and gives as values
	liveAfter          map[*node]byteSet // at each store into the frame and each call
	arguments          map[*node]byteSet // what each call needs from locals
}

func (f *function) planFrame() {
	if !f.live || f.entry == nil {
		return
	}
	fr := &frame{incoming: f.frameSize/wordSize + 1}
	f.frame = fr
	size := fr.incoming*wordSize + max(f.argSize, 0)
	f.visit(func(n *node) bool {
		if n.op == opGoCall && n.callee != nil {
			fr.outgoing = max(fr.outgoing, words(n.callee.argSize))
		} else if n.inFrame() {
			size = max(size, n.value+wordSize)
		}
		return true
	})
	fr.pinned = make([]bool, words(size))
	if f.suspends { // the collector reads its frame, and a resumed function has lost its locals
		fr.pin(fr.outgoing*wordSize, size)
	}
	f.pinAddressed()
	f.expandCopies()
	f.pinUnaligned()
	f.pinUnknownCalls()
	f.findSignature()
}

func words(bytes int) int { return (max(bytes, 0) + wordSize - 1) / wordSize }

func (fr *frame) pin(from, to int) {
	for word := from / wordSize; word < min(words(to), len(fr.pinned)); word++ {
		fr.pinned[word] = true
	}
}

// accessed is the address in the frame that a load or a store uses, or nil.
func (n *node) accessed() *node {
	if (n.op.loads() || n.op.stores()) && n.args[0].inFrame() {
		return n.args[0]
	}
	return nil
}

// copied is the length of a copy or a clearing whose length is fixed, or 0.
func (n *node) copied() int {
	if (n.op == opMemoryCopy || n.op == opMemoryFill && n.args[1].op == opI32Const && n.args[1].value == 0) && n.args[2].op == opI32Const {
		return n.args[2].value
	}
	return 0
}

// pinAddressed pins what a pointer could reach. Sizes are not known, so that is everything
// from where it points to the end of the variables or of the arguments, except words that hold only spills.
func (f *function) pinAddressed() {
	fr := f.frame
	direct, spills, escaped := map[*node]bool{}, make(byteSet, len(fr.pinned)), []int{}
	f.visit(func(n *node) bool {
		if address := n.accessed(); address != nil {
			direct[address] = true
			if word, bits := n.touched(); n.op.loads() && address.op == opSlot && fr.outgoing <= word && word < fr.incoming {
				spills[word] |= bits
			}
		} else if n.copied() > 0 {
			direct[n.args[0]], direct[n.args[1]] = n.args[0].inFrame(), n.args[1].inFrame()
		} else if (n.inFrame() || n.op == opPointer) && !direct[n] {
			escaped = append(escaped, n.value/wordSize)
		}
		return true
	})
	for _, first := range escaped {
		for word := first; word < len(fr.pinned) && word != fr.incoming-1; word++ {
			fr.pinned[word] = fr.pinned[word] || spills[word] != wholeWord
		}
	}
}

func (f *function) expandCopies() {
	fr := f.frame
	inLocals := func(address *node, length int) bool {
		return address.inFrame() && slices.Contains(fr.pinned[address.value/wordSize:words(address.value+length)], false)
	}
	f.visit(func(n *node) bool {
		for _, address := range n.args {
			if n.copied() > longestCopy && address.inFrame() {
				fr.pin(address.value, address.value+n.copied())
			}
		}
		return false
	})
	for _, b := range f.entry.reachable() {
		var code []*node
		for _, n := range b.code {
			if length := n.copied(); length > 0 && (length <= shortCopy || inLocals(n.args[0], length) || inLocals(n.args[1], length)) {
				code = append(code, f.expand(n)...)
			} else {
				code = append(code, n)
			}
		}
		b.code = code
	}
}

func (f *function) expand(n *node) (code []*node) {
	accessor := func(address *node) func(opcode, int, ...*node) *node {
		if address.inFrame() {
			return func(access opcode, offset int, value ...*node) *node {
				return op(access, append([]*node{opAt(opVariable, address.value+offset)}, value...)...)
			}
		}
		local := f.newLocal(i32)
		code = append(code, opAt(opLocalSet, local, address))
		return func(access opcode, offset int, value ...*node) *node {
			return opAt(access, offset, append([]*node{opAt(opLocalGet, local)}, value...)...)
		}
	}
	to, from := accessor(n.args[0]), func(opcode, int, ...*node) *node { return op(opConst) }
	if n.op == opMemoryCopy {
		from = accessor(n.args[1])
	}
	offset := 0
	for _, move := range moves {
		for ; offset+move[0].width() <= n.copied(); offset += move[0].width() {
			code = append(code, to(move[1], offset, from(move[0], offset)))
		}
	}
	return code
}

// pinUnaligned pins the words of an access that straddles two, or that only assembly would make.
func (f *function) pinUnaligned() {
	f.visit(func(n *node) bool {
		if address := n.accessed(); address != nil {
			_, known := fromWord[n.op]
			if _, stores := toWord[n.op]; !known && !stores || address.value%wordSize+n.op.width() > wordSize {
				f.frame.pin(address.value, address.value+n.op.width())
			}
		}
		return true
	})
}

func (n *node) argumentsUnknown() bool {
	return n.op == opGoCall && (n.callee == nil || n.callee.argSize < 0)
}

// pinUnknownCalls pins the words that may belong to a call whose arguments reach further than any known
// call's: those stored on the way to such a call, and those that nothing here stores.
func (f *function) pinUnknownCalls() {
	fr := f.frame
	found, stored := false, make(byteSet, len(fr.pinned))
	for _, b := range f.entry.reachable() {
		here := fr.storedIn(b)
		stored.add(here)
		for word := fr.outgoing; b.last().argumentsUnknown() && word < fr.incoming; word++ {
			found, fr.pinned[word] = true, fr.pinned[word] || here[word] != 0
		}
	}
	for word := fr.outgoing; found && word < fr.incoming; word++ {
		fr.pinned[word] = fr.pinned[word] || stored[word] == 0
	}
}

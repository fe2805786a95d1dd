package main

import "slices"

// byteSet has a bit for each byte of each word of a frame.
type byteSet []byte

const wholeWord = 0xff

func (s byteSet) add(other byteSet) (grew bool) {
	for word, bits := range other {
		grew = grew || bits&^s[word] != 0
		s[word] |= bits
	}
	return grew
}

// touched is the word of the frame that a load or a store uses, and which of its bytes.
func (n *node) touched() (word int, bits byte) {
	offset := n.accessed().value
	return offset / wordSize, byte(1<<n.op.width()-1) << (offset % wordSize)
}

func (fr *frame) storedIn(b *block) byteSet {
	stored := make(byteSet, len(fr.pinned))
	for _, n := range b.code {
		if n.op.stores() && n.accessed() != nil {
			word, bits := n.touched()
			stored[word] |= bits
		}
	}
	return stored
}

// reach is how many words a call may read and write.
func (fr *frame) reach(call *node) int {
	if call.argumentsUnknown() {
		return fr.outgoing
	}
	return words(call.callee.argSize)
}

// findSignature takes as parameters the words that are live at the start, and as results those that are stored.
func (f *function) findSignature() {
	fr := f.frame
	fr.returned = make(byteSet, len(fr.pinned))
	for _, b := range f.entry.reachable() {
		fr.returned.add(fr.storedIn(b))
	}
	clear(fr.returned[:fr.incoming])
	fr.received = f.findLiveness()
	for word := fr.incoming; word < len(fr.pinned); word++ {
		if !fr.pinned[word] && fr.received[word] != 0 {
			fr.params = append(fr.params, word)
		}
		if !fr.pinned[word] && fr.returned[word] != 0 {
			fr.results = append(fr.results, word)
		}
	}
}

// byValue says whether a word of a call is a parameter or a result in wasm, and not in memory.
func (call *node) byValue(word int) bool {
	f := call.callee
	return f != nil && f.isPlain() && !f.frame.pinned[f.frame.incoming+word]
}

// findArguments works out the bytes that each call needs from locals. They were stored since the last call,
// or are its results: Go does not store a result that already lies where the next call wants it.
func (f *function) findArguments() {
	fr := f.frame
	type state struct{ defined, newerThanMemory byteSet }
	empty := func() state { return state{make(byteSet, fr.outgoing), make(byteSet, fr.outgoing)} }
	blocks, before := f.entry.reachable(), map[*block]state{}
	for _, b := range blocks {
		before[b] = empty()
	}
	fr.arguments = map[*node]byteSet{}
	for changed := true; changed; {
		changed = false
		for _, b := range blocks {
			now := state{fr.storedIn(b)[:fr.outgoing], fr.storedIn(b)[:fr.outgoing]}
			now.defined.add(before[b].defined)
			now.newerThanMemory.add(before[b].newerThanMemory)
			if call := b.last(); call.op == opGoCall {
				needed, after := make(byteSet, fr.reach(call)), empty()
				for word := range needed {
					if call.byValue(word) {
						callee := call.callee.frame
						needed[word] = now.defined[word] & callee.received[callee.incoming+word]
						after.defined[word] = callee.returned[callee.incoming+word]
						after.newerThanMemory[word] = after.defined[word]
					} else if after.defined[word] = wholeWord; now.newerThanMemory[word] != 0 {
						needed[word] = now.defined[word]
					}
				}
				fr.arguments[call], now = needed, after
			}
			for _, next := range b.next {
				changed = before[next].defined.add(now.defined) || changed
				changed = before[next].newerThanMemory.add(now.newerThanMemory) || changed
			}
		}
	}
}

// findLiveness works out which bytes of the frame are still to be read at each point, and gives those at the start.
func (f *function) findLiveness() byteSet {
	fr, blocks, liveAt := f.frame, f.entry.reachable(), map[*block]byteSet{}
	fr.liveAfter = map[*node]byteSet{}
	for changed := true; changed; {
		changed = false
		for _, b := range slices.Backward(blocks) {
			live := make(byteSet, len(fr.pinned))
			for _, next := range b.next {
				live.add(liveAt[next])
			}
			if b.last().op == opGoReturn {
				live.add(fr.returned)
			}
			for _, tree := range slices.Backward(b.trees()) {
				fr.stepBack(tree, live)
			}
			changed, liveAt[b] = changed || !slices.Equal(live, liveAt[b]), live
		}
	}
	return liveAt[f.entry]
}

func (fr *frame) stepBack(tree *node, live byteSet) {
	if tree.op == opGoCall {
		fr.liveAfter[tree] = slices.Clone(live)
		copy(live, fr.arguments[tree])
	} else if tree.op.stores() && tree.accessed() != nil {
		word, bits := tree.touched()
		fr.liveAfter[tree] = byteSet{live[word]}
		live[word] &^= bits
	}
	tree.visit(func(n *node) bool {
		if n.op.loads() && n.accessed() != nil {
			word, bits := n.touched()
			live[word] |= bits
		}
		return true
	})
}

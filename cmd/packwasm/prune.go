package main

import (
	"encoding/binary"
	"slices"
)

// prune cuts the code that can only end in a trap, and finds which functions suspend.
func (m *module) prune() {
	for changed := true; changed; {
		m.findSuspending()
		changed = false
		for _, f := range m.functions {
			changed = f.cutDoomed() || changed
		}
	}
}

// findUsed starts from the exports, the methods, and the addresses of functions in the data.
func (m *module) findUsed(methods []*function) {
	for _, f := range methods {
		m.use(f, true)
	}
	exports := m.sections[exportSection]
	for range exports.number() {
		if _, kind, index := exports.sized(), exports.byte(), exports.number(); kind == 0 {
			m.use(m.called(index), true)
		}
	}
	for word := range slices.Chunk(m.memory[:len(m.memory)&^7], wordSize) {
		m.use(m.addressed(int(binary.LittleEndian.Uint64(word))), true)
	}
}

func (f *function) cutDoomed() (changed bool) {
	for _, b := range slices.Backward(f.entry.reachable()) {
		last := b.last()
		doomed := last.op == opUnreachable || len(b.next) > 0 && !slices.ContainsFunc(b.next, func(b *block) bool { return !b.traps() })
		if last.op == opGoCall {
			// A goroutine may stop for good, so a trap after a call that suspends says nothing.
			doomed = last.callee != nil && (last.callee.fails() || doomed && !last.callee.suspends)
		}
		if doomed && !b.traps() {
			b.becomeTrap()
			changed = true
		}
	}
	return changed
}

// references gives the functions that one calls, and those whose addresses it takes.
func (m *module) references(f *function) (called, addressed []*function) {
	note := func(n *node) bool {
		if callee := m.calleeOf(n); callee != nil {
			called = append(called, callee)
		} else if n.op == opConst && m.addressed(n.value) != nil {
			addressed = append(addressed, m.addressed(n.value))
		}
		return true
	}
	if f.visit(note); f.entry == nil {
		for _, i := range f.code {
			note(opAt(i.op, i.value))
		}
	}
	return called, addressed
}

func (m *module) findSuspending() {
	callers := map[*function][]*function{}
	for _, f := range m.functions {
		f.suspends = false
		called, _ := m.references(f)
		for _, callee := range called {
			callers[callee] = append(callers[callee], f)
		}
	}
	var mark func(*function)
	mark = func(f *function) {
		if !f.suspends {
			f.suspends = true
			for _, caller := range callers[f] {
				mark(caller)
			}
		}
	}
	for _, name := range switches {
		mark(m.named(name))
	}
}

// use keeps a function and all that it needs. The scheduler resumes a function through the table.
func (m *module) use(f *function, byAddress bool) {
	if f == nil {
		return
	}
	f.inTable = f.inTable || f.signature == goSignature && (byAddress || f.suspends || f.entry == nil)
	if !f.live {
		f.live = true
		called, addressed := m.references(f)
		for _, callee := range called {
			m.use(callee, false)
		}
		for _, other := range addressed {
			m.use(other, true)
		}
	}
}

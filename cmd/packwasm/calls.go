package main

import "slices"

// call ends a block with a call, and gives what follows it a block of its own, where the function can resume.
func (l *lowering) call(b *block, call *node) {
	after := &block{next: b.next}
	b.next = []*block{after}
	callee, needed, live := call.callee, l.arguments[call], l.liveAfter[call]
	for word := range l.reach(call) {
		if call.byValue(word) {
			continue
		}
		if !l.pinned[word] && needed[word] != 0 {
			b.code = append(b.code, l.store(word, l.get(word)))
		}
		if !l.pinned[word] && live[word] != 0 {
			after.code = append(after.code, l.set(word, l.load(word)))
		}
	}
	if callee != nil && callee.isPlain() {
		l.usesFrame = l.usesFrame || slices.Contains(callee.frame.pinned[callee.frame.incoming:], true)
		b.code = append(b.code, l.m.callPlain(callee,
			func(word int) *node {
				if !l.pinned[word] && needed[word] == 0 {
					return op(opConst)
				}
				return l.get(word)
			},
			func(word int, value *node) *node {
				if !l.pinned[word] && live[word] == 0 {
					return op(opDrop, value)
				}
				return l.set(word, value)
			})...)
		return
	}

	b.code = append(b.code, setStack(plus(l.framePointer(), -wordSize)))
	enter := l.enter(call)
	if l.from.isPlain() { // see postponeCollection
		b.code = append(b.code, l.m.countIndirect(1), op(opTrapIf, enter), l.m.countIndirect(-1))
		return
	}
	b.code = append(b.code, op(opStore, opAt(opGlobalGet, globalStack), opAt(opConst, call.value)))
	b.choice, b.next = enter, append(b.next, &block{code: []*node{op(opReturn, opAt(opI32Const, 1))}})
	l.resumes[call.value&0xffff] = after
}

// callPlain gets each argument by its word, counted from the first argument, and hands over each result so.
func (m *module) callPlain(f *function, argument func(word int) *node, result func(word int, value *node) *node) []*node {
	fr := f.frame
	code := []*node{opAt(opCall, m.plainForm(f).index)}
	for _, word := range fr.params {
		code[0].args = append(code[0].args, argument(word-fr.incoming))
	}
	for i, word := range fr.results {
		if i == 0 {
			code[0] = result(word-fr.incoming, code[0])
		} else {
			code = append(code, result(word-fr.incoming, opAt(opGlobalGet, m.resultGlobal(i))))
		}
	}
	return code
}

func (m *module) resultGlobal(result int) int {
	for len(m.results) < result {
		m.results = append(m.results, m.addGlobal(i64))
	}
	return m.results[result-1]
}

// writeAdapter leaves in a plain function's old place one that the table and assembly can call as Go does.
func (m *module) writeAdapter(f *function) {
	stack := opAt(opLocalGet, localFrame)
	code := slices.Concat(
		[]*node{setStack(opAt(opLocalTee, localFrame, plus(opAt(opGlobalGet, globalStack), wordSize)))},
		m.callPlain(f,
			func(word int) *node { return opAt(opLoad, word*wordSize, stack) },
			func(word int, value *node) *node { return opAt(opStore, word*wordSize, stack, value) }),
		[]*node{op(opReturn, op(opI32Const))})
	f.name, f.locals = f.name+"-adapter", []byte{i32}
	f.setCode(&block{code: code})
}

// enter calls as Go does, and gives whether the goroutine is being stopped.
func (l *lowering) enter(call *node) *node {
	if call.callee != nil {
		return opAt(opCall, call.callee.index, op(opI32Const))
	}
	slot := op(opWrap, op(opShr, l.value(call.args[0]), opAt(opConst, 16)))
	return opAt(opCallTable, l.m.signatureIndex(goSignature), op(opI32Const), slot)
}

func (m *module) countIndirect(change int) *node {
	return opAt(opGlobalSet, m.indirectCalls, plus(opAt(opGlobalGet, m.indirectCalls), change))
}

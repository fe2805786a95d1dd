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

	var enter *node
	if callee != nil {
		enter = opAt(opCall, callee.index, op(opI32Const))
	} else if l.from.suspends {
		enter = l.m.callAddress(l.value(call.args[0]))
	} else {
		l.usesFrame = true
		b.code = append(b.code, opAt(opCall, l.m.indirectCaller().index, l.value(call.args[0])))
		return
	}
	b.code = append(b.code, setStack(plus(l.framePointer(), -wordSize)))
	if l.from.isPlain() {
		b.code = append(b.code, op(opTrapIf, enter))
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

func (m *module) callAddress(address *node) *node {
	return opAt(opCallTable, m.signatureIndex(goSignature), op(opI32Const), op(opWrap, op(opShr, address, opAt(opConst, 16))))
}

// indirectCaller calls an address for a plain function, and counts the call while it is under way.
func (m *module) indirectCaller() *function {
	if m.callThrough == nil {
		count := func(change int) *node {
			return opAt(opGlobalSet, m.indirectCalls, plus(opAt(opGlobalGet, m.indirectCalls), change))
		}
		m.callThrough = m.addFunction("callThrough", signature{params: string(rune(i64))})
		m.callThrough.setCode(&block{code: []*node{
			count(1),
			setStack(plus(opAt(opGlobalGet, globalStack), -wordSize)),
			op(opTrapIf, m.callAddress(opAt(opLocalGet, 0))),
			count(-1),
			op(opReturn),
		}})
	}
	return m.callThrough
}

package main

import (
	"slices"
	"strings"
)

// stackGuard is the offset of g.stackguard0, the lowest address that a frame may start at.
const stackGuard = 16

// fromWord and toWord have what turns a word's low bits into what a load gives, and a store's value into bits.
var (
	fromWord = map[opcode][]opcode{
		opLoad: nil, opLoad8: nil, opLoad16: nil, opLoad32: nil,
		opLoad8S: {opExtend8S}, opLoad16S: {opExtend16S}, opLoad32S: {opExtend32S},
		opF32Load: {opWrap, opF32FromBits}, opF64Load: {opF64FromBits},
	}
	toWord = map[opcode][]opcode{
		opStore: nil, opStore8: nil, opStore16: nil, opStore32: nil,
		opF32Store: {opF32ToBits, opExtend}, opF64Store: {opF64ToBits},
	}
)

// lowering rewrites one function's graph in the operations of wasm.
type lowering struct {
	*frame
	m         *module
	from, to  *function
	shift     int         // from the number of one of Go's locals to its number here
	locals    map[int]int // of each word that is not pinned
	usesFrame bool
	resumes   map[int]*block
}

// plainForm is the function that takes a function's arguments as parameters and returns its first result.
func (m *module) plainForm(f *function) *function {
	if f.plain == nil {
		words := func(count int) string { return strings.Repeat(string(rune(i64)), count) }
		f.plain = m.addFunction(f.name, signature{words(len(f.frame.params)), words(min(len(f.frame.results), 1))})
	}
	return f.plain
}

func (f *function) isPlain() bool { return f.entry != nil && !f.suspends }

func (m *module) lower(f *function) {
	if !f.live {
		f.setCode(&block{code: []*node{op(opUnreachable)}})
	}
	if !f.live || f.entry == nil {
		return
	}
	f.findArguments()
	f.findLiveness()
	l := lowering{frame: f.frame, m: m, from: f, to: f, locals: map[int]int{}, usesFrame: f.suspends, resumes: map[int]*block{}}
	if f.isPlain() {
		l.to, l.shift = m.plainForm(f), len(l.params)
		l.to.locals = append([]byte{i32}, f.locals...)
		for i, word := range l.params {
			l.locals[word] = i
		}
		defer m.writeAdapter(f)
	}
	var returns []*block
	for _, b := range f.entry.reachable() {
		code := b.code
		if b.code = nil; b.choice != nil {
			b.choice = l.value(b.choice)
		}
		for _, statement := range code {
			switch statement.op {
			case opGoCall:
				l.call(b, statement)
			case opGoReturn:
				returns = append(returns, b)
			default:
				b.code = append(b.code, l.value(statement))
			}
		}
	}
	for _, b := range returns {
		b.code = append(b.code, l.epilogue()...)
	}
	entry := &block{code: l.prologue(), next: []*block{f.entry}}
	if f.suspends {
		entry = l.resumeOr(entry)
	}
	l.to.setCode(entry)
}

func (l *lowering) framePointer() *node {
	l.usesFrame = true
	return opAt(opLocalGet, l.shift+localFrame)
}

func plus(address *node, offset int) *node {
	if offset == 0 {
		return address
	}
	return op(opI32Add, address, opAt(opI32Const, offset))
}

func setStack(address *node) *node { return opAt(opGlobalSet, globalStack, address) }

// A plain function's caller pushes no return address, though the word for it is left free.
func (l *lowering) prologue() (code []*node) {
	if !l.usesFrame {
		return nil
	}
	size := l.from.frameSize
	if l.from.isPlain() {
		size += wordSize
	}
	code = append(code, setStack(opAt(opLocalTee, l.shift+localFrame, plus(opAt(opGlobalGet, globalStack), -size))))
	if l.from.checksStack {
		guard := opAt(opI32Load, stackGuard, op(opWrap, opAt(opGlobalGet, globalGoroutine)))
		code = append(code, op(opTrapIf, op(opI32LeU, l.framePointer(), guard)))
	}
	return code
}

func (l *lowering) epilogue() (code []*node) {
	if l.usesFrame {
		code = append(code, setStack(plus(l.framePointer(), l.incoming*wordSize)))
	}
	if l.from.suspends {
		return append(code, op(opReturn, op(opI32Const)))
	}
	exit := op(opReturn)
	for i, word := range l.results {
		if i == 0 {
			exit.args = []*node{l.get(word)}
		} else {
			code = append(code, opAt(opGlobalSet, l.m.resultGlobal(i), l.get(word)))
		}
	}
	return append(code, exit)
}

// resumeOr starts a function at its entry, or after the call that its label names.
func (l *lowering) resumeOr(entry *block) *block {
	label := opAt(opLocalGet, localLabel)
	resume := &block{code: []*node{opAt(opLocalSet, localFrame, opAt(opGlobalGet, globalStack))}, choice: label}
	nowhere := &block{code: []*node{op(opUnreachable)}}
	for at, after := range l.resumes {
		resume.next = append(resume.next, slices.Repeat([]*block{nowhere}, max(at+1-len(resume.next), 0))...)
		resume.next[at] = after
	}
	resume.next = append(resume.next, nowhere, nowhere)
	return &block{choice: label, next: []*block{entry, resume}}
}

func (l *lowering) local(word int) int {
	if _, exists := l.locals[word]; !exists {
		l.locals[word] = l.to.newLocal(i64)
	}
	return l.locals[word]
}

func (l *lowering) load(word int) *node { return opAt(opLoad, word*wordSize, l.framePointer()) }

func (l *lowering) store(word int, value *node) *node {
	return opAt(opStore, word*wordSize, l.framePointer(), value)
}

func (l *lowering) get(word int) *node {
	if l.pinned[word] {
		return l.load(word)
	}
	return opAt(opLocalGet, l.local(word))
}

func (l *lowering) set(word int, value *node) *node {
	if l.pinned[word] {
		return l.store(word, value)
	}
	return opAt(opLocalSet, l.local(word), value)
}

func (l *lowering) value(n *node) *node {
	address := n.accessed()
	lowered := opAt(n.op, n.value)
	for _, arg := range n.args {
		if arg != address {
			lowered.args = append(lowered.args, l.value(arg))
		}
	}
	switch {
	case address != nil && l.pinned[address.value/wordSize]:
		lowered.value, lowered.args = address.value, slices.Insert(lowered.args, 0, l.framePointer())
	case address != nil && n.op.loads():
		return l.readWord(n)
	case address != nil:
		return l.writeWord(n, lowered.args[0])
	case n.inFrame():
		return plus(l.framePointer(), n.value)
	case n.op == opPointer:
		return op(opExtend, plus(l.framePointer(), n.value))
	case n.op == opLocalGet, n.op == opLocalSet:
		lowered.value += l.shift
	}
	return lowered
}

// field is the shift and the mask of the bits that a load or a store uses in its word.
func (n *node) field() (shift, mask int) {
	return n.accessed().value % wordSize * 8, 1<<(8*n.op.width()) - 1
}

func apply(conversions []opcode, value *node) *node {
	for _, conversion := range conversions {
		value = op(conversion, value)
	}
	return value
}

func (l *lowering) readWord(load *node) *node {
	word, _ := load.touched()
	shift, mask := load.field()
	value := l.get(word)
	if shift > 0 {
		value = op(opShr, value, opAt(opConst, shift))
	}
	if mask != -1 && fromWord[load.op] == nil {
		value = op(opAnd, value, opAt(opConst, mask))
	}
	return apply(fromWord[load.op], value)
}

func (l *lowering) writeWord(store, value *node) *node {
	word, bits := store.touched()
	shift, mask := store.field()
	if value = apply(toWord[store.op], value); shift > 0 {
		value = op(opShl, value, opAt(opConst, shift))
	}
	if l.liveAfter[store][0]&^bits != 0 {
		value = op(opOr, op(opAnd, l.get(word), opAt(opConst, ^(mask<<shift))), op(opAnd, value, opAt(opConst, mask<<shift)))
	}
	return l.set(word, value)
}

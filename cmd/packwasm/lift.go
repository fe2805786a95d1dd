package main

import (
	"math"
	"slices"
)

// Wasm has no goto, so Go compiles a function as a loop around a table of its blocks:
//
//	block  loop  block … block  local.get 0  br_table  end  code₀  end  code₁ … end  end  i32.const 1
//
// A jump puts a label in local 0 and goes round the loop. Lifting turns that back into a graph.

const anyValue = math.MinInt

type pattern []instruction

func is(op opcode, value int) instruction { return instruction{op: op, value: value} }

func moveStack(direction opcode, bytes int) pattern {
	return pattern{is(opLocalGet, localFrame), is(opI32Const, bytes), is(direction, 0), is(opLocalTee, localFrame), is(opGlobalSet, globalStack)}
}

var (
	readStack  = pattern{is(opGlobalGet, globalStack), is(opLocalSet, localFrame)}
	pushReturn = append(moveStack(opI32Sub, 8), is(opLocalGet, localFrame), is(opConst, anyValue), is(opStore, 0))
	callDirect = slices.Concat(pushReturn, pattern{is(opI32Const, 0), is(opCall, anyValue)}, readStack)
	callValue  = slices.Concat(pushReturn, pattern{
		is(opConst, 16), is(opShr, 0), is(opWrap, 0), is(opLocalSet, localLabel),
		is(opI32Const, 0), is(opLocalGet, localLabel), is(opCallTable, anyValue),
	}, readStack)
	unwind     = pattern{is(opBrIf, anyValue)}
	neverStops = pattern{is(opIf, noType), is(opUnreachable, 0), is(opEnd, 0)}
	failIf     = slices.Concat(pattern{is(opIf, noType)}, callDirect, unwind, pattern{is(opEnd, 0)})
	jump       = pattern{is(opI32Const, anyValue), is(opLocalSet, localLabel), is(opBr, anyValue)}
	jumpIf     = slices.Concat(pattern{is(opIf, noType)}, jump, pattern{is(opEnd, 0)})
	popFrame   = moveStack(opI32Add, anyValue)
	popReturn  = append(moveStack(opI32Add, 8), is(opI32Const, 0), is(opReturn, 0))
)

type lifter struct {
	m       *module
	f       *function
	rest    []instruction
	matched []int // the values that the last pattern left open
	labels  []int // the segment of each label
	starts  []*block
	current *block
	stack   []*node
}

// lift gives a function its graph, unless it is assembly that steers or moves the stack in its own way.
func (m *module) lift(f *function) {
	l := lifter{m: m, f: f, rest: f.code, labels: []int{0}}
	if f.signature != goSignature || !l.take(readStack) {
		return
	}
	for l.take(pattern{is(opBlock, noType)}) || l.take(pattern{is(opLoop, noType)}) {
	}
	if table := l.rest; l.take(pattern{is(opLocalGet, localLabel), is(opBrTable, 0), is(opEnd, 0)}) {
		l.labels = table[1].table
	}
	for range slices.Max(l.labels) + 1 {
		l.starts = append(l.starts, &block{})
	}
	for i, start := range l.starts {
		for l.current = start; !l.take(pattern{is(opEnd, 0)}); {
			if !l.step() {
				return
			}
		}
		if i+1 < len(l.starts) {
			l.leave(l.starts[i+1])
		} else {
			l.end(opUnreachable)
		}
	}
	f.entry = l.starts[0]
	f.argSize = max(f.argSize, 0) // assembly need not declare it
	f.visit(func(n *node) bool {
		if n.accessed() != nil {
			f.argSize = max(f.argSize, n.accessed().value+n.op.width()-f.frameSize-wordSize)
		}
		return true
	})
}

func (l *lifter) take(p pattern) bool {
	var matched []int
	for i, want := range p {
		if i == len(l.rest) || l.rest[i].op != want.op || want.value != anyValue && l.rest[i].value != want.value {
			return false
		} else if want.value == anyValue {
			matched = append(matched, l.rest[i].value)
		}
	}
	l.rest, l.matched = l.rest[len(p):], matched
	return true
}

func (l *lifter) pop(count int) []*node {
	taken := slices.Clone(l.stack[len(l.stack)-count:])
	l.stack = l.stack[:len(l.stack)-count]
	return taken
}

// state adds a statement. It is false if a value computed earlier is still waiting, and would change places with it.
func (l *lifter) state(statement *node) bool {
	l.current.code = append(l.current.code, statement)
	return len(l.stack) == 0
}

// leave ends the current block. What follows goes into one that nothing leads to yet.
func (l *lifter) leave(next ...*block) {
	l.current.next, l.current = next, &block{}
}

func (l *lifter) end(how opcode) {
	l.state(op(how))
	l.leave()
}

func (l *lifter) target(label int) *block { return l.starts[l.labels[min(label, len(l.labels)-1)]] }

func (l *lifter) step() bool {
	switch {
	case l.take(readStack), l.take(pattern{is(opNop, 0)}):
	case l.take(callDirect):
		callee := l.m.called(l.matched[1])
		return callee.argSize <= l.f.frameSize && l.call(&node{op: opGoCall, value: l.matched[0], callee: callee})
	case l.take(callValue):
		return l.call(opAt(opGoCall, l.matched[0], l.pop(1)...))
	case l.take(failIf): // a nil pointer, or a stack that is too small
		if condition := l.pop(1)[0]; condition.op != opI32LeU {
			return l.state(op(opTrapIf, condition))
		}
		l.f.checksStack = true
	case l.take(jump):
		l.leave(l.target(l.matched[0]))
	case l.take(jumpIf):
		otherwise := &block{}
		l.current.choice = l.pop(1)[0]
		l.leave(otherwise, l.target(l.matched[0]))
		l.current = otherwise
	case l.f.frameSize == 0 && l.take(moveStack(opI32Sub, anyValue)):
		l.f.frameSize = l.matched[0]
	case l.take(popReturn), l.take(slices.Concat(popFrame, popReturn)):
		l.end(opGoReturn)
	case l.take(pattern{is(opUnreachable, 0)}):
		l.end(opUnreachable)
	default:
		next := l.rest[0]
		l.rest = l.rest[1:]
		return l.compute(next)
	}
	return true
}

func (l *lifter) call(call *node) bool {
	after, alone := &block{}, l.state(call)
	l.leave(after)
	l.current = after
	return alone && (l.take(unwind) || l.take(neverStops))
}

func (l *lifter) compute(i instruction) bool {
	operands, isStatement := i.op.operands(), i.op.stores() || i.op == opMemoryCopy || i.op == opMemoryFill || i.op == opDrop
	switch i.op {
	case opBlock, opLoop, opIf, opBr, opBrIf, opBrTable, opReturn, opCallTable:
		return false
	case opGlobalGet, opGlobalSet:
		if isStatement = i.op == opGlobalSet; i.value == globalStack {
			return false
		}
	case opLocalSet, opLocalTee:
		alone := l.state(opAt(opLocalSet, i.value, l.pop(1)...))
		if i.op == opLocalTee {
			l.stack = append(l.stack, opAt(opLocalGet, i.value))
		}
		return alone && i.value > localFrame
	case opCall: // of an import, or of assembly that takes its arguments as wasm does
		var s signature
		if callee := l.m.called(i.value); callee == nil {
			s = l.m.imports[i.value]
		} else if s = callee.signature; s == goSignature {
			return false
		}
		operands, isStatement = len(s.params), s.results == ""
	}
	n := findFrameAddress(opAt(i.op, i.value, l.pop(operands)...))
	if isStatement {
		return l.state(n)
	}
	l.stack = append(l.stack, n)
	return true
}

// findFrameAddress reduces arithmetic on the stack pointer to an offset in the frame.
func findFrameAddress(n *node) *node {
	if n.op == opLocalGet && n.value == localFrame {
		return op(opSlot)
	} else if len(n.args) == 0 {
		return n
	}
	switch base := n.args[0]; {
	case n.op == opExtend && base.op == opSlot:
		return op(opPointer)
	case n.op == opAdd && base.op == opPointer && n.args[1].op == opConst:
		return opAt(opPointer, base.value+n.args[1].value)
	case n.op == opWrap && base.op == opPointer:
		return opAt(opVariable, base.value)
	case (n.op.loads() || n.op.stores()) && base.inFrame():
		base.value, n.value = base.value+n.value, 0
	}
	return n
}

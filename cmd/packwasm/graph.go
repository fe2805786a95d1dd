package main

import "slices"

// Go's registers, as it numbers them in wasm.
const (
	localLabel = 0 // the block at which a function starts or resumes
	localFrame = 1 // a copy of globalStack

	globalStack     = 0
	globalGoroutine = 2
)

// Operations that wasm does not have. Lowering replaces all but opTrapIf.
const (
	opGoCall   opcode = -1 - iota // of node.callee, or else of the address in its operand; the value is the return address
	opGoReturn                    // pops the frame and the return address
	opTrapIf                      //
	opSlot                        // the address of a spill or an argument, at an offset in the frame
	opVariable                    // the address of a variable in the frame
	opPointer                     // the same in 64 bits
)

// node is an expression or a statement.
type node struct {
	op     opcode
	value  int
	args   []*node
	callee *function
}

func op(op opcode, args ...*node) *node { return &node{op: op, args: args} }

func opAt(op opcode, value int, args ...*node) *node { return &node{op: op, value: value, args: args} }

func (n *node) inFrame() bool { return n.op == opSlot || n.op == opVariable }

// visit goes through a tree from the top, and passes over what is below a node for which it gets false.
func (n *node) visit(each func(*node) bool) {
	if each(n) {
		for _, arg := range n.args {
			arg.visit(each)
		}
	}
}

// block is straight code. A call is always its last statement.
type block struct {
	code []*node
	// next is where it leads: nowhere, to one block, or by choice.
	// A choice indexes next, with the last for anything larger.
	next   []*block
	choice *node
}

func (b *block) last() *node {
	if len(b.code) == 0 {
		return op(opNop)
	}
	return b.code[len(b.code)-1]
}

func (b *block) traps() bool { return len(b.code) == 1 && b.code[0].op == opUnreachable }

func (b *block) becomeTrap() { *b = block{code: []*node{op(opUnreachable)}} }

// trees is its statements and its choice, in the order that they run.
func (b *block) trees() []*node {
	if b.choice == nil {
		return b.code
	}
	return append(slices.Clip(b.code), b.choice)
}

// reachable lists the blocks that run from this one on, each before those it leads to except around a loop.
func (b *block) reachable() (order []*block) {
	seen := map[*block]bool{}
	var search func(*block)
	search = func(b *block) {
		if b != nil && !seen[b] {
			seen[b] = true
			for _, next := range slices.Backward(b.next) {
				search(next)
			}
			order = append(order, b)
		}
	}
	search(b)
	slices.Reverse(order)
	return order
}

// function is one function of the module.
type function struct {
	index     int
	name      string
	signature signature
	locals    []byte // the type of each, after the parameters
	code      []instruction

	argSize     int    // bytes of arguments and results; negative if unknown
	entry       *block // nil for assembly that is kept as it is
	frameSize   int
	checksStack bool
	frame       *frame

	suspends bool // its goroutine may be stopped while it is on the stack
	live     bool
	inTable  bool
	plain    *function // what it became, if it does not suspend
}

func (f *function) fails() bool { return f.entry != nil && f.entry.traps() }

// visit goes through all its trees, as node.visit does.
func (f *function) visit(each func(*node) bool) {
	for _, b := range f.entry.reachable() {
		for _, tree := range b.trees() {
			tree.visit(each)
		}
	}
}

func (f *function) newLocal(kind byte) int {
	f.locals = append(f.locals, kind)
	return len(f.signature.params) + len(f.locals) - 1
}

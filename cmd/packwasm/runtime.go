package main

import "slices"

// stackSize is what every goroutine gets. No stack grows or moves, and one that overflows is a trap.
const stackSize = 128 << 10

const project = "zset-playground/"

var (
	// A call of one of these becomes a trap, and so does all code that can only lead to one.
	failures = []string{
		"runtime.gopanic", "runtime.throw", "runtime.fatal", "runtime.sigpanic", "runtime.abort",
		"runtime.morestack", "runtime.morestack_noctxt",
	}
	// These do nothing: stacks stay as they are, a collection runs to its end unaided, and the function table is cut down.
	idle = []string{"runtime.shrinkstack", "runtime.gcAssistAlloc", "runtime.moduledataverify1", "runtime.mProf_Malloc"}
	// A goroutine stops only inside one of these.
	switches = []string{"runtime.mcall", "runtime.gogo", "runtime.pause"}
)

func (m *module) named(name string) *function {
	i := slices.IndexFunc(m.functions, func(f *function) bool { return f.name == name })
	expect(i >= 0, "a function", name)
	return m.functions[i]
}

// adaptRuntime makes the changes to Go's runtime that let most functions be plain.
func (m *module) adaptRuntime() {
	for _, name := range failures {
		m.named(name).replace(op(opUnreachable))
	}
	for _, name := range idle {
		m.named(name).replace(op(opGoReturn))
	}
	allocator := m.named("runtime.stackalloc")
	allocator.entry.code = slices.Insert(allocator.entry.code, 0, op(opStore32, allocator.argument(0), opAt(opConst, stackSize)))
	// It yields to a request that only another thread could make.
	m.named("runtime.memclrNoHeapPointersChunked").replaceCalls(m.named("runtime.mcall"), op(opUnreachable))
	m.postponeCollection()
}

// postponeCollection has the allocator note that a collection is due, where it would start one.
// collector.due then says so, but not beneath a plain function, whose frame the collector could not read.
// A plain function calls none that suspends, so it can be above collector.due only through an indirect call.
func (m *module) postponeCollection() {
	wanted, start, collect := m.addGlobal(i32), m.named("runtime.gcStart"), m.named("runtime.GC")
	m.indirectCalls = m.addGlobal(i32)
	for _, f := range m.functions {
		if f != collect {
			f.replaceCalls(start, opAt(opGlobalSet, wanted, opAt(opI32Const, 1)))
		}
	}
	collect.entry.code = slices.Insert(collect.entry.code, 0, opAt(opGlobalSet, wanted, op(opI32Const)))
	due := m.named(project + "zset/collector.due")
	allowed := op(opI32Eqz, opAt(opGlobalGet, m.indirectCalls))
	due.replace(op(opStore8, due.argument(0), op(opExtend, op(opI32And, opAt(opGlobalGet, wanted), allowed))), op(opGoReturn))
}

func (m *module) calleeOf(n *node) *function {
	if n.op == opCall {
		return m.called(n.value)
	}
	return n.callee
}

func (f *function) argument(offset int) *node { return opAt(opSlot, f.frameSize+wordSize+offset) }

func (f *function) replace(code ...*node) { f.entry, f.locals = &block{code: code}, []byte{i32} }

func (f *function) replaceCalls(callee *function, statement *node) {
	for _, b := range f.entry.reachable() {
		if b.last().callee == callee {
			if b.code[len(b.code)-1] = statement; statement.op == opUnreachable {
				b.becomeTrap()
			}
		}
	}
}

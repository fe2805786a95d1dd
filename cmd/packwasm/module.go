package main

import (
	"bytes"
	"slices"
	"strings"
)

const (
	headerSize = 8

	customSection   = 0
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	globalSection   = 6
	exportSection   = 7
	elementSection  = 9
	codeSection     = 10
	dataSection     = 11

	// firstSlot is the place in the table of the first function. A function's address is its place << 16.
	firstSlot = 0x1000
	// shortestGap is the run of zeros that is worth leaving out of the data.
	shortestGap = 256
)

// signature has a byte for the type of each parameter and result.
type signature struct{ params, results string }

// goSignature takes the label to start at, and returns whether the goroutine is being stopped.
var goSignature = signature{string(rune(i32)), string(rune(i32))}

type module struct {
	header     []byte
	sections   [dataSection + 1]cursor
	signatures []signature
	imports    []signature
	functions  []*function // as linked
	added      []*function
	globals    int
	memory     []byte

	indirectCalls int   // the global that counts those under way from plain functions
	results       []int // the globals for a plain function's results after its first
}

func readModule(linked cursor) *module {
	m := &module{header: linked.bytes(headerSize)}
	for len(linked) > 0 {
		id := linked.byte()
		m.sections[id] = slices.Clip(linked.sized())
	}
	types, imports, functions := m.sections[typeSection], m.sections[importSection], m.sections[functionSection]
	for range types.number() {
		types.byte()
		m.signatures = append(m.signatures, signature{string(types.sized()), string(types.sized())})
	}
	for range imports.number() {
		_, _, _ = imports.sized(), imports.sized(), imports.byte()
		m.imports = append(m.imports, m.signatures[imports.number()])
	}
	bodies := m.sections[codeSection]
	bodies.number()
	for i := range functions.number() {
		f, body := &function{index: len(m.imports) + i, signature: m.signatures[functions.number()]}, cursor(bodies.sized())
		for range body.number() {
			count := body.number()
			f.locals = append(f.locals, bytes.Repeat(body.bytes(1), count)...)
		}
		for len(body) > 0 {
			f.code = append(f.code, body.instruction())
		}
		m.functions = append(m.functions, f)
	}
	m.globals = m.sections[globalSection].number()
	data := m.sections[dataSection]
	for range data.number() {
		_, address, _, content := data.byte(), data.instruction().value, data.byte(), data.sized()
		m.memory = append(m.memory, make([]byte, max(address+len(content)-len(m.memory), 0))...)
		copy(m.memory[address:], content)
	}
	return m
}

// called is the function that a call instruction names, or nil for an import.
func (m *module) called(index int) *function {
	if index < len(m.imports) {
		return nil
	}
	return m.functions[index-len(m.imports)]
}

// addressed is the function that starts at an address, or nil.
func (m *module) addressed(address int) *function {
	if i := address>>16 - firstSlot; address&0xffff == 0 && 0 <= i && i < len(m.functions) {
		return m.functions[i]
	}
	return nil
}

func (m *module) addFunction(name string, s signature) *function {
	f := &function{index: len(m.imports) + len(m.functions) + len(m.added), name: name, signature: s}
	m.added = append(m.added, f)
	return f
}

func (m *module) addGlobal(kind byte) int {
	zero := map[byte]opcode{i32: opI32Const, i64: opConst}[kind]
	m.sections[globalSection] = append(m.sections[globalSection], kind, 1, byte(zero), 0, byte(opEnd))
	m.globals++
	return m.globals - 1
}

func (m *module) signatureIndex(s signature) int {
	if !slices.Contains(m.signatures, s) {
		m.signatures = append(m.signatures, s)
	}
	return slices.Index(m.signatures, s)
}

func (m *module) write() []byte {
	all := slices.Concat(m.functions, m.added)
	m.sections[functionSection] = vector(all, func(dst []byte, f *function) []byte {
		return appendNumber(dst, m.signatureIndex(f.signature))
	})
	m.sections[typeSection] = vector(m.signatures, func(dst []byte, s signature) []byte {
		return appendSized(appendSized(append(dst, 0x60), s.params), s.results)
	})
	m.sections[globalSection] = append(appendNumber(nil, m.globals), m.sections[globalSection]...)
	m.sections[elementSection] = m.elements()
	m.sections[codeSection] = vector(all, func(dst []byte, f *function) []byte {
		body := vector(f.locals, func(dst []byte, kind byte) []byte { return append(dst, 1, kind) })
		for _, i := range f.code {
			body = i.append(body)
		}
		return appendSized(dst, body)
	})
	m.sections[dataSection] = m.data()

	packed := slices.Clone(m.header)
	for id, content := range m.sections {
		if id != customSection && content != nil {
			packed = appendSized(append(packed, byte(id)), []byte(content))
		}
	}
	names := vector(all, func(dst []byte, f *function) []byte {
		return appendSized(appendNumber(dst, f.index), strings.ToValidUTF8(f.name, "_"))
	})
	return appendSized(append(packed, customSection), appendSized(append(appendSized(nil, "name"), 1), names))
}

// elements fills the table. A function that nothing calls through it gives its place to one that traps.
func (m *module) elements() []byte {
	absent := m.functions[slices.IndexFunc(m.functions, (*function).fails)]
	return append(segmentAt([]byte{1}, firstSlot), vector(m.functions, func(dst []byte, f *function) []byte {
		if !f.inTable {
			f = absent
		}
		return appendNumber(dst, f.index)
	})...)
}

// data cuts the memory into a few segments. The linker makes tens of thousands, whose headers do not compress.
func (m *module) data() []byte {
	var segments [][]byte
	for rest := m.memory; ; {
		if rest = bytes.TrimLeft(rest, "\x00"); len(rest) == 0 {
			return vector(segments, func(dst, segment []byte) []byte { return append(dst, segment...) })
		}
		content, after, _ := bytes.Cut(rest, make([]byte, shortestGap))
		segments, rest = append(segments, appendSized(segmentAt(nil, len(m.memory)-len(rest)), content)), after
	}
}

func segmentAt(dst []byte, address int) []byte {
	return append(instruction{op: opI32Const, value: address}.append(append(dst, 0)), byte(opEnd))
}

package main

import "encoding/binary"

type opcode int

// The opcodes that matter here.
const (
	opUnreachable opcode = 0x00
	opNop         opcode = 0x01
	opBlock       opcode = 0x02
	opLoop        opcode = 0x03
	opIf          opcode = 0x04
	opEnd         opcode = 0x0b
	opBr          opcode = 0x0c
	opBrIf        opcode = 0x0d
	opBrTable     opcode = 0x0e
	opReturn      opcode = 0x0f
	opCall        opcode = 0x10
	opCallTable   opcode = 0x11
	opDrop        opcode = 0x1a
	opSelect      opcode = 0x1b
	opLocalGet    opcode = 0x20
	opLocalSet    opcode = 0x21
	opLocalTee    opcode = 0x22
	opGlobalGet   opcode = 0x23
	opGlobalSet   opcode = 0x24
	opI32Load     opcode = 0x28
	opLoad        opcode = 0x29
	opF32Load     opcode = 0x2a
	opF64Load     opcode = 0x2b
	opLoad8S      opcode = 0x30
	opLoad8       opcode = 0x31
	opLoad16S     opcode = 0x32
	opLoad16      opcode = 0x33
	opLoad32S     opcode = 0x34
	opLoad32      opcode = 0x35
	opI32Store    opcode = 0x36
	opStore       opcode = 0x37
	opF32Store    opcode = 0x38
	opF64Store    opcode = 0x39
	opStore8      opcode = 0x3c
	opStore16     opcode = 0x3d
	opStore32     opcode = 0x3e
	opMemorySize  opcode = 0x3f
	opMemoryGrow  opcode = 0x40
	opI32Const    opcode = 0x41
	opConst       opcode = 0x42
	opF32Const    opcode = 0x43
	opF64Const    opcode = 0x44
	opI32Eqz      opcode = 0x45
	opI32LeU      opcode = 0x4d
	opNotEqual    opcode = 0x52
	opI32Add      opcode = 0x6a
	opI32Sub      opcode = 0x6b
	opI32And      opcode = 0x71
	opAdd         opcode = 0x7c
	opAnd         opcode = 0x83
	opOr          opcode = 0x84
	opShl         opcode = 0x86
	opShr         opcode = 0x88
	opWrap        opcode = 0xa7
	opExtend      opcode = 0xad
	opF32ToBits   opcode = 0xbc
	opF64ToBits   opcode = 0xbd
	opF32FromBits opcode = 0xbe
	opF64FromBits opcode = 0xbf
	opExtend8S    opcode = 0xc2
	opExtend16S   opcode = 0xc3
	opExtend32S   opcode = 0xc4
	opPrefix      opcode = 0xfc
	opMemoryCopy  opcode = 0xfc0a
	opMemoryFill  opcode = 0xfc0b
)

// The types of values, and of a block that has none.
const (
	i32    = 0x7f
	i64    = 0x7e
	noType = 0x40
)

// instruction is an opcode with its index, offset or constant.
type instruction struct {
	op    opcode
	value int
	table []int // of br_table, ending in the default
}

func (op opcode) loads() bool  { return opI32Load <= op && op < opI32Store }
func (op opcode) stores() bool { return opI32Store <= op && op <= opStore32 }

// alignment is the power of two of the bytes that a load or a store moves.
func (op opcode) alignment() byte {
	return "\x02\x03\x02\x03\x00\x00\x01\x01\x00\x00\x01\x01\x02\x02\x02\x03\x02\x03\x00\x01\x00\x01\x02"[op-opI32Load]
}

func (op opcode) width() int { return 1 << op.alignment() }

func (op opcode) hasIndex() bool {
	return opBlock <= op && op <= opIf || op == opBr || op == opBrIf || op == opCall ||
		opLocalGet <= op && op <= opGlobalSet || op == opMemorySize || op == opMemoryGrow
}

// operands is how many values an instruction takes, unless it is a call or steers.
func (op opcode) operands() int {
	switch {
	case op == opLocalGet, op == opGlobalGet, op == opMemorySize, opI32Const <= op && op <= opF64Const:
		return 0
	case op == opSelect, op == opMemoryCopy, op == opMemoryFill:
		return 3
	case op.stores(), 0x46 <= op && op <= 0x66 && op != 0x50, // comparisons
		0x6a <= op && op <= 0x78, 0x7c <= op && op <= 0x8a, 0x92 <= op && op <= 0x98, 0xa0 <= op && op <= 0xa6:
		return 2
	}
	return 1
}

// instruction reads any instruction that Go emits.
func (c *cursor) instruction() instruction {
	i := instruction{op: opcode(c.byte())}
	switch op := i.op; {
	case op == opBrTable:
		for range c.number() + 1 {
			i.table = append(i.table, c.number())
		}
	case op.loads(), op.stores():
		_, i.value = c.number(), c.number()
	case op == opCallTable:
		i.value, _ = c.number(), c.number()
	case op.hasIndex():
		i.value = c.number()
	case op == opI32Const, op == opConst:
		i.value = c.signed()
	case op == opF32Const:
		i.value = int(binary.LittleEndian.Uint32(c.bytes(4)))
	case op == opF64Const:
		i.value = int(binary.LittleEndian.Uint64(c.bytes(8)))
	case op == opPrefix:
		i.op = opPrefix<<8 | opcode(c.byte())
		c.bytes(i.op.memories())
	default:
		expect(op <= opNop || op == 0x05 || op == opEnd || op == opReturn || op == opDrop || op == opSelect ||
			opI32Eqz <= op && op <= opExtend32S, "no opcode", op)
	}
	return i
}

func (op opcode) memories() int { return map[opcode]int{opMemoryCopy: 2, opMemoryFill: 1}[op] }

func (i instruction) append(dst []byte) []byte {
	if i.op > opPrefix {
		return append(append(dst, byte(opPrefix), byte(i.op)), make([]byte, i.op.memories())...)
	}
	switch dst = append(dst, byte(i.op)); {
	case i.op == opBrTable:
		dst = appendNumber(dst, len(i.table)-1)
		for _, depth := range i.table {
			dst = appendNumber(dst, depth)
		}
	case i.op.loads(), i.op.stores():
		dst = appendNumber(append(dst, i.op.alignment()), i.value)
	case i.op == opCallTable:
		dst = append(appendNumber(dst, i.value), 0)
	case i.op.hasIndex():
		dst = appendNumber(dst, i.value)
	case i.op == opI32Const, i.op == opConst:
		dst = appendSigned(dst, i.value)
	case i.op == opF32Const:
		dst = binary.LittleEndian.AppendUint32(dst, uint32(i.value))
	case i.op == opF64Const:
		dst = binary.LittleEndian.AppendUint64(dst, uint64(i.value))
	}
	return dst
}

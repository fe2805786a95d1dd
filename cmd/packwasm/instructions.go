package main

import "log"

// The opcodes that matter here.
const (
	opBlock    = 0x02
	opLoop     = 0x03
	opIf       = 0x04
	opEnd      = 0x0b
	opBr       = 0x0c
	opBrIf     = 0x0d
	opBrTable  = 0x0e
	opLocalGet = 0x20
	opLocalSet = 0x21
	opI32Const = 0x41
)

// instruction is an opcode and its immediates, as they are encoded.
type instruction []byte

func (i instruction) op() byte { return i[0] }

// operand is the first immediate.
func (i instruction) operand() int {
	rest := cursor(i[1:])
	return rest.number()
}

// instruction reads any instruction that Go emits.
func (c *cursor) instruction() instruction {
	start := *c
	switch op := c.bytes(1)[0]; {
	case op == opBrTable:
		c.skipNumbers(c.number() + 1)
	case op == 0x11, 0x28 <= op && op <= 0x3e: // call_indirect, loads and stores
		c.skipNumbers(2)
	case opBlock <= op && op <= opIf, op == opBr, op == opBrIf, op == 0x10, opLocalGet <= op && op <= 0x24, 0x3f <= op && op <= 0x42:
		c.skipNumbers(1)
	case op == 0x43: // f32.const
		c.bytes(4)
	case op == 0x44: // f64.const
		c.bytes(8)
	case op == 0xfc: // saturating conversions, memory.copy and memory.fill
		c.skipNumbers(map[int]int{10: 2, 11: 1}[c.number()])
	case op <= 0x01, op == 0x05, op == opEnd, op == 0x0f, op == 0x1a, op == 0x1b, 0x45 <= op && op <= 0xc4:
	default:
		log.Fatalf("unknown opcode %#x", op)
	}
	return instruction(start[:len(start)-len(*c)])
}

func (c *cursor) skipNumbers(count int) {
	for count > 0 {
		if c.bytes(1)[0] < 0x80 {
			count--
		}
	}
}

package lua

import glua "github.com/yuin/gopher-lua"

// instruction is gopher-lua's: an opcode of 6 bits, a register A of 8, and then either C and B of 9 each, or Bx of 18.
type instruction uint32

const (
	maxBx        = 1<<18 - 1
	longestJump  = maxBx >> 1
	maxRegisters = 200
	constantBit  = 1 << 8 // in B or C
)

func (i instruction) opcode() int { return int(i >> 26) }
func (i instruction) a() int      { return int(i >> 18 & 0xff) }
func (i instruction) b() int      { return int(i & 0x1ff) }
func (i instruction) c() int      { return int(i >> 9 & 0x1ff) }
func (i instruction) bx() int     { return int(i & maxBx) }

func encode(opcode, a, bx int) uint32 { return uint32(opcode<<26 | a<<18 | bx) }

func jump(from, to int) uint32 { return encode(glua.OP_JMP, 0, longestJump+to-from-1) }

// load copies a register or a constant.
func load(register, operand int) uint32 {
	if operand&constantBit != 0 {
		return encode(glua.OP_LOADK, register, operand&^constantBit)
	}
	return encode(glua.OP_MOVE, register, operand)
}

// replacesByField says whether it is "register = register.name".
func (i instruction) replacesByField(register int) bool {
	return i.opcode() == glua.OP_GETTABLEKS && i.a() == register && i.b() == register
}

// Room for one field and four items. Asked for none, gopher-lua makes room for 32 at the first write.
const smallTable = 1<<9 | 4

// link makes compiled code cheaper to run, and changes nothing that a script can tell.
// No global ever changes, so each becomes a constant. Found by name, redis.call would take six hash lookups.
func (m *machine) link(function *glua.FunctionProto) {
	for at, word := range function.Code {
		switch i := instruction(word); {
		case i.opcode() == glua.OP_NEWTABLE && i.bx() == 0:
			function.Code[at] = encode(glua.OP_NEWTABLE, i.a(), smallTable)
		case i.opcode() == glua.OP_GETGLOBAL && len(function.Constants) <= maxBx:
			value := m.globals.RawGet(function.Constants[i.bx()])
			if table, ok := value.(*glua.LTable); ok && instruction(function.Code[at+1]).replacesByField(i.a()) {
				value = m.contents(table)
			}
			if value != glua.LNil {
				function.Code[at] = encode(glua.OP_LOADK, i.a(), len(function.Constants))
				function.Constants = append(function.Constants, value)
			}
		}
	}
	for _, inner := range function.FunctionPrototypes {
		m.link(inner)
	}
}

package lua

import glua "github.com/yuin/gopher-lua"

// instruction is gopher-lua's: an opcode of 6 bits, a register A of 8, and then either C and B of 9 each, or Bx of 18.
type instruction uint32

const maxBx = 1<<18 - 1

func (i instruction) opcode() int { return int(i >> 26) }
func (i instruction) a() int      { return int(i >> 18 & 0xff) }
func (i instruction) b() int      { return int(i & 0x1ff) }
func (i instruction) bx() int     { return int(i & maxBx) }

func (i instruction) with(opcode, bx int) uint32 { return uint32(opcode<<26 | i.a()<<18 | bx) }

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
			function.Code[at] = i.with(glua.OP_NEWTABLE, smallTable)
		case i.opcode() == glua.OP_GETGLOBAL && len(function.Constants) <= maxBx:
			value := m.globals.RawGet(function.Constants[i.bx()])
			if table, ok := value.(*glua.LTable); ok && instruction(function.Code[at+1]).replacesByField(i.a()) {
				value = m.contents(table)
			}
			if value != glua.LNil {
				function.Code[at] = i.with(glua.OP_LOADK, len(function.Constants))
				function.Constants = append(function.Constants, value)
			}
		}
	}
	for _, inner := range function.FunctionPrototypes {
		m.link(inner)
	}
}

package lua

import (
	"math"
	"slices"

	glua "github.com/yuin/gopher-lua"
)

// gopher-lua's arithmetic turns a result of -0 into 0. The rewriter leaves to it only what cannot give -0 unless
// an operand is -0, such as a sum. So its instructions serve until a script first holds a -0, which few ever do.
// From then on each of them is a jump to a call of our own operator.

// protos has copies of compiled functions.
type protos map[*glua.FunctionProto]glua.FunctionProto

// standIns are the places in operators of the call for each instruction.
var standIns = map[int]int{glua.OP_ADD: 0, glua.OP_SUB: 1, glua.OP_MUL: 2, glua.OP_DIV: 3}

func isMinusZero(f float64) bool { return math.Float64bits(f) == 1<<63 }

func hasMinusZero(function *glua.FunctionProto) bool {
	return slices.ContainsFunc(function.FunctionPrototypes, hasMinusZero) || slices.ContainsFunc(function.Constants, func(value glua.LValue) bool {
		f, _ := value.(glua.LNumber)
		return isMinusZero(float64(f))
	})
}

// addsNonZero says that an instruction is like x + 1, which never gives -0.
func addsNonZero(function *glua.FunctionProto, i instruction) bool {
	if i.opcode() != glua.OP_ADD && i.opcode() != glua.OP_SUB || i.c()&constantBit == 0 {
		return false
	}
	number, _ := function.Constants[i.c()&^constantBit].(glua.LNumber)
	return number != 0
}

// keepSigns diverts the running script, and keeps its own code for the next run.
func (m *machine) keepSigns() {
	if m.originals == nil {
		m.originals = protos{}
		m.divert(m.running, m.originals)
	}
}

// divert adds the calls after a function's code, so that it can go on from wherever it is.
func (m *machine) divert(function *glua.FunctionProto, originals protos) {
	originals[function] = *function
	code, lines, constants := slices.Clone(function.Code), function.DbgSourcePositions, len(function.Constants)
	spare := min(max(int(function.NumUsedRegisters), len(function.DbgLocals)), maxRegisters)
	for at, word := range function.Code {
		i := instruction(word)
		if operator, ok := standIns[i.opcode()]; ok && !addsNonZero(function, i) && len(code)-at < longestJump-6 {
			code[at] = jump(at, len(code))
			code = append(code, encode(glua.OP_LOADK, spare, constants+operator), load(spare+1, i.b()), load(spare+2, i.c()),
				encode(glua.OP_CALL, spare, 2<<9|3), load(i.a(), spare), jump(len(code)+5, at+1))
			for len(lines) < len(code) {
				lines = append(lines, lines[at])
			}
		}
	}
	function.Code, function.DbgSourcePositions, function.Constants = code, lines, append(function.Constants, m.standIns...)
	for _, inner := range function.FunctionPrototypes {
		m.divert(inner, originals)
	}
}

package main

import (
	"encoding/binary"
	"slices"
)

// Wasm has no goto, so Go compiles a function as a loop around a table of its basic blocks:
//
//	loop  block … block  local.get 0  br_table  end  code₀  end  code₁ … end
//
// and each jump as "put the target's number in local 0, and go round the loop". A jump forwards can
// instead leave the enclosing block that ends at its target. That is shorter, and far easier to predict.

func shortenJumps(section cursor) []byte {
	count := section.number()
	rewritten := binary.AppendUvarint(nil, uint64(count))
	for range count {
		body := cursor(section.bytes(section.number()))
		locals := body
		body.skipNumbers(2 * body.number())
		function := slices.Clone(locals[:len(locals)-len(body)])
		var code []instruction
		for len(body) > 0 {
			code = append(code, body.instruction())
		}
		for _, instruction := range returnToUnwind(directJumps(code)) {
			function = append(function, instruction...)
		}
		rewritten = appendSized(rewritten, function)
	}
	return rewritten
}

func directJumps(code []instruction) []instruction {
	start, blocks := findDispatch(code)
	if blocks == 0 {
		return code
	}
	table := cursor(code[start][1:])
	targets := make([]int, table.number()+1)
	for i := range targets {
		targets[i] = table.number()
	}

	out := slices.Clone(code[:start+1])
	closed, nested := 0, 0 // blocks of the table that have ended, and other blocks that are open
	for _, next := range code[start+1:] {
		switch op := next.op(); {
		case op == opBlock || op == opLoop || op == opIf:
			nested++
		case op == opEnd && nested == 0:
			closed++
		case op == opEnd:
			nested--
			if last := len(out) - 1; out[last].op() == opBr && out[last].operand() > 0 && string(out[last-1]) == "\x04\x40" {
				out, next = out[:last-1], branch(opBrIf, out[last].operand()-1) // if, br, end
			}
		case op == opBr && closed <= blocks && next.operand() == nested+blocks-closed:
			number, set := out[len(out)-2], out[len(out)-1]
			if number.op() != opI32Const || set.op() != opLocalSet || set.operand() != 0 {
				return code
			}
			if target := targets[min(number.operand(), len(targets)-1)]; target >= closed {
				out, next = out[:len(out)-2], branch(opBr, nested+target-closed)
			}
		}
		out = append(out, next)
	}
	return out
}

// findDispatch gives the place of a function's br_table and the number of blocks around it, or 0.
func findDispatch(code []instruction) (at, blocks int) {
	at = slices.IndexFunc(code, func(i instruction) bool { return i.op() == opBrTable })
	if at < 1 || code[at-1].op() != opLocalGet || code[at-1].operand() != 0 {
		return 0, 0
	}
	for before := at - 2; before >= 0; before-- {
		if code[before].op() == opLoop {
			return at, blocks
		} else if code[before].op() != opBlock {
			break
		}
		blocks++
	}
	return 0, 0
}

func branch(op byte, depth int) instruction { return binary.AppendUvarint([]byte{op}, uint64(depth)) }

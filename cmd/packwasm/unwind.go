package main

// returnToUnwind replaces each branch to the exit that a function takes while its goroutine is
// being suspended with a plain return. The branch's depth differs at every call; the return never does.
func returnToUnwind(code []instruction) (out []instruction) {
	const exit = "\x00\x0b\x41\x01\x0b" // unreachable, end, i32.const 1, end
	tail := ""
	for _, last := range code[max(len(code)-4, 0):] {
		tail += string(last)
	}
	if tail != exit {
		return code
	}
	depth := 0
	for at, next := range code {
		switch op := next.op(); {
		case op == opBlock || op == opLoop || op == opIf:
			depth++
		case op == opEnd:
			if depth--; depth == 0 && at != len(code)-3 {
				return code // the outermost block is not the exit
			}
		case op == opBrIf && next.operand() == depth-1:
			next = instruction("\x04\x40\x41\x01\x0f\x0b") // if, i32.const 1, return, end
		}
		out = append(out, next)
	}
	return out
}

package shrink

import "slices"

var (
	extend = is(opExtend, 0)
	not    = is(opI32Eqz, 0)
)

// simplify appends an instruction to code, in a shorter form if it ends a long way of doing something.
func simplify(code []instruction, in instruction) []instruction {
	switch n := len(code); {
	case in.op == opWrap && endsWith(code, extend):
		code = code[:n-1]
	case in.op == opWrap && endsWith(code, is(opI64Const, anyN)):
		code[n-1] = is(opI32Const, int64(int32(code[n-1].n)))
	case in.op == opWrap && endsWith(code, extend, is(opI64Const, anyN), is(opI64Add, 0)):
		code = append(code[:n-3], is(opI32Const, int64(int32(code[n-2].n))), is(opI32Add, 0))
	case in.op == opI64Eqz && endsWith(code, extend):
		code[n-1] = not
	case in.op.loads() && endsWith(code, getStack, is(opI32Const, anyN), is(opI32Add, 0)) && code[n-2].n >= 0:
		in.n += code[n-2].n
		code = append(code[:n-2], in)
	case in.op == opIf && endsWith(code, not, not):
		code = append(code[:n-2], in)
	case in.op == opEnd && endsWith(code, is(opIf, noResult), is(opJump, anyN)):
		code = append(code[:n-2], is(opJumpIf, code[n-1].n))
	default:
		code = append(code, in)
	}
	return code
}

// returns reports whether the function can end other than by unwinding.
func (f *function) returns() bool {
	return slices.ContainsFunc(f.pieces, func(piece []instruction) bool { return slices.Contains(piece, is(opReturn, 0)) })
}

// trim drops what cannot be reached in each piece. final holds the functions that never return, such as those that panic.
func (f *function) trim(final map[int64]bool) {
	for i, piece := range f.pieces {
		kept, depth := piece[:0], 0
		for _, in := range piece {
			if in.op == opUnwindIf && endsWith(kept, is(opCall, anyN), readStack[0], readStack[1]) && final[kept[len(kept)-3].n] {
				kept, in = kept[:len(kept)-len(readStack)], is(opReturn, 0)
			}
			kept = append(kept, in)
			if in.op.opens() {
				depth++
			} else if in.op == opEnd {
				depth--
			} else if depth == 0 && (in.op == opJump || in.op == opReturn || in.op == opUnreachable) {
				break
			}
		}
		f.pieces[i] = kept
	}
}

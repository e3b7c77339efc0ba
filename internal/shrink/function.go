package shrink

import (
	"errors"
	"slices"
)

// Go's first two locals are the counter to start from and a copy of the stack pointer, which is global 0.
const counterLocal, stackLocal, stackGlobal = 0, 1, 0

var errShape = errors.New("its code has not the shape that Go's assembler gives")

var (
	getStack  = is(opLocalGet, stackLocal)
	readStack = []instruction{is(opGlobalGet, stackGlobal), is(opLocalSet, stackLocal)}
	endBlock  = is(opEnd, 0)
)

// A function is a Go function taken apart. So that a goroutine can leave it and come back, Go's assembler writes it as
// pieces, and starts with a table that picks the piece by a counter. Every jump goes through that table too.
type function struct {
	*symbol
	locals []byte
	// Each piece ends in a jump, a return or a trap.
	pieces [][]instruction
	// table has the piece for each value of the counter.
	table []int
}

func pushReturn(address int64) []instruction {
	return []instruction{
		getStack, is(opI32Const, 8), is(opI32Sub, 0), is(opLocalTee, stackLocal), is(opGlobalSet, stackGlobal),
		getStack, is(opI64Const, address), {opI64Store, 0, "\x03"},
	}
}

var anyPushReturn = pushReturn(anyN)

func readFunction(body []byte, s *symbol) (*function, error) {
	r := reader{rest: body}
	r.skipLocals()
	f := &function{symbol: s, locals: body[:len(body)-len(r.rest)]}
	code := make([]instruction, 0, len(body)/2)
	for len(r.rest) > 0 {
		code = append(code, r.instruction())
	}
	if r.failed || len(code) <= len(readStack) || !slices.Equal(code[:len(readStack)], readStack) {
		return nil, errShape
	}
	return f, f.cut(code[len(readStack):])
}

// cut makes the pieces and the table. The code has this shape, with or without
// the block that unwinds, the loop, and the inner blocks with their table:
//
//	block loop block block… local.get br_table end PIECE end PIECE… end unreachable end i32.const end
func (f *function) cut(code []instruction) error {
	var outer []opcode
	for ; code[0].op == opBlock || code[0].op == opLoop; code = code[1:] {
		outer = append(outer, code[0].op)
	}
	table, blocks := []int{0}, 0
	if len(code) > 3 && code[1].op == opBrTable {
		r := reader{rest: []byte(code[1].rest)}
		table = make([]int, r.number()+1)
		for i := range table {
			table[i] = r.number()
		}
		// The assembler's last entry is always the last piece.
		blocks = table[len(table)-1]
		if len(outer) <= blocks {
			return errShape
		}
		outer, code = outer[:len(outer)-blocks-1], code[3:]
	}
	// The pieces share one array, which they cannot outgrow.
	current, depth := make([]instruction, 0, len(code)), 0
	for _, in := range code {
		beyond := int(in.n) - depth - (blocks - len(f.pieces))
		switch {
		case in.op.opens():
			depth++
		case in.op == opEnd && depth > 0:
			depth--
		case in.op == opEnd && len(f.pieces) == blocks:
			f.pieces = append(f.pieces, append(current, is(opUnreachable, 0)))
			f.table = table
			return nil
		case in.op == opEnd:
			current = append(current, is(opJump, int64(len(f.pieces)+1)))
			f.pieces, current = append(f.pieces, slices.Clip(current)), current[len(current):]
			continue
		case in.op == opBrTable:
			return errShape
		case in.op != opBr && in.op != opBrIf || int(in.n) < depth:
		case beyond < 0 || beyond >= len(outer):
			return errShape
		case in.op == opBrIf && outer[len(outer)-1-beyond] == opBlock:
			in = is(opUnwindIf, 0)
		case in.op == opBr && outer[len(outer)-1-beyond] == opLoop && endsWith(current, is(opI32Const, anyN), is(opLocalSet, counterLocal)):
			current, in = current[:len(current)-2], is(opJump, int64(valueAt(table, int(current[len(current)-2].n))))
		default:
			return errShape
		}
		current = simplify(current, in)
		if address := len(current) - 2; in.op == opI64Store && endsWith(current, anyPushReturn...) && current[address].n>>16 == int64(f.Entry) {
			current = append(current[:len(current)-len(anyPushReturn)], is(opPushReturn, current[address].n&0xffff))
		}
	}
	return errShape
}

// valueAt takes the last value to hold from there on.
func valueAt[T int | int32](values []T, at int) T { return values[min(at, len(values)-1)] }

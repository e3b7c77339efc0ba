package shrink

import "slices"

type opcode uint16

const (
	opUnreachable  opcode = 0x00
	opBlock        opcode = 0x02
	opLoop         opcode = 0x03
	opIf           opcode = 0x04
	opElse         opcode = 0x05
	opEnd          opcode = 0x0b
	opBr           opcode = 0x0c
	opBrIf         opcode = 0x0d
	opBrTable      opcode = 0x0e
	opReturn       opcode = 0x0f
	opCall         opcode = 0x10
	opCallIndirect opcode = 0x11
	opDrop         opcode = 0x1a
	opLocalGet     opcode = 0x20
	opLocalSet     opcode = 0x21
	opLocalTee     opcode = 0x22
	opGlobalGet    opcode = 0x23
	opGlobalSet    opcode = 0x24
	opI32Load      opcode = 0x28
	opI64Load      opcode = 0x29
	opI64Load32U   opcode = 0x35
	opI64Store     opcode = 0x37
	opI64Store32   opcode = 0x3e
	opMemorySize   opcode = 0x3f
	opMemoryGrow   opcode = 0x40
	opI32Const     opcode = 0x41
	opI64Const     opcode = 0x42
	opF32Const     opcode = 0x43
	opF64Const     opcode = 0x44
	opI32Eqz       opcode = 0x45
	opI64Eqz       opcode = 0x50
	opF64Ge        opcode = 0x66
	opI32Add       opcode = 0x6a
	opI32Sub       opcode = 0x6b
	opI64Add       opcode = 0x7c
	opWrap         opcode = 0xa7
	opExtend       opcode = 0xad
	opI64Extend32S opcode = 0xc4
	opBulk         opcode = 0xfc
	opVector       opcode = 0xfd
)

// These stand for several instructions while a function is taken apart.
const (
	// opJump goes to the piece n, and opJumpIf does so on a condition.
	opJump opcode = 0x100 + iota
	opJumpIf
	// opPushReturn puts the function's own address, at the counter n, on Go's stack.
	opPushReturn
	// opUnwindIf follows a call, and passes on its wish to leave WebAssembly's stack.
	opUnwindIf
)

// noResult is the type of a block that leaves nothing.
const noResult = 0x40

// An instruction has at most one operand that is ever changed, n. The rest are kept as they were written.
type instruction struct {
	op   opcode
	n    int64
	rest string
}

func (op opcode) opens() bool    { return op == opBlock || op == opLoop || op == opIf }
func (op opcode) loads() bool    { return opI32Load <= op && op <= opI64Load32U }
func (op opcode) accesses() bool { return opI32Load <= op && op <= opI64Store32 }
func (op opcode) numbered() bool {
	return op.opens() || op == opBr || op == opBrIf || op == opCall || opLocalGet <= op && op <= opGlobalSet
}

func (r *reader) instruction() instruction {
	in := instruction{op: opcode(r.byte())}
	before := r.rest
	switch op := in.op; {
	case op.numbered():
		return instruction{op: op, n: int64(r.number())}
	case op == opI32Const || op == opI64Const:
		return instruction{op: op, n: r.signed()}
	case op.accesses():
		in.rest = string(r.take(1))
		in.n = int64(r.number())
		return in
	case op == opBrTable:
		for labels := r.number(); labels >= 0 && !r.failed; labels-- {
			r.number()
		}
	case op == opCallIndirect:
		r.number()
		r.number()
	case op == opMemorySize || op == opMemoryGrow:
		r.number()
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opBulk:
		r.bulkOperands()
	case op == opVector:
		r.vectorOperands()
	case opI32Eqz <= op && op <= opI64Extend32S:
	case !slices.Contains([]opcode{opUnreachable, 0x01, opElse, opEnd, opReturn, opDrop, 0x1b}, op):
		r.fail()
	}
	in.rest = string(before[:len(before)-len(r.rest)])
	return in
}

func (r *reader) bulkOperands() {
	const lastConversion, memoryCopy, memoryFill = 7, 10, 11
	switch op := r.number(); {
	case op == memoryCopy:
		r.take(2)
	case op == memoryFill:
		r.take(1)
	case op > lastConversion:
		r.fail()
	}
}

// vectorOperands goes by the ranges in section 5.4.8 of the WebAssembly 2.0 specification.
func (r *reader) vectorOperands() {
	op := r.number()
	if op <= 11 || 84 <= op && op <= 93 { // an alignment and an offset
		r.number()
		r.number()
	}
	if 21 <= op && op <= 34 || 84 <= op && op <= 91 { // a lane
		r.take(1)
	}
	if op == 12 || op == 13 { // a constant, or a shuffle's lanes
		r.take(16)
	}
}

func (in instruction) appendTo(code []byte) []byte {
	code = append(append(code, byte(in.op)), in.rest...)
	switch {
	case in.op.numbered() || in.op.accesses():
		return appendNumber(code, int(in.n))
	case in.op == opI32Const || in.op == opI64Const:
		return appendSigned(code, in.n)
	}
	return code
}

// anyN in a pattern matches every operand.
const anyN = -1 << 63

func is(op opcode, n int64) instruction { return instruction{op: op, n: n} }

func (in instruction) matches(pattern instruction) bool {
	return in.op == pattern.op && (pattern.n == anyN || in.n == pattern.n)
}

func endsWith(code []instruction, pattern ...instruction) bool {
	if len(code) < len(pattern) || !code[len(code)-1].matches(pattern[len(pattern)-1]) {
		return false
	}
	return slices.EqualFunc(code[len(code)-len(pattern):], pattern, instruction.matches)
}

package shrink

import "bytes"

// The kernels are assembled with standIn, which every browser accepts, wherever they want relaxed SIMD's product of bytes.
// They try it when they start, and use other tiles if it does not multiply.
const (
	dot     = "\xfd\x93\x02" // i32x4.relaxed_dot_i8x16_i7x16_add_s
	standIn = "\xfd\x52\x01" // v128.bitselect, nop
)

func putDots(program []byte) {
	for _, at := range placesOf(standIn, program) {
		copy(program[at:], dot)
	}
}

// Dots returns the places in a shrunk program at which a browser without relaxed SIMD needs the stand-in back.
// The loader puts it there.
func Dots(program []byte) []int { return placesOf(dot, program) }

// placesOf returns each place at which an instruction starts, and the program goes on with code.
func placesOf(code string, program []byte) (places []int) {
	r := reader{rest: program}
	r.take(len(header))
	for !r.failed && r.byte() != codeSection {
		r.sized()
	}
	r.number()
	for bodies := r.number(); bodies > 0 && !r.failed; bodies-- {
		body := reader{rest: r.sized()}
		if !bytes.Contains(body.rest, []byte(code)) {
			continue
		}
		for body.skipLocals(); len(body.rest) > 0; body.instruction() {
			if bytes.HasPrefix(body.rest, []byte(code)) {
				places = append(places, len(program)-len(r.rest)-len(body.rest))
			}
		}
	}
	return places
}

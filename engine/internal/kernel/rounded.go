//go:build purego || !(wasm && go1.27 && goexperiment.simd)

package kernel

// Rounded is the right-hand side of a product whose values are all small multiples of one step.
// Only WebAssembly gains by keeping them as integers.
type Rounded struct{ packed Packed }

// NewRounded takes a row-major matrix of signed bytes that count steps. Both its sides are whole panels.
func NewRounded(counts []byte, cols int, step float32) *Rounded {
	var r Rounded
	rows := len(counts) / cols
	r.packed.resize(rows, cols)
	for i := range rows {
		for j, count := range counts[i*cols:][:cols] {
			r.packed.data[j/Panel*Panel*rows+i*Panel+j%Panel] = step * float32(int8(count))
		}
	}
	return &r
}

// MulAdd adds a·r to c.
func (r *Rounded) MulAdd(c, a Matrix) { MulAdd(c, a, &r.packed) }

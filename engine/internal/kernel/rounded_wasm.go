//go:build go1.27 && goexperiment.simd && !purego

package kernel

import (
	"math"
	"slices"
	"sync"
)

// Rounded is the right-hand side of a product whose values are all small multiples of one step.
// WebAssembly has no fused multiply-add, but multiplies and adds pairs of int16 at twice the speed of float32.
type Rounded struct {
	// pairs goes panel by panel, and in a panel two rows at a time, with each column's two values together.
	pairs      []int16
	rows, cols int
	step       float32
}

// NewRounded takes a row-major matrix of signed bytes that count steps. Both its sides are whole panels.
func NewRounded(counts []byte, cols int, step float32) *Rounded {
	r := &Rounded{make([]int16, len(counts)), len(counts) / cols, cols, step}
	for i := range r.rows {
		for j, count := range counts[i*cols:][:cols] {
			r.pairs[j/Panel*Panel*r.rows+i/2*2*Panel+j%Panel*2+i%2] = int16(int8(count))
		}
	}
	return r
}

// A leftSide is a matrix rounded to int16, each row by a scale of its own.
type leftSide struct {
	counts []int16
	scales []float32
}

var leftSides sync.Pool

// A pairTile is one or four rows of one panel of a product. Assembly reads its fields; steps count bytes.
type pairTile struct {
	c, scales    *float32
	a, b         *int16
	cStep, aStep int
	pairs        int
}

// MulAdd adds a·r to c. It rounds a to 16 bits, or to fewer if the sums could overflow.
func (r *Rounded) MulAdd(c, a Matrix) {
	if c.Rows != a.Rows || a.Cols != r.rows || c.Cols != r.cols || r.rows%Panel != 0 || r.cols%Panel != 0 {
		panic("kernel: shapes do not match")
	}
	if a.Rows == 0 {
		return
	}
	left, ok := leftSides.Get().(*leftSide)
	if !ok {
		left = new(leftSide)
	}
	left.counts, left.scales = slices.Grow(left.counts[:0], a.Rows*a.Cols)[:a.Rows*a.Cols], left.scales[:0]
	limit := float32(min(math.MaxInt16, math.MaxInt32/(128*r.rows)) - 1)
	for i := range a.Rows {
		row := a.Row(i)
		var lanes [4]float32
		largestByLane(&lanes, &row[0], len(row))
		largest := max(lanes[0], lanes[1], lanes[2], lanes[3], 1e-9)
		roundRow(&left.counts[i*a.Cols], &row[0], len(row), limit/largest)
		left.scales = append(left.scales, r.step*largest/limit)
	}
	// Tiles run unchecked, so check the last row here.
	_ = c.Row(c.Rows - 1)
	t := pairTile{cStep: 4 * c.Stride, aStep: 2 * a.Cols, pairs: r.rows / 2}
	for j := 0; j < r.cols; j += Panel {
		t.b = &r.pairs[j*r.rows]
		for i := 0; i < a.Rows; i++ {
			t.c, t.a, t.scales = &c.Data[i*c.Stride+j], &left.counts[i*a.Cols], &left.scales[i]
			if a.Rows-i >= 4 {
				fourRows(&t)
				i += 3
			} else {
				oneRow(&t)
			}
		}
	}
	leftSides.Put(left)
}

// The loops are in assembly because the compiler sends each of its jumps through one table,
// and browsers then keep no sums in registers.

//go:noescape
func fourRows(t *pairTile)

//go:noescape
func oneRow(t *pairTile)

//go:noescape
func largestByLane(to *[4]float32, values *float32, count int)

//go:noescape
func roundRow(to *int16, values *float32, count int, scale float32)

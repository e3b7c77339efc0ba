package kernel

import "sync"

// blockRows keeps a block of the left side in the second cache while the panels of the right pass over it.
const blockRows = 128

// A leftSide is a matrix rounded to pairs, with the factor of each row's sums.
type leftSide struct {
	pairs  []pair
	scales []float32
}

var leftSides = sync.Pool{New: func() any { return new(leftSide) }}

// MulAdd adds a·b to c. The width of a is a whole number of panels.
func MulAdd(c, a Matrix, b *Packed) {
	if c.Rows != a.Rows || a.Cols != b.rows || c.Cols != b.cols || a.Cols%Panel != 0 {
		panic("kernel: shapes do not match")
	}
	for first := 0; first < a.Rows; first += blockRows {
		rows := min(blockRows, a.Rows-first)
		if c, a := c.Band(first, rows), a.Band(first, rows); !b.quads.mulAdd(c, a, b) {
			mulAddPairs(c, a, b)
		}
	}
}

func mulAddPairs(c, a Matrix, b *Packed) {
	left := roundLeft(a, b)
	defer leftSides.Put(left)
	left.multiply(c, b.depth(), 1, b)
}

// roundLeft readies a for a product with b. Put the result back in leftSides after use.
func roundLeft(a Matrix, b *Packed) *leftSide {
	left, depth := leftSides.Get().(*leftSide), b.depth()
	left.pairs, left.scales = grown(left.pairs, a.Rows*depth), grown(left.scales, a.Rows)
	for i := range a.Rows {
		step := b.stepOf(a.Row(i))
		roundRow(left.pairs[i*depth:], a.Row(i), 1/step)
		left.scales[i] = step * b.step
	}
	return left
}

// MulAddTransposed adds aᵀ·b to c.
func MulAddTransposed(c Matrix, a, b *Packed) {
	if c.Rows != a.cols || a.rows != b.rows || c.Cols != b.cols {
		panic("kernel: shapes do not match")
	}
	if a.rows == 0 {
		return
	}
	var scales [Panel]float32
	for i := range scales {
		scales[i] = a.step * b.step
	}
	for first := 0; first < c.Rows; first += Panel {
		left := leftSide{a.pairs[a.at(first):], scales[:]}
		left.multiply(c.Band(first, Panel), 1, Panel, b)
	}
}

// multiply adds left·b to c. Along a row of left, the pairs are pairStep apart, and the rows rowStep.
func (left *leftSide) multiply(c Matrix, rowStep, pairStep int, b *Packed) {
	// Tiles run unchecked, so check the last value of each side here.
	_, _ = c.Row(c.Rows-1), left.pairs[(c.Rows-1)*rowStep+(b.depth()-1)*pairStep]

	const size = 4
	t := tile{cStep: size * c.Stride, aStep: size * rowStep, aPairStep: size * pairStep, pairs: b.depth()}
	for j := 0; j < b.cols; j += Panel {
		t.b = &b.pairs[b.at(j)]
		for i := 0; i < c.Rows; {
			t.c, t.a, t.scales = &c.Data[i*c.Stride+j], &left.pairs[i*rowStep], &left.scales[i]
			i += t.run(c.Rows - i)
		}
	}
}

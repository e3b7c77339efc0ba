//go:build go1.27 && goexperiment.simd && !purego

package kernel

// hasDots tells whether the tiles of dots work. They need relaxed SIMD's product of bytes, without which a browser
// refuses the whole program. So they are assembled with a stand-in, and only the site's build puts the product in.
var hasDots = func() bool {
	var sums [lanes]int32
	dotOfOnes(&sums)
	return sums == [lanes]int32{4, 4, 4, 4}
}()

// packDots makes each quad four bytes that are adjacent along the depth. It raises every count to lie from 0 to 127,
// where relaxed SIMD's product is the same on all processors, and so fails if they reach Narrow both ways.
func (p *Packed) packDots(counts []byte, cols int) bool {
	rows, values := len(counts)/cols, make([]quad, len(counts)/4)
	fits := func(by int32) bool {
		for j := 0; j < cols; j += Panel {
			if !raisePanel(&values[j*rows/4], &counts[j], rows, cols, by) {
				return false
			}
		}
		return true
	}
	for _, by := range []int32{Narrow, Narrow - 1} {
		if fits(by) {
			p.rows, p.cols, p.quads = rows, cols, quads{values, by}
			return true
		}
	}
	return false
}

// roundLeftToBytes is [roundLeft] for the tiles of dots. Each row is followed by the sum that takes back the raising.
func roundLeftToBytes(a Matrix, b *Packed) *leftSide {
	left, depth := leftSides.Get().(*leftSide), b.rows/4
	left.pairs, left.scales = grown(left.pairs, a.Rows*(depth+1)), grown(left.scales, a.Rows)
	for i := range a.Rows {
		row, to := a.Row(i), left.pairs[i*(depth+1):]
		step := b.stepOf(row)
		var sums [lanes]int32
		roundBytes(&to[0], &row[0], len(row), 1/step, &sums)
		lowering := -b.quads.raised * (sums[0] + sums[1] + sums[2] + sums[3])
		to[depth], left.scales[i] = pair{int16(lowering), int16(lowering >> 16)}, step*b.step
	}
	return left
}

//go:noescape
func dotOfOnes(to *[lanes]int32)

//go:noescape
func oneDotRow(t *tile)

//go:noescape
func twoDotRows(t *tile)

// roundBytes rounds scale·values, and adds up the results in four sums.
//
//go:noescape
func roundBytes(to *pair, values *float32, count int, scale float32, sums *[lanes]int32)

// raisePanel packs the panel that starts at counts, and tells whether all its counts come to lie from 0 to 127.
//
//go:noescape
func raisePanel(to *quad, counts *byte, rows, cols int, by int32) (fits bool)

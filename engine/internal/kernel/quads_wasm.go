//go:build go1.27 && goexperiment.simd && !purego

package kernel

// A quad is the pairs of two columns that are four apart, in the room of one: each value is 256·high + low.
// A product with it gives 256·highs + lows, and one with it shifted left by a byte gives 256·lows.
// So a tile loads half as much, and the weights take half as much of the caches.
type quad pair

// quads holds a narrow matrix in the order of [Packed.pairs].
type quads struct {
	values []quad
	// raised is 0 unless [Packed.packDots] filled the values, in its own way.
	raised int32
}

// deepest is how many rows a matrix can have before 256 times a sum might overflow.
const deepest = 1 << 23 / (narrowSteps*Narrow + Narrow)

func (q quads) emptied() quads { return quads{} }

func (p *Packed) packQuads(counts []byte, cols int) bool {
	if hasDots && p.packDots(counts, cols) {
		return true
	}
	if len(counts)/cols > deepest {
		return false
	}
	p.rows, p.cols = len(counts)/cols, cols
	p.quads.values = make([]quad, p.depth()*cols/2)
	for k := range p.depth() {
		for j := 0; j < cols; j += Panel {
			to := (*[Panel / 2]quad)(p.quads.values[(p.at(j)+k*Panel)/2:])
			upper, lower := (*[Panel]byte)(counts[2*k*cols+j:]), (*[Panel]byte)(counts[(2*k+1)*cols+j:])
			for i := range to {
				low := i/4*8 + i%4
				to[i] = quad{int16(upper[low+4])<<8 + int16(int8(upper[low])), int16(lower[low+4])<<8 + int16(int8(lower[low]))}
			}
		}
	}
	return true
}

// mulAdd does the work of [MulAdd], if b is held as quads.
func (q *quads) mulAdd(c, a Matrix, b *Packed) bool {
	if len(q.values) == 0 {
		return false
	}
	var left *leftSide
	dots, depth := q.raised != 0, b.depth()
	if dots {
		left, depth = roundLeftToBytes(a, b), b.rows/4
	} else {
		left = roundLeft(a, b)
	}
	defer leftSides.Put(left)
	// Tiles run unchecked.
	_ = c.Row(c.Rows - 1)
	rowStep := len(left.pairs) / a.Rows
	t := tile{cStep: 4 * c.Stride, aStep: 4 * rowStep, pairs: depth}
	for j := 0; j < b.cols; j += Panel {
		t.b = (*pair)(&q.values[j*b.rows/4])
		for i := 0; i < c.Rows; i += 2 {
			t.c, t.a, t.scales = &c.Data[i*c.Stride+j], &left.pairs[i*rowStep], &left.scales[i]
			switch two := i+1 < c.Rows; {
			case dots && two:
				twoDotRows(&t)
			case dots:
				oneDotRow(&t)
			case two:
				twoQuadRows(&t)
			default:
				oneQuadRow(&t)
			}
		}
	}
	return true
}

//go:noescape
func twoQuadRows(t *tile)

//go:noescape
func oneQuadRow(t *tile)

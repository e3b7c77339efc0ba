package kernel

// A product runs in blocks, so that a panel's part stays in the first cache and the left side's in the second.
const (
	blockDepth = 256
	blockRows  = 240
)

// A tile is a few rows of one panel of a product: c += a·b. Assembly reads its fields; steps count bytes.
type tile struct {
	c, a, b                  *float32
	cStep, aStep, aDepthStep int
	depth                    int
}

// MulAdd adds a·b to c.
func MulAdd(c, a Matrix, b *Packed) {
	multiply(c, a.Data, a.Rows, a.Cols, a.Stride, 1, b)
}

// MulAddTransposed adds aᵀ·b to c.
func MulAddTransposed(c, a Matrix, b *Packed) {
	multiply(c, a.Data, a.Cols, a.Rows, 1, a.Stride, b)
}

func multiply(c Matrix, a []float32, rows, depth, rowStep, depthStep int, b *Packed) {
	if c.Rows != rows || depth != b.rows || c.Cols != b.cols {
		panic("kernel: shapes do not match")
	}
	if rows == 0 || depth == 0 {
		return
	}
	// Tiles run unchecked, so check the last value of each side here.
	_, _ = c.Row(rows-1), a[(rows-1)*rowStep+(depth-1)*depthStep]

	const size = 4
	t := tile{cStep: size * c.Stride, aStep: size * rowStep, aDepthStep: size * depthStep}
	for k := 0; k < depth; k += blockDepth {
		t.depth = min(blockDepth, depth-k)
		for first := 0; first < rows; first += blockRows {
			last := min(rows, first+blockRows)
			for j := 0; j < b.cols; j += Panel {
				t.b = &b.data[j*depth+k*Panel]
				for i := first; i < last; {
					t.c, t.a = &c.Data[i*c.Stride+j], &a[i*rowStep+k*depthStep]
					i += t.run(last - i)
				}
			}
		}
	}
}

package kernel

import (
	"math"
	"unsafe"
)

// A tile is a few rows of one panel of a product: c += scales·a·b. Assembly reads its fields; steps count bytes.
type tile struct {
	c, scales               *float32
	a, b                    *pair
	cStep, aStep, aPairStep int
	pairs                   int
}

// runScalar does one row of the tile.
func (t *tile) runScalar() int {
	step := t.aPairStep / 4
	a, b := unsafe.Slice(t.a, (t.pairs-1)*step+1), unsafe.Slice(t.b, t.pairs*Panel)
	for j := 0; j < Panel; j += 4 {
		var s0, s1, s2, s3 int32
		for k := range t.pairs {
			x, y, w := int32(a[k*step][0]), int32(a[k*step][1]), (*[4]pair)(b[k*Panel+j:])
			s0, s1 = s0+x*int32(w[0][0])+y*int32(w[0][1]), s1+x*int32(w[1][0])+y*int32(w[1][1])
			s2, s3 = s2+x*int32(w[2][0])+y*int32(w[2][1]), s3+x*int32(w[3][0])+y*int32(w[3][1])
		}
		for i, sum := range [4]int32{s0, s1, s2, s3} {
			unsafe.Slice(t.c, Panel)[j+i] += float32(*t.scales * float32(sum))
		}
	}
	return 1
}

func rounded(x float32) int16 { return int16(math.RoundToEven(float64(x))) }

// roundRowScalar pairs each value of scale·row with the next.
func roundRowScalar(to []pair, row []float32, scale float32) {
	for k := range len(row) / 2 {
		to[k] = pair{rounded(scale * row[2*k]), rounded(scale * row[2*k+1])}
	}
}

// roundRowsScalar pairs each value of scale·upper with the one below it, in panels that start panelStep apart.
func roundRowsScalar(to []pair, panelStep int, upper, lower []float32, scale float32) {
	for j := range upper {
		to[j/Panel*panelStep+j%Panel] = pair{rounded(scale * upper[j]), rounded(scale * lower[j])}
	}
}

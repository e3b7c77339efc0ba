package kernel

import "unsafe"

// runScalar does one row of the tile.
func (t *tile) runScalar() int {
	step := t.aDepthStep / 4
	a := unsafe.Slice(t.a, (t.depth-1)*step+1)
	b := unsafe.Slice(t.b, t.depth*Panel)
	for j := 0; j < Panel; j += 8 {
		c := (*[8]float32)(unsafe.Slice(t.c, Panel)[j:])
		c0, c1, c2, c3, c4, c5, c6, c7 := c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7]
		for k := range t.depth {
			x, w := a[k*step], (*[8]float32)(b[k*Panel+j:])
			c0, c1, c2, c3 = c0+x*w[0], c1+x*w[1], c2+x*w[2], c3+x*w[3]
			c4, c5, c6, c7 = c4+x*w[4], c5+x*w[5], c6+x*w[6], c7+x*w[7]
		}
		*c = [8]float32{c0, c1, c2, c3, c4, c5, c6, c7}
	}
	return 1
}

//go:build go1.27 && goexperiment.simd && !purego

package kernel

// run does two of the rows left, or one, and returns how many. Only training, which no page does, transposes a.
func (t *tile) run(left int) int {
	switch {
	case t.aPairStep != 4 || t.pairs%4 != 0:
		return t.runScalar()
	case left >= 2:
		twoRows(t)
		return 2
	}
	oneRow(t)
	return 1
}

func roundRow(to []pair, row []float32, scale float32) {
	roundWasm(&to[:len(row)/2][0], &row[0], len(row), scale)
}

var roundRows = roundRowsScalar

// The loops are in assembly because the compiler sends each of its jumps through one table,
// and browsers then keep no sums in registers.

//go:noescape
func twoRows(t *tile)

//go:noescape
func oneRow(t *tile)

//go:noescape
func roundWasm(to *pair, values *float32, count int, scale float32)

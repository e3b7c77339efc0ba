//go:build go1.27 && goexperiment.simd && !purego

package kernel

// The operations that every word needs are in assembly, for the reason that the tiles are.

func panels(x []float32) int { return len(x) &^ (Panel - 1) }

func addScaledWide(y, x []float32, scale float32) int {
	n := whole(y)
	if n > 0 {
		addScaledWasm(&y[0], &x[:n][0], n, scale)
	}
	return n
}

func dotWide(x, y []float32) (float32, int) {
	n := panels(x)
	if n == 0 {
		return 0, 0
	}
	var sums [lanes]float32
	dotWasm(&x[0], &y[:n][0], n, &sums)
	return sums[0] + sums[1] + sums[2] + sums[3], n
}

func peakWide(x []float32) (float32, int) {
	n := panels(x)
	if n == 0 {
		return 0, 0
	}
	var tops [lanes]float32
	peakWasm(&x[0], n, &tops)
	return highestOf(&tops), n
}

var tanhTerms = [...]float32{0.5, tanhLimit, -tanhLimit, tanhTop0, tanhTop1, tanhTop2, tanhBottom1, tanhBottom2, tanhBottom3}

func cellWide(gates, oldCell, cell, squashed, hidden []float32) int {
	if len(cell) != whole(cell) {
		return 0
	}
	cellWasm(&gates[0], &oldCell[0], &cell[0], &squashed[0], &hidden[0], &tanhTerms[0], len(cell))
	return len(cell)
}

//go:noescape
func addScaledWasm(y, x *float32, count int, scale float32)

//go:noescape
func dotWasm(x, y *float32, count int, sums *[lanes]float32)

//go:noescape
func peakWasm(x *float32, count int, tops *[lanes]float32)

//go:noescape
func cellWasm(gates, oldCell, cell, squashed, hidden, terms *float32, count int)

//go:build go1.27 && goexperiment.simd && (amd64 || arm64) && !purego

package kernel

// WebAssembly has these in assembly.

func addScaledWide(y, x []float32, scale float32) int {
	n := whole(y)
	if n == 0 {
		return 0
	}
	s := spread(scale)
	for i := 0; i < n; i += lanes {
		store(y, i, load(x, i).MulAdd(s, load(y, i)))
	}
	return done(n)
}

func dotWide(x, y []float32) (float32, int) {
	n := whole(x)
	if n == 0 {
		return 0, 0
	}
	// Two sums, so that an addition need not wait for the last.
	even, odd, i := spread(0), spread(0), 0
	for ; i+2*lanes <= n; i += 2 * lanes {
		even, odd = even.Add(load(x, i).Mul(load(y, i))), odd.Add(load(x, i+lanes).Mul(load(y, i+lanes)))
	}
	return total(even.Add(odd)), i
}

func peakWide(x []float32) (float32, int) {
	n := whole(x)
	if n == 0 {
		return 0, 0
	}
	tops := spread(0)
	for i := 0; i < n; i += lanes {
		tops = tops.Max(load(x, i).Abs())
	}
	return highest(tops), n
}

func cellWide(gates, oldCell, cell, squashed, hidden []float32) int {
	n, width := whole(cell), len(cell)
	if n != width {
		return 0
	}
	squash(gates[:3*n], gates, 0.5, 0.5)
	squash(gates[3*n:], gates[3*n:], 1, 0)
	for k := 0; k < n; k += lanes {
		store(cell, k, load(gates, k).Mul(load(gates, 3*n+k)))
		store(squashed, k, load(gates, n+k).Mul(load(oldCell, k)))
	}
	addScaledWide(cell, squashed, 1)
	squash(squashed, cell, 1, 0)
	for k := 0; k < n; k += lanes {
		store(hidden, k, load(gates, 2*n+k).Mul(load(squashed, k)))
	}
	return done(n)
}

// squash sets y to scale·tanh(scale·x) + shift.
func squash(y, x []float32, scale, shift float32) {
	by, plus, high, low := spread(scale), spread(shift), spread(tanhLimit), spread(-tanhLimit)
	t0, t1, t2 := spread(tanhTop0), spread(tanhTop1), spread(tanhTop2)
	b1, b2, b3 := spread(tanhBottom1), spread(tanhBottom2), spread(tanhBottom3)
	for i := 0; i < len(y); i += lanes {
		v := load(x, i).Mul(by).Min(high).Max(low)
		s := v.Mul(v)
		top, bottom := s.Add(t2).Mul(s).Add(t1).Mul(s).Add(t0), s.Mul(b3).Add(b2).Mul(s).Add(b1).Mul(s).Add(t0)
		store(y, i, v.Mul(top).Div(bottom).Mul(by).Add(plus))
	}
	done(0)
}

//go:build go1.27 && goexperiment.simd && (amd64 || arm64 || wasm) && !purego

package kernel

// Each function here returns how many values it has done.

func addProductWide(z, x, y []float32) int {
	n := whole(z)
	if n == 0 {
		return 0
	}
	for i := 0; i < n; i += lanes {
		store(z, i, load(x, i).MulAdd(load(y, i), load(z, i)))
	}
	return done(n)
}

func rectifyWide(z, x, y, bias []float32, scale float32) int {
	n := whole(z)
	if n == 0 {
		return 0
	}
	s, zero := spread(scale), spread(0)
	for i := 0; i < n; i += lanes {
		v := load(x, i).Add(load(y, i)).MulAdd(s, load(bias, i))
		store(z, i, v.Masked(v.Greater(zero)))
	}
	return done(n)
}

func keepActiveWide(gradient, output []float32) int {
	n := whole(gradient)
	if n == 0 {
		return 0
	}
	zero := spread(0)
	for i := 0; i < n; i += lanes {
		store(gradient, i, load(gradient, i).Masked(load(output, i).Greater(zero)))
	}
	return done(n)
}

// expWide sets x to e^(x-top) and returns the sum. It takes the series of a 32nd of the power, and squares it five times.
func expWide(x []float32, top float32) (float32, int) {
	n := whole(x)
	if n == 0 {
		return 0, 0
	}
	shift, floor, part, sum := spread(top), spread(expFloor), spread(-1.0/32), spread(0)
	one, half, sixth, last := spread(1), spread(1.0/2), spread(1.0/6), spread(1.0/24)
	for i := 0; i < n; i += lanes {
		v := load(x, i).Sub(shift).Max(floor).Mul(part)
		v = v.MulAdd(last, sixth).MulAdd(v, half).MulAdd(v, one).MulAdd(v, one)
		v = v.Mul(v)
		v = v.Mul(v)
		v = v.Mul(v)
		v = v.Mul(v)
		v = one.Div(v.Mul(v))
		store(x, i, v)
		sum = sum.Add(v)
	}
	return total(sum), n
}

func scaleWide(x []float32, scale float32) int {
	n := whole(x)
	if n == 0 {
		return 0
	}
	s := spread(scale)
	for i := 0; i < n; i += lanes {
		store(x, i, load(x, i).Mul(s))
	}
	return done(n)
}

func greatestWide(x []float32) (float32, int) {
	n := whole(x)
	if n == 0 {
		return x[0], 0
	}
	tops := load(x, 0)
	for i := lanes; i < n; i += lanes {
		tops = tops.Max(load(x, i))
	}
	return highest(tops), n
}

func highest(v vector) float32 {
	var parts [lanes]float32
	v.StoreArray(&parts)
	done(0)
	return highestOf(&parts)
}

func highestOf(parts *[lanes]float32) float32 {
	top := parts[0]
	for _, part := range parts {
		if part > top {
			top = part
		}
	}
	return top
}

func gateGradientsWide(gates, dCell, dHidden, squashed, oldCell []float32) int {
	n, width := whole(dCell), len(dCell)
	if n == 0 {
		return 0
	}
	one := spread(1)
	for k := 0; k < n; k += lanes {
		i, f, o, g := load(gates, k), load(gates, width+k), load(gates, 2*width+k), load(gates, 3*width+k)
		s, dOutput := load(squashed, k), load(dHidden, k).Mul(o)
		dc := dOutput.MulAdd(one.Sub(s.Mul(s)), load(dCell, k))
		dInput, dOld := dc.Mul(i), dc.Mul(f)
		store(gates, k, dInput.Mul(g).Mul(one.Sub(i)))
		store(gates, width+k, dOld.Mul(load(oldCell, k)).Mul(one.Sub(f)))
		store(gates, 2*width+k, dOutput.Mul(s).Mul(one.Sub(o)))
		store(gates, 3*width+k, dInput.Mul(one.Sub(g.Mul(g))))
		store(dCell, k, dOld)
	}
	return done(n)
}

func (a Adam) stepWide(weights, gradient, mean, square []float32) int {
	n := whole(weights)
	if n == 0 {
		return 0
	}
	rate, clip, keep, epsilon := spread(a.Rate), spread(a.Clip), spread(a.Keep), spread(adamEpsilon)
	beta1, rest1, beta2, rest2 := spread(a.Beta1), spread(1-a.Beta1), spread(a.Beta2), spread(1-a.Beta2)
	for i := 0; i < n; i += lanes {
		g := load(gradient, i).Mul(clip)
		m, v := load(mean, i).MulAdd(beta1, g.Mul(rest1)), load(square, i).MulAdd(beta2, g.Mul(g).Mul(rest2))
		store(mean, i, m)
		store(square, i, v)
		store(weights, i, load(weights, i).Mul(keep).Sub(m.Mul(rate).Div(v.Sqrt().Add(epsilon))))
	}
	return done(n)
}

func store(x []float32, i int, v vector) { v.StoreArray((*[lanes]float32)(x[i:])) }

func total(v vector) (sum float32) {
	var parts [lanes]float32
	v.StoreArray(&parts)
	done(0)
	for _, part := range parts {
		sum += part
	}
	return sum
}

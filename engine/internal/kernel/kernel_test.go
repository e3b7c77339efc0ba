package kernel

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func noise(random *rand.Rand, n int) []float32 {
	x := make([]float32, n)
	for i := range x {
		x[i] = float32(random.NormFloat64())
	}
	return x
}

func near(t *testing.T, name string, got float32, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(float64(got)-want) <= tolerance) {
		t.Fatalf("%s = %v, want %v", name, got, want)
	}
}

func transpose(m Matrix) (t Matrix) {
	t.Reset(m.Cols, m.Rows)
	for i := range m.Rows {
		for j, v := range m.Row(i) {
			t.Row(j)[i] = v
		}
	}
	return t
}

func checkProduct(t *testing.T, name string, got, before, a, b Matrix) {
	t.Helper()
	for at, v := range before.Data {
		want := float64(v)
		for k, x := range a.Row(at / b.Cols) {
			want += float64(x) * float64(b.Row(k)[at%b.Cols])
		}
		near(t, fmt.Sprintf("%s, %d by %d by %d", name, a.Rows, a.Cols, b.Cols), got.Data[at], want, 1e-4*float64(a.Cols)+1e-3*math.Abs(want))
	}
}

func TestProductsMatchTheDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, shape := range [][3]int{{0, 32, 32}, {1, 32, 32}, {2, 64, 64}, {3, 32, 32}, {15, 448, 96}, {253, 32, 32}} {
		rows, depth, cols := shape[0], shape[1], shape[2]
		a, b, before := View(noise(random, rows*depth), depth), View(noise(random, depth*cols), cols), View(noise(random, rows*cols), cols)
		check := func(name string, packed *Packed) {
			c := View(slices.Clone(before.Data), cols)
			MulAdd(c, a, packed)
			checkProduct(t, name, c, before, a, b)
		}
		var packed Packed
		packed.Pack(b)
		check("Pack", &packed)
		packed.PackTransposed(transpose(b))
		check("PackTransposed", &packed)
	}
}

func TestTransposedProductsMatchTheDefinition(t *testing.T) {
	const rows, cols = 64, 96
	random := rand.New(rand.NewPCG(9, 10))
	for _, depth := range []int{1, 2, 7, 300} {
		a, b, before := View(noise(random, rows*depth), depth), View(noise(random, depth*cols), cols), View(noise(random, rows*cols), cols)
		c := View(slices.Clone(before.Data), cols)
		var left, right Packed
		left.Pack(transpose(a))
		right.Pack(b)
		MulAddTransposed(c, &left, &right)
		checkProduct(t, "MulAddTransposed", c, before, a, b)
	}
}

// A sum is greatest when both sides are alike, and a value when it stands alone.
func TestProductsDoNotOverflow(t *testing.T) {
	const depth = 2048
	for _, row := range [][]float32{slices.Repeat([]float32{-1}, depth), append(make([]float32, depth-1), 1e6), make([]float32, depth)} {
		a := View(slices.Repeat(row, Panel), depth)
		var packed Packed
		var c, zeros Matrix
		packed.PackTransposed(a)
		c.Reset(Panel, Panel)
		zeros.Reset(Panel, Panel)
		MulAdd(c, a, &packed)
		checkProduct(t, "MulAdd", c, zeros, a, transpose(a))
	}
}

func TestEveryTileGivesTheScalarSums(t *testing.T) {
	const rows, pairs = 8, 36
	random := rand.New(rand.NewPCG(11, 12))
	a, b, scales := make([]pair, rows*pairs), make([]pair, pairs*Panel), noise(random, rows)
	roundRowScalar(a, noise(random, 2*len(a)), 1000)
	roundRowScalar(b, noise(random, 2*len(b)), 1000)
	for left := 1; left <= rows; left++ {
		got, want := make([]float32, rows*Panel), make([]float32, rows*Panel)
		at := func(c []float32, i int) *tile {
			return &tile{c: &c[i*Panel], scales: &scales[i], a: &a[i*pairs], b: &b[0], cStep: 4 * Panel, aStep: 4 * pairs, aPairStep: 4, pairs: pairs}
		}
		for i := range at(got, 0).run(left) {
			at(want, i).runScalar()
		}
		if !slices.Equal(got, want) || got[0] == 0 {
			t.Errorf("with %d rows left: got %v, want %v", left, got, want)
		}
	}
}

// The length leaves a tail, so that both the wide and the scalar loop run.
func TestVectorOperationsMatchTheirDefinitions(t *testing.T) {
	const n = 67
	random := rand.New(rand.NewPCG(3, 4))
	x, y, start := noise(random, n), noise(random, n), noise(random, n)
	x[0], x[1], x[n-2], x[n-1] = 9, -40, 9, -40
	var dot, exps float64
	for i := range x {
		dot += float64(x[i] * y[i])
		exps += math.Exp(float64(x[i]))
	}
	near(t, "Dot", Dot(x, y), dot, 1e-3)
	near(t, "Peak", Peak(x[:n-2]), 40, 0)
	near(t, "Peak", Peak(x[2:]), 40, 0)
	near(t, "Greatest", Greatest(x[1:n-2]), float64(slices.Max(x[1:n-2])), 0)
	adam := Adam{Rate: 0.1, Beta1: 0.9, Beta2: 0.99, Clip: 1, Keep: 0.5}
	for _, test := range []struct {
		name string
		run  func(z []float32)
		want func(z, x, y float64) float64
	}{
		{"AddScaled", func(z []float32) { AddScaled(z, x, 3) }, func(z, x, _ float64) float64 { return z + 3*x }},
		{"AddProduct", func(z []float32) { AddProduct(z, x, y) }, func(z, x, y float64) float64 { return z + x*y }},
		{"Rectify", func(z []float32) { Rectify(z, x, y, start, 2) }, func(z, x, y float64) float64 { return max(0, 2*(x+y)+z) }},
		{"KeepActive", func(z []float32) { KeepActive(z, x) }, func(z, x, _ float64) float64 { return z * max(0, math.Copysign(1, x)) }},
		{"Softmax", func(z []float32) { copy(z, x); Softmax(z) }, func(_, x, _ float64) float64 { return math.Exp(x) / exps }},
		{"Adam", func(z []float32) { adam.Step(z, slices.Clone(x), make([]float32, n), make([]float32, n)) },
			func(z, x, _ float64) float64 { return z/2 - math.Copysign(0.1, x) }},
	} {
		z := slices.Clone(start)
		test.run(z)
		for i := range z {
			near(t, fmt.Sprintf("%s[%d]", test.name, i), z[i], test.want(float64(start[i]), float64(x[i]), float64(y[i])), 2e-4)
		}
	}
}

// The weights go from those that allow the longest runs in 16 bits to those that are not narrow.
func TestProductsWithCountsAreExact(t *testing.T) {
	// The greater depths lie on either side of that at which WebAssembly's quads would overflow.
	for _, depth := range []int{96, 1024, 1056} {
		checkProductsWithCounts(t, depth)
	}
}

func checkProductsWithCounts(t *testing.T, depth int) {
	const rows, cols = 15, 64
	random := rand.New(rand.NewPCG(13, 14))
	for _, most := range []int{3, 8, 9, 17, 33, Narrow, Narrow + 1, 127} {
		for _, draw := range []func(int) int{func(n int) int { return n }, func(n int) int { return -n }, func(n int) int { return random.IntN(2*n+1) - n }} {
			counts, values := make([]byte, depth*cols), make([]float32, rows*depth)
			for i := range counts {
				counts[i] = byte(draw(most))
			}
			var packed Packed
			packed.PackCounts(counts, cols, 1)
			for i := range values {
				if values[i] = packed.rowSteps; i%depth > 0 && i > depth {
					values[i] = float32(draw(int(packed.rowSteps)))
				}
			}
			c := View(make([]float32, rows*cols), cols)
			MulAdd(c, View(values, depth), &packed)
			for at, got := range c.Data {
				want := 0
				for k, v := range values[at/cols*depth:][:depth] {
					want += int(v) * int(int8(counts[k*cols+at%cols]))
				}
				near(t, fmt.Sprintf("weights up to %d, sum %d", most, at), got, float64(float32(want)), 0)
			}
		}
	}
}

func TestACellHasTheScalarBits(t *testing.T) {
	const n = 64
	random := rand.New(rand.NewPCG(15, 16))
	gates, old := noise(random, 4*n), noise(random, n)
	Scale(gates, 4)
	after, cell, squashed, hidden := slices.Clone(gates), make([]float32, n), make([]float32, n), make([]float32, n)
	Cell(after, old, cell, squashed, hidden)
	logistic := func(x float32) float64 { return 1 / (1 + math.Exp(-float64(x))) }
	for k := range n {
		one := []float32{gates[k], gates[n+k], gates[2*n+k], gates[3*n+k], 0, 0, 0}
		want := logistic(one[0])*math.Tanh(float64(one[3])) + logistic(one[1])*float64(old[k])
		near(t, "hidden", hidden[k], logistic(one[2])*math.Tanh(want), 4e-4)
		Cell(one[:4], old[k:], one[4:5], one[5:], one[6:])
		if got := []float32{after[k], after[n+k], after[2*n+k], after[3*n+k], cell[k], squashed[k], hidden[k]}; !slices.Equal(got, one) {
			t.Fatalf("unit %d: got %v, but alone %v", k, got, one)
		}
	}
}

func BenchmarkMulAdd(b *testing.B) {
	const depth, cols = 224, 896
	random := rand.New(rand.NewPCG(5, 6))
	var packed Packed
	counts := make([]byte, depth*cols)
	for i, v := range noise(random, len(counts)) {
		counts[i] = byte(rounded(3 * v))
	}
	packed.PackCounts(counts, cols, 1)
	for _, rows := range []int{1, 2, 4, 22, 800} {
		b.Run(fmt.Sprint(rows, " rows"), func(b *testing.B) {
			a, c := View(noise(random, rows*depth), depth), View(noise(random, rows*cols), cols)
			for b.Loop() {
				MulAdd(c, a, &packed)
			}
			b.ReportMetric(2*float64(b.N)*float64(rows*depth*cols)/float64(b.Elapsed()), "GFLOP/s")
		})
	}
}

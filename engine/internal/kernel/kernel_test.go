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

func TestProductsMatchTheDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, shape := range [][3]int{{1, 1, 32}, {2, 7, 64}, {3, 5, 32}, {15, 300, 96}, {253, 9, 32}} {
		rows, depth, cols := shape[0], shape[1], shape[2]
		a, b := View(noise(random, rows*depth), depth), View(noise(random, depth*cols), cols)
		start := noise(random, rows*cols)
		plain, turned := View(slices.Clone(start), cols), View(slices.Clone(start), cols)
		var packed Packed
		packed.Pack(b)
		MulAdd(plain, a, &packed)
		packed.PackTransposed(transpose(b))
		MulAddTransposed(turned, transpose(a), &packed)
		for at, v := range start {
			want := float64(v)
			for k, x := range a.Row(at / cols) {
				want += float64(x) * float64(b.Row(k)[at%cols])
			}
			near(t, fmt.Sprint("MulAdd ", shape), plain.Data[at], want, 1e-3)
			near(t, fmt.Sprint("MulAddTransposed ", shape), turned.Data[at], want, 1e-3)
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
		{"Tanh", func(z []float32) { Tanh(z, x) }, func(_, x, _ float64) float64 { return math.Tanh(x) }},
		{"Sigmoid", func(z []float32) { Sigmoid(z, x) }, func(_, x, _ float64) float64 { return 1 / (1 + math.Exp(-x)) }},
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

func BenchmarkMulAdd(b *testing.B) {
	const depth, cols = 224, 896
	random := rand.New(rand.NewPCG(5, 6))
	var packed Packed
	packed.Pack(View(noise(random, depth*cols), cols))
	for _, rows := range []int{1, 22, 800} {
		b.Run(fmt.Sprint(rows, " rows"), func(b *testing.B) {
			a, c := View(noise(random, rows*depth), depth), View(noise(random, rows*cols), cols)
			for b.Loop() {
				MulAdd(c, a, &packed)
			}
			b.ReportMetric(2*float64(b.N)*float64(rows*depth*cols)/float64(b.Elapsed()), "GFLOP/s")
		})
	}
}

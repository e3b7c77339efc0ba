package kernel

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func counts(random *rand.Rand, size int) []byte {
	values := make([]byte, size)
	for i := range values {
		values[i] = byte(random.Uint32())
	}
	return values
}

func TestRoundedProductsMatchTheDefinition(t *testing.T) {
	const cols, step = 64, 0.01
	random := rand.New(rand.NewPCG(7, 8))
	for _, depth := range []int{32, 448, 1024} {
		for rows := range 10 {
			a, b := View(noise(random, rows*depth), depth), counts(random, depth*cols)
			if rows == 9 {
				// The sums that come nearest to overflowing.
				a.Data, b = slices.Repeat([]float32{-1}, rows*depth), slices.Repeat([]byte{0x80}, depth*cols)
			}
			before := View(noise(random, rows*cols), cols)
			c := View(slices.Clone(before.Data), cols)
			NewRounded(b, cols, step).MulAdd(c, a)
			for at, got := range c.Data {
				want := float64(before.Data[at])
				for k, x := range a.Row(at / cols) {
					want += float64(x) * step * float64(int8(b[k*cols+at%cols]))
				}
				if math.Abs(float64(got)-want) > 0.01+1e-4*math.Abs(want) {
					t.Fatalf("%d rows, depth %d: value %d is %v, want %v", rows, depth, at, got, want)
				}
			}
		}
	}
}

func BenchmarkRounded(b *testing.B) {
	const depth, cols = 224, 896
	random := rand.New(rand.NewPCG(5, 6))
	rounded := NewRounded(counts(random, depth*cols), cols, 0.01)
	for _, rows := range []int{1, 24} {
		b.Run(fmt.Sprint(rows, " rows"), func(b *testing.B) {
			a, c := View(noise(random, rows*depth), depth), View(noise(random, rows*cols), cols)
			for b.Loop() {
				rounded.MulAdd(c, a)
			}
			b.ReportMetric(2*float64(b.N)*float64(rows*depth*cols)/float64(b.Elapsed()), "GFLOP/s")
		})
	}
}

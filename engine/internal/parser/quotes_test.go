package parser

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/internal/seeded"
)

func TestAMarkWeighsTheSameFromEitherSide(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		weight := func() float32 { return rapid.Float32Range(0.01, 100).Draw(t, "weight") }
		mark, start, rest := quoteMark{0, weight(), weight(), weight()}, quoting{weight(), weight()}, quoting{weight(), weight()}
		product := func(a, b quoting) float64 { return float64(a.outside*b.outside + a.inside*b.inside) }
		if forward, backward := product(mark.after(start), rest), product(start, mark.before(rest)); math.Abs(forward/backward-1) > 1e-5 {
			t.Errorf("%v forward, but %v backward", forward, backward)
		}
	})
}

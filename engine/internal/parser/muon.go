package parser

import (
	"math"

	"github.com/lacuna/lacuna/engine/internal/kernel"
)

// A muon updates the encoder's matrices by Jordan's Muon: momentum, made orthogonal so that the rare directions
// are learned as fast as the common ones. It holds the working memory.
type muon struct {
	x, next, gram, factor kernel.Matrix
	packed                kernel.Packed
}

// step takes the place of Adam's, at the same size. Bands of at most this many rows are made orthogonal apart,
// which costs far less than the whole.
func (m *muon) step(t *tensor, mean []float32, band int, rate, clip, keep float32) {
	const momentum, size = 0.95, 0.2
	kernel.Scale(mean, momentum)
	kernel.AddScaled(mean, t.gradient.Data, clip)
	kernel.Scale(t.Data, keep)
	for first := 0; first < t.Rows; first += band {
		m.x.Reset(min(band, t.Rows-first), t.Cols)
		kernel.AddScaled(m.x.Data, t.gradient.Data[first*t.Cols:], clip)
		kernel.AddScaled(m.x.Data, mean[first*t.Cols:], momentum)
		m.orthogonalise()
		kernel.AddScaled(t.Data[first*t.Cols:][:len(m.x.Data)], m.x.Data, -rate*size*float32(math.Sqrt(float64(t.Cols))))
	}
	clear(t.gradient.Data)
}

// orthogonalise brings the singular values of x near one, by a quintic Newton-Schulz iteration.
func (m *muon) orthogonalise() {
	const rounds, linear, cubic, quintic = 5, 3.4445, -4.7750, 2.0315
	kernel.Scale(m.x.Data, float32(1/math.Sqrt(float64(kernel.Dot(m.x.Data, m.x.Data))+1e-20)))
	for range rounds {
		m.packed.PackTransposed(m.x)
		m.multiply(&m.gram, m.x, m.x.Rows)
		m.packed.Pack(m.gram)
		m.multiply(&m.factor, m.gram, m.x.Rows)
		kernel.Scale(m.factor.Data, quintic)
		kernel.AddScaled(m.factor.Data, m.gram.Data, cubic)
		for i := range m.factor.Rows {
			m.factor.Row(i)[i] += linear
		}
		m.packed.Pack(m.x)
		m.multiply(&m.next, m.factor, m.x.Cols)
		m.x, m.next = m.next, m.x
	}
}

func (m *muon) multiply(product *kernel.Matrix, left kernel.Matrix, cols int) {
	product.Reset(left.Rows, cols)
	kernel.MulAdd(*product, left, &m.packed)
}

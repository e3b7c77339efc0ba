package parser

import (
	"math"
	"slices"

	"github.com/lacuna/lacuna/engine/internal/kernel"
)

// A memo remembers what a layer, whose weights do not change, made of recent rows. The first layer sees each word alone,
// and most words of a text are repeats. A product rounds each row by itself, so the result is the same to the bit.
type memo struct {
	// A row's place in inputs and outputs follows from its values. One that is not used yet has no memory.
	inputs, outputs [memoPlaces][]float32
	// missed lists the rows that were not remembered, which fresh holds, and made their outputs.
	missed      []int
	fresh, made kernel.Matrix
}

const memoPlaces = 512

func placeOf(row []float32) uint32 {
	var hash uint32
	for i := 0; i < len(row); i += 8 {
		hash = (hash + math.Float32bits(row[i])) * 0x9e3779b1
		hash ^= hash >> 15
	}
	return hash % memoPlaces
}

// apply is [linear.apply].
func (m *memo) apply(layer *linear, y *kernel.Matrix, x kernel.Matrix) {
	y.Resize(x.Rows, layer.bias.Cols)
	m.missed = m.missed[:0]
	for i := range x.Rows {
		if place := placeOf(x.Row(i)); slices.Equal(m.inputs[place], x.Row(i)) {
			copy(y.Row(i), m.outputs[place])
		} else {
			m.missed = append(m.missed, i)
		}
	}
	m.fresh.Resize(len(m.missed), x.Cols)
	for k, i := range m.missed {
		copy(m.fresh.Row(k), x.Row(i))
	}
	layer.apply(&m.made, m.fresh)
	for k, i := range m.missed {
		place := placeOf(x.Row(i))
		m.inputs[place], m.outputs[place] = append(m.inputs[place][:0], x.Row(i)...), append(m.outputs[place][:0], m.made.Row(k)...)
		copy(y.Row(i), m.made.Row(k))
	}
}

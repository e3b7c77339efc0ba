package parser

import (
	"math/rand/v2"
	"slices"

	"github.com/lacuna/lacuna/engine/internal/kernel"
)

// States returns the encoder's output: a row for each word, with one before the first and one after the last.
// With a source of chance, it reads under the dropout of [Model.Guess].
func (m *Model) States(s Sentence, random *rand.Rand) kernel.Matrix {
	rates := guessing
	if random == nil {
		rates = Dropout{}
	}
	p := m.encoded(s, rates, random)
	defer m.passes.Put(p)
	return p.states()
}

// States returns those from which the chart was made.
func (c *Chart) States() kernel.Matrix { return c.states }

func (p *pass) states() kernel.Matrix {
	top := p.levels[p.net.Layers].values
	return kernel.View(slices.Clone(top.Data), top.Cols)
}

// Signature tells a loaded model's weights from those of any other.
func (m *Model) Signature() int32 { return m.signature }

package parser

import (
	"math"
	"math/rand/v2"
	"sync"

	"github.com/lacuna/lacuna/engine/internal/kernel"
	"github.com/lacuna/lacuna/engine/syntax"
)

// Dropout holds the rates at which training hides parts of the network's input and state.
type Dropout struct {
	Input, Layer, State float32
	// Word hides the feature that names a word, and Vector its frozen vector.
	Word, Vector float32
}

// A pass is one run of the network over a batch. It keeps its memory for the next.
type pass struct {
	net   *network
	batch batch
	// levels[0] is the input and levels[i] the output of layer i.
	levels []level
	traces [][2]lstmTrace
	// tags and posts are the outputs of the layers of those names.
	tags, posts kernel.Matrix
	// starts and ends have a row for each fencepost of the sentence in focus.
	starts, ends kernel.Matrix
	// startNorms and endNorms are the squared lengths of those rows.
	startNorms, endNorms []float32
	// parallel is set in training, whose batches are large enough to be worth a second core.
	parallel bool
}

type level struct {
	values, dropped kernel.Matrix
	dropout         dropout
}

func newPass(net *network) *pass {
	return &pass{net: net, levels: make([]level, net.Layers+1), traces: make([][2]lstmTrace, net.Layers)}
}

// both does two halves of a job. Neither writes what the other reads, so the result does not depend on timing.
func (p *pass) both(half func(int)) {
	if !p.parallel {
		half(0)
		half(1)
		return
	}
	var other sync.WaitGroup
	other.Go(func() { half(1) })
	half(0)
	other.Wait()
}

// encode runs the LSTM and the heads that work word by word. Each layer after the first adds to the one below.
func (p *pass) encode(rates Dropout, random *rand.Rand) {
	n, b := p.net, &p.batch
	p.embed()
	p.levels[0].drop(b, rates.Input, random)
	for i := range n.layers {
		in, out := &p.levels[i], &p.levels[i+1]
		out.values.Reset(b.size(), 2*n.Hidden)
		if i > 0 {
			copy(out.values.Data, in.values.Data)
		}
		for d := range n.layers[i] {
			p.traces[i][d].dropout.draw(b, n.Hidden, rates.State, random)
		}
		p.both(func(d int) {
			trace := &p.traces[i][d]
			n.layers[i][d].run(trace, in.dropped, b)
			for row := range b.size() {
				kernel.AddScaled(out.values.Row(row)[d*n.Hidden:][:n.Hidden], trace.hidden.Row(row), 1)
			}
		})
		out.drop(b, rates.Layer, random)
	}
	n.tags.apply(&p.tags, p.levels[n.Layers].dropped)
	n.posts.apply(&p.posts, p.levels[n.Layers].dropped)
}

func (p *pass) embed() {
	input, features := &p.levels[0].values, p.net.features
	input.Reset(p.batch.size(), p.net.Input)
	for s, sentence := range p.batch.sentences {
		for at, w := range sentence {
			row := input.Row(p.batch.row(s, at))
			for k, steps := range w.vector {
				row[k] = vectorStep * float32(int8(steps))
			}
			for _, feature := range w.features {
				kernel.AddScaled(row[len(row)-features.Cols:], features.Row(int(feature)), 1)
			}
		}
	}
}

func (l *level) drop(b *batch, rate float32, random *rand.Rand) {
	l.dropout.draw(b, l.values.Cols, rate, random)
	l.dropped.Reset(l.values.Rows, l.values.Cols)
	l.dropout.addAll(l.dropped, l.values, b)
}

// focus builds the fenceposts of one sentence. Fencepost i lies between its framed words i and i+1.
func (p *pass) focus(sentence int) {
	count := len(p.batch.sentences[sentence]) - 1
	p.starts.Reset(count, p.net.Span)
	p.ends.Reset(count, p.net.Span)
	p.startNorms, p.endNorms = p.startNorms[:0], p.endNorms[:0]
	for i := range count {
		start, end := p.starts.Row(i), p.ends.Row(i)
		startLeft, endLeft, _, _ := quarters(p.posts.Row(p.batch.row(sentence, i)))
		_, _, startRight, endRight := quarters(p.posts.Row(p.batch.row(sentence, i+1)))
		copy(start, startLeft)
		copy(end, endLeft)
		kernel.AddScaled(start, startRight, 1)
		kernel.AddScaled(end, endRight, 1)
		p.startNorms, p.endNorms = append(p.startNorms, kernel.Dot(start, start)), append(p.endNorms, kernel.Dot(end, end))
	}
}

// span sets hidden to ReLU(RMSNorm(start + end) + bias), and returns the norm's factor.
func (p *pass) span(hidden []float32, s syntax.Span) float32 {
	start, end := p.starts.Row(s.Start), p.ends.Row(s.End)
	square := p.startNorms[s.Start] + p.endNorms[s.End] + 2*kernel.Dot(start, end)
	scale := float32(1 / math.Sqrt(float64(max(square, 0))/float64(len(hidden))+1e-4))
	kernel.Rectify(hidden, start, end, p.net.spanBias.Data, scale)
	return scale
}

// variantOdds appends the probability of each variant, given a span's hidden vector.
func (n *network) variantOdds(odds, hidden []float32, variants []int) []float32 {
	for _, variant := range variants {
		odds = append(odds, kernel.Dot(hidden, n.variants.Row(variant)))
	}
	kernel.Softmax(odds)
	return odds
}

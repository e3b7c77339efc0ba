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
	// Rare takes the place of Vector for a word that has no such feature, and so is most like an unknown one.
	Rare float32
}

// A pass is one run of the network over a batch. It keeps its memory for the next.
type pass struct {
	net   *network
	batch batch
	// levels[0] is the input and levels[i] the output of layer i.
	levels []level
	traces [][2]lstmTrace
	// tags, seams, posts and sieve are the outputs of the layers of those names.
	tags, seams  kernel.Matrix
	posts, sieve posts
	// startNorms and endNorms are the squared lengths of the posts in focus.
	startNorms, endNorms []float32
	// spans are those of that sentence that passed the sieve.
	spans          []sifted
	hidden, scores kernel.Matrix
	scales, odds   []float32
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
	top := p.levels[n.Layers].dropped
	n.tags.apply(&p.tags, top)
	n.posts.apply(&p.posts.shares, top)
	if n.sieve != nil {
		n.sieve.apply(&p.sieve.shares, top)
	}
	if n.seams != nil {
		n.seams.apply(&p.seams, top)
	}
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
	if rate == 0 {
		l.dropped.Resize(l.values.Rows, l.values.Cols)
		copy(l.dropped.Data, l.values.Data)
		return
	}
	l.dropped.Reset(l.values.Rows, l.values.Cols)
	l.dropout.addAll(l.dropped, l.values, b)
}

// focus builds the fenceposts of one sentence.
func (p *pass) focus(sentence int) {
	p.posts.focus(&p.batch, sentence)
	if p.net.sieve != nil {
		p.sieve.focus(&p.batch, sentence)
	}
	p.startNorms, p.endNorms = p.startNorms[:0], p.endNorms[:0]
	for i := range p.posts.starts.Rows {
		start, end := p.posts.starts.Row(i), p.posts.ends.Row(i)
		p.startNorms, p.endNorms = append(p.startNorms, kernel.Dot(start, start)), append(p.endNorms, kernel.Dot(end, end))
	}
}

// A sifted span has passed the sieve, with these log odds.
type sifted struct {
	syntax.Span
	odds float32
}

// label sets a row of hidden and of scores for each span, and of scales to the factor of its norm.
func (p *pass) label(spans []sifted) {
	p.hidden.Resize(len(spans), p.net.Span)
	p.scales = p.scales[:0]
	for row, span := range spans {
		p.scales = append(p.scales, p.span(p.hidden.Row(row), span.Span))
	}
	p.net.labels.apply(&p.scores, p.hidden)
	for row, span := range spans {
		p.scores.Row(row)[noPhrase] -= sieveVote * span.odds
	}
}

// span sets hidden to ReLU(RMSNorm(start + end) + bias), and returns the norm's factor.
func (p *pass) span(hidden []float32, s syntax.Span) float32 {
	start, end := p.posts.starts.Row(s.Start), p.posts.ends.Row(s.End)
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

package parser

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/lacuna/lacuna/engine/internal/kernel"
	"github.com/lacuna/lacuna/engine/syntax"
)

// A learner is a pass that also computes gradients.
type learner struct {
	*pass
	labels *labelSet
	// grid, if not 0, rounds the large matrices as [tensor.quantise] does. The gradient passes straight through.
	grid float32

	// rights has each span's chance of being a phrase.
	rights []float32

	dHidden, dLevel, dDropped kernel.Matrix
	dSeams                    kernel.Matrix
	dPosts, dSieve            posts
	// dStates and scratch have a part for each direction of a layer.
	dStates [2]kernel.Matrix
	scratch [2]lstmScratch
}

func newLearner(net *network, labels *labelSet) *learner {
	for _, t := range net.tensors {
		t.gradient.Reset(t.Rows, t.Cols)
	}
	l := &learner{pass: newPass(net), labels: labels}
	l.parallel = true
	return l
}

// learn adds the gradient of the examples' loss to the network's, and returns that loss:
// that of every tag and seam, of the sieve on every span, of the label of each that passes and of every phrase's function tags.
func (l *learner) learn(examples []example, rates Dropout, random *rand.Rand) (loss float64) {
	n, b := l.net, &l.batch
	l.both(func(half int) {
		for i, layer := range n.linears {
			// Each direction of a layer has two in a row.
			if i/2%2 == half {
				l.pack(layer, &l.scratch[half])
			}
		}
	})
	slices.SortStableFunc(examples, func(x, y example) int { return cmp.Compare(len(y.words), len(x.words)) })
	sentences := make([][]word, len(examples))
	for s, e := range examples {
		sentences[s] = e.words
	}
	b.arrange(sentences...)
	l.encode(rates, random)

	l.dPosts.shares.Reset(b.size(), 4*n.Span)
	l.dSieve.shares.Reset(b.size(), 4*n.Sieve)
	l.dSeams.Reset(b.size(), n.Span)
	for s, e := range examples {
		own := l.learnSpans(s, e) + l.learnTags(s, e)
		if loss += own; e.lesson != nil {
			e.lesson.record(own / float64(len(e.words)))
		}
	}
	l.learnEncoder()
	return loss
}

func (l *learner) learnTags(sentence int, e example) (loss float64) {
	// A word has one tag, against a seam and several spans.
	const weight = 2
	clear(l.tags.Row(l.batch.row(sentence, 0)))
	clear(l.tags.Row(l.batch.row(sentence, len(e.tags)+1)))
	for i, tag := range e.tags {
		scores := l.tags.Row(l.batch.row(sentence, i+1))
		loss += weight * divergence(scores, len(l.labels.tags.names), e.answer(syntax.Span{Start: i, End: i}, tag))
		kernel.Scale(scores, weight)
	}
	return loss
}

// pack readies a layer's weights for both passes.
func (l *learner) pack(layer *linear, scratch *lstmScratch) {
	w := layer.weights
	if l.grid == 0 || !w.isLarge() {
		layer.packed.Pack(w.Matrix)
		layer.turned.PackTransposed(w.Matrix)
		return
	}
	step, counts := w.quantise(scratch.counts[:0], l.grid)
	layer.packed.PackCounts(counts, w.Cols, step)
	scratch.counts = append(counts, counts...)
	turned := scratch.counts[len(counts):]
	for first := 0; first < w.Rows; first += 8 {
		rows := counts[first*w.Cols:][:8*w.Cols]
		for j := range w.Cols {
			to := (*[8]byte)(turned[j*w.Rows+first:])
			for i := range to {
				to[i] = rows[i*w.Cols+j]
			}
		}
	}
	layer.turned.PackCounts(turned, w.Rows, step)
}

// divergence is Kullback and Leibler's. It replaces the scores of the classes, and any padding after them, by their gradient.
func divergence(scores []float32, classes int, right answer) (loss float64) {
	clear(scores[classes:])
	kernel.Softmax(scores[:classes])
	for _, s := range right {
		loss -= float64(s.chance) * math.Log(float64(scores[s.class]/s.chance))
		scores[s.class] -= s.chance
	}
	return loss
}

func (l *learner) learnSpans(sentence int, e example) (loss float64) {
	n, b := l.net, &l.batch
	l.focus(sentence)
	l.dPosts.clear(b, sentence)
	l.dSieve.clear(b, sentence)
	l.spans, l.rights = l.spans[:0], l.rights[:0]
	for span := range allSpans(len(e.tags)) {
		odds, right := l.sift(span), e.phraseChance(span)
		cost, gradient := logistic(odds, right)
		l.learnSieve(span, gradient)
		if loss += cost; odds > hopeless || right > 0 || span.End-span.Start == len(e.tags) {
			l.spans, l.rights = append(l.spans, sifted{span, odds}), append(l.rights, right)
		}
	}

	l.label(l.spans)
	l.dHidden.Reset(len(l.spans), n.Span)
	loss += l.learnSeams(sentence, e)
	for row, span := range l.spans {
		gold := e.phrases[span.Span]
		loss += divergence(l.scores.Row(row), len(l.labels.chains.names), e.answer(span.Span, gold.chain))
		l.learnSieve(span.Span, -sieveVote*l.scores.Row(row)[noPhrase])
		if gold.known {
			loss += l.learnVariant(row, gold)
		}
	}
	n.labels.learn(l.hidden, l.scores, &l.scratch[0].sides)
	kernel.MulAdd(l.dHidden, l.scores, &n.labels.turned)
	for row, span := range l.spans {
		l.learnSpan(l.dHidden.Row(row), l.hidden.Row(row), span.Span, l.scales[row])
	}
	l.dPosts.scatter(b, sentence)
	l.dSieve.scatter(b, sentence)
	return loss
}

func (l *learner) learnVariant(row int, gold phrase) float64 {
	variants, weights := l.labels.variantsOf[gold.chain], l.net.variants
	l.odds = l.net.variantOdds(l.odds[:0], l.hidden.Row(row), variants)
	right := slices.Index(variants, gold.variant)
	loss := -math.Log(float64(l.odds[right]))
	l.odds[right]--
	for k, variant := range variants {
		kernel.AddScaled(weights.gradient.Row(variant), l.hidden.Row(row), l.odds[k])
		kernel.AddScaled(l.dHidden.Row(row), weights.Row(variant), l.odds[k])
	}
	return loss
}

// learnSpan takes the gradient d of a span's hidden vector back through the ReLU and the norm.
func (l *learner) learnSpan(d, hidden []float32, span syntax.Span, scale float32) {
	start, end := l.posts.starts.Row(span.Start), l.posts.ends.Row(span.End)
	kernel.KeepActive(d, hidden)
	kernel.AddScaled(l.net.spanBias.gradient.Data, d, 1)
	along := (kernel.Dot(d, start) + kernel.Dot(d, end)) * scale * scale / float32(len(d))
	kernel.AddScaled(d, start, -along)
	kernel.AddScaled(d, end, -along)
	kernel.AddScaled(l.dPosts.starts.Row(span.Start), d, scale)
	kernel.AddScaled(l.dPosts.ends.Row(span.End), d, scale)
}

// learnEncoder takes the gradients of the heads down to the word features.
func (l *learner) learnEncoder() {
	n, b := l.net, &l.batch
	top := &l.levels[n.Layers]
	l.dDropped.Reset(b.size(), 2*n.Hidden)
	l.both(func(half int) {
		gradients := []kernel.Matrix{l.tags, l.dPosts.shares, l.dSieve.shares, l.dSeams}
		for i, head := range []*linear{n.tags, n.posts, n.sieve, n.seams} {
			switch {
			case head == nil:
			case half == 0:
				head.learn(top.dropped, gradients[i], &l.scratch[0].sides)
			default:
				kernel.MulAdd(l.dDropped, gradients[i], &head.turned)
			}
		}
	})
	l.dLevel.Reset(b.size(), 2*n.Hidden)
	top.dropout.addAll(l.dLevel, l.dDropped, b)

	for i := n.Layers - 1; i >= 0; i-- {
		in := &l.levels[i]
		l.both(func(d int) {
			l.dStates[d].Reset(b.size(), n.Hidden)
			for row := range b.size() {
				copy(l.dStates[d].Row(row), l.dLevel.Row(row)[d*n.Hidden:])
			}
			n.layers[i][d].learn(&l.traces[i][d], in.dropped, l.dStates[d], b, &l.scratch[d])
		})
		l.dDropped.Reset(b.size(), in.values.Cols)
		l.both(func(half int) {
			first := half * (b.size() / 2)
			rows := (b.size() + half) / 2
			for d, direction := range n.layers[i] {
				kernel.MulAdd(l.dDropped.Band(first, rows), l.traces[i][d].gates.Band(first, rows), &direction.input.turned)
			}
		})
		if i == 0 {
			l.dLevel.Reset(b.size(), n.Input)
		}
		in.dropout.addAll(l.dLevel, l.dDropped, b)
	}
	for s, sentence := range b.sentences {
		for at, w := range sentence {
			for _, feature := range w.features {
				kernel.AddScaled(n.features.gradient.Row(int(feature)), l.dLevel.Row(b.row(s, at))[n.Input-n.features.Cols:], 1)
			}
		}
	}
}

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

	hidden, scores, dHidden kernel.Matrix
	dStarts, dEnds, dPosts  kernel.Matrix
	dLevel, dDropped        kernel.Matrix
	scales, odds            []float32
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
// the cross-entropy of every tag, every span's label and every phrase's function tags.
func (l *learner) learn(examples []example, rates Dropout, random *rand.Rand) (loss float64) {
	n, b := l.net, &l.batch
	l.both(func(half int) {
		for i, layer := range n.linears {
			// Each direction of a layer has two in a row.
			if i/2%2 == half {
				layer.packed.Pack(layer.weights.Matrix)
				layer.turned.PackTransposed(layer.weights.Matrix)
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

	l.dPosts.Reset(l.posts.Rows, l.posts.Cols)
	for s, e := range examples {
		loss += l.learnSpans(s, e)
		clear(l.tags.Row(b.row(s, 0)))
		clear(l.tags.Row(b.row(s, len(e.tags)+1)))
		for i, tag := range e.tags {
			loss += crossEntropy(l.tags.Row(b.row(s, i+1)), len(l.labels.tags.names), tag)
		}
	}
	l.learnEncoder()
	return loss
}

// crossEntropy replaces the scores of the classes, and any padding after them, by their gradient.
func crossEntropy(scores []float32, classes, right int) float64 {
	clear(scores[classes:])
	kernel.Softmax(scores[:classes])
	loss := -math.Log(float64(scores[right]))
	scores[right]--
	return loss
}

func (l *learner) learnSpans(sentence int, e example) (loss float64) {
	n, length := l.net, len(e.tags)
	l.focus(sentence)
	l.hidden.Reset(spanCount(length), n.Span)
	l.dHidden.Reset(spanCount(length), n.Span)
	l.scales = l.scales[:0]
	for row, span := range allSpans(length) {
		l.scales = append(l.scales, l.span(l.hidden.Row(row), span))
	}
	n.labels.apply(&l.scores, l.hidden)
	for row, span := range allSpans(length) {
		gold := e.phrases[span]
		loss += crossEntropy(l.scores.Row(row), len(l.labels.chains.names), gold.chain)
		if gold.known {
			loss += l.learnVariant(row, gold)
		}
	}
	n.labels.learn(l.hidden, l.scores, &l.scratch[0].sides)
	kernel.MulAdd(l.dHidden, l.scores, &n.labels.turned)

	l.dStarts.Reset(length+1, n.Span)
	l.dEnds.Reset(length+1, n.Span)
	for row, span := range allSpans(length) {
		l.learnSpan(l.dHidden.Row(row), l.hidden.Row(row), span, l.scales[row])
	}
	for i := range length + 1 {
		startLeft, endLeft, _, _ := quarters(l.dPosts.Row(l.batch.row(sentence, i)))
		_, _, startRight, endRight := quarters(l.dPosts.Row(l.batch.row(sentence, i+1)))
		copy(startLeft, l.dStarts.Row(i))
		copy(startRight, l.dStarts.Row(i))
		copy(endLeft, l.dEnds.Row(i))
		copy(endRight, l.dEnds.Row(i))
	}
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
	start, end := l.starts.Row(span.Start), l.ends.Row(span.End)
	kernel.KeepActive(d, hidden)
	kernel.AddScaled(l.net.spanBias.gradient.Data, d, 1)
	along := (kernel.Dot(d, start) + kernel.Dot(d, end)) * scale * scale / float32(len(d))
	kernel.AddScaled(d, start, -along)
	kernel.AddScaled(d, end, -along)
	kernel.AddScaled(l.dStarts.Row(span.Start), d, scale)
	kernel.AddScaled(l.dEnds.Row(span.End), d, scale)
}

// learnEncoder takes the gradients in l.tags and l.dPosts down to the word features.
func (l *learner) learnEncoder() {
	n, b := l.net, &l.batch
	top := &l.levels[n.Layers]
	l.both(func(half int) {
		if half == 0 {
			n.tags.learn(top.dropped, l.tags, &l.scratch[0].sides)
			n.posts.learn(top.dropped, l.dPosts, &l.scratch[0].sides)
		} else {
			l.dDropped.Reset(b.size(), 2*n.Hidden)
			kernel.MulAdd(l.dDropped, l.tags, &n.tags.turned)
			kernel.MulAdd(l.dDropped, l.dPosts, &n.posts.turned)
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

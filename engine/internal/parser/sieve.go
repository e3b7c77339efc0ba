package parser

import (
	"math"

	"github.com/lacuna/lacuna/engine/internal/kernel"
	"github.com/lacuna/lacuna/engine/syntax"
)

// The sieve is a cheap first guess at whether a span is a phrase: the product of a vector for its start and one for
// its end. Only the spans that pass it are labelled. It also votes on those, since the sum that the labels see
// is slow to learn which start goes with which end.
const (
	// hopeless is the log odds under which a span does not pass. The best tree needs none that is even unlikely.
	hopeless, unlikely = -8, -5
	// sieveVote is the share of its log odds that the sieve adds to those of every phrase.
	sieveVote  = 0.5
	sieveScale = 0.125
)

// sift returns the sieve's log odds for a span of the sentence in focus. They are 0 if the network has no sieve.
func (p *pass) sift(s syntax.Span) float32 {
	if p.net.sieve == nil {
		return 0
	}
	return sieveScale * kernel.Dot(p.sieve.starts.Row(s.Start), p.sieve.ends.Row(s.End))
}

// learnSieve takes the gradient of a span's log odds back to its fenceposts.
func (l *learner) learnSieve(s syntax.Span, gradient float32) {
	if l.net.sieve != nil {
		kernel.AddScaled(l.dSieve.starts.Row(s.Start), l.sieve.ends.Row(s.End), sieveScale*gradient)
		kernel.AddScaled(l.dSieve.ends.Row(s.End), l.sieve.starts.Row(s.Start), sieveScale*gradient)
	}
}

// logistic returns the cross-entropy of log odds against a probability, and its gradient.
func logistic(odds, right float32) (loss float64, gradient float32) {
	small := math.Exp(-math.Abs(float64(odds)))
	chance := float32(1 / (1 + small))
	if odds < 0 {
		chance = 1 - chance
	}
	return math.Log1p(small) + float64(max(odds, 0)-odds*right), chance - right
}

package empty

import (
	"math"

	"github.com/lacuna/lacuna/engine/syntax"
)

const (
	// maxReasons is how many stumps are given as the evidence for a decision.
	maxReasons = 5
	// opinionShare is the second opinion's part in a vote that it joins.
	opinionShare = 0.6
	// settledMargin is a vote of the stumps that the second opinion all but never overturns, so it is not asked.
	settledMargin = 2.5
	// opinionText follows the stumps among the reasons for a vote.
	opinionText = "the network's second opinion, from the words and the tree together"
)

// An answer is the vote on a context.
type answer struct {
	margin, chance float64
	stumps         []syntax.Reason
}

// ask puts a question about the context that was built last.
func (r *recovery) ask(q question) (a answer) {
	if r.published != nil {
		a.margin, a.stumps = r.askAsPublished(q)
	} else {
		a.margin, a.stumps = r.vote(q)
	}
	// The floor keeps a sum of chances from being zero.
	a.chance = max(1/(1+math.Exp(-2*a.margin)), 1e-12)
	return a
}

// vote asks the stumps and, unless they settle it, the second opinion. Each reason has the weight that it has in the margin.
func (r *recovery) vote(q question) (margin float64, reasons []syntax.Reason) {
	c := r.context
	margin = r.classifiers[q].Vote(c.Builder)
	if math.Abs(margin) >= settledMargin || r.hearing() == nil {
		return margin, r.heaviest(q, 1)
	}
	if !c.heard {
		r.hearing().Consider(caseOf(c.focus, c.Held()))
		c.heard = true
	}
	second := opinionShare * r.hearing().Vote(int(q))
	if r.explain {
		reasons = append(r.heaviest(q, 1-opinionShare), syntax.Reason{Text: opinionText, Weight: second})
	}
	return (1-opinionShare)*margin + second, reasons
}

// heaviest returns nothing unless an explanation is wanted.
func (r *recovery) heaviest(q question, share float64) (reasons []syntax.Reason) {
	if !r.explain {
		return nil
	}
	for _, stump := range r.classifiers[q].Heaviest(r.context.Builder, maxReasons) {
		reasons = append(reasons, syntax.Reason{
			Text: r.atlas.Describe(stump.Subtree, tell), Weight: share * stump.Weight, Subtree: r.atlas.Draw(stump.Subtree, "here", tell),
		})
	}
	return reasons
}

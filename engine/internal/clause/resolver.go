package clause

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
)

// What the resolver can do with a candidate.
const (
	takenAsBest     = "Taken: it is the most confident candidate left."
	takenInDoubt    = "Taken, though doubtful: a bracket opens here and has no better place to close."
	struckAsCrossed = "Struck: it crosses a clause already taken."
	struckAsMatched = "Struck: every bracket that opens here is already closed."
)

// resolve is the greedy clause resolver (section 2.3.3). It takes the most confident candidate, strikes those
// that cannot stand with it, and repeats until none is left. It uses pending up.
func resolve(pending []syntax.Candidate, starts []syntax.Point) (clauses []syntax.Span, record []syntax.Candidate) {
	if len(pending) == 0 {
		return nil, nil
	}
	open := make([]int, starts[len(starts)-1].Token+1)
	for _, start := range starts {
		open[start.Token] = start.Brackets
	}
	slices.SortStableFunc(pending, func(a, b syntax.Candidate) int { return cmp.Compare(b.Confidence, a.Confidence) })
	record = make([]syntax.Candidate, 0, len(pending))
	for len(pending) > 0 {
		best := pending[0]
		best.Taken, best.Outcome = true, takenAsBest
		if best.Confidence <= 0 {
			best.Outcome = takenInDoubt
		}
		clauses, record = append(clauses, best.Span), append(record, best)
		open[best.Start]--

		kept := pending[:0]
		for _, c := range pending[1:] {
			switch {
			case open[c.Start] == 0:
				c.Outcome = struckAsMatched
			case c.Crosses(best.Span):
				c.Outcome = struckAsCrossed
			default:
				kept = append(kept, c)
				continue
			}
			record = append(record, c)
		}
		pending = kept
	}
	slices.SortFunc(clauses, outerFirst)
	return clauses, record
}

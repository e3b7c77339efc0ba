package state

import (
	"cmp"
	"slices"
)

// ToggleDoubtfulFirst changes the order of the cards, and nothing that is saved.
const ToggleDoubtfulFirst Action = "doubtful-first"

// worthChecking is the doubt below which the page says nothing.
const worthChecking = 0.2

// Doubtful reports whether the model's analysis is worth a check.
func (it *Item) Doubtful() bool { return it.Ready() && it.Analysis.Doubt >= worthChecking }

// Listing returns the places in Items of the sentences that have cards, in the order of the cards.
func (s *State) Listing() []int {
	order := make([]int, len(s.Items))
	for i := range order {
		order[i] = i
	}
	if s.DoubtfulFirst {
		// A sentence keeps its rank while it is being corrected, so that its card does not run away.
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(s.Items[b].firstDoubt(), s.Items[a].firstDoubt()) })
	}
	return order[:min(len(order), s.Listed)]
}

func (it *Item) firstDoubt() float64 {
	for it.previous != nil {
		it = it.previous
	}
	return it.Analysis.Doubt
}

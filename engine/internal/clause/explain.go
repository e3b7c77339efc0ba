package clause

import (
	"cmp"
	"math"
	"slices"

	"github.com/lacuna/lacuna/engine/internal/boost"
	"github.com/lacuna/lacuna/engine/syntax"
)

// maxReasons is about as many as a reader takes in at a glance.
const maxReasons = 4

// A fact is a set of features that a reader would take for one thing, such as "there is a comma before it"
// and "there are 2 commas before it". Told apart, they would often seem to contradict each other.
type fact struct {
	// told is the feature that says the most.
	told feature
	// flipped would all change if the fact were not so.
	flipped []feature
}

// reasons returns the facts that moved a confidence most, strongest first. A fact's weight is
// what the confidence would lose if that fact alone were not so.
func (c *classifier) reasons(view *viewpoint, features []feature, present []uint8) []syntax.Reason {
	facts := append(factsOf(features), missingVerbs(view, features)...)
	groups := make([]uint8, len(present))
	for i, fact := range facts {
		for _, f := range fact.flipped {
			groups[c.find(f)] = uint8(i + 1)
		}
	}
	groups[boost.Never] = 0
	influence := make([]float64, len(facts)+1)
	c.ensemble.Influences(present, groups, influence)

	weights := influence[1:]
	var ranked []int
	for i, weight := range weights {
		if weight != 0 {
			ranked = append(ranked, i)
		}
	}
	slices.SortStableFunc(ranked, func(i, j int) int { return cmp.Compare(math.Abs(weights[j]), math.Abs(weights[i])) })
	var reasons []syntax.Reason
	for _, i := range ranked[:min(len(ranked), maxReasons)] {
		reasons = append(reasons, syntax.Reason{Text: view.tell(facts[i].told), Weight: weights[i]})
	}
	return reasons
}

// factsOf groups the features of a point or a candidate, which make fewer than a hundred facts.
func factsOf(features []feature) []fact {
	facts := make([]fact, 0, len(features)+int(regions))
	var edges [2]fact
	for i, f := range features {
		switch {
		case f.beyond():
			edge := &edges[min(max(f.place, 0), 1)]
			if edge.flipped == nil || f.kind == tagAt && f.place == -1 {
				edge.told = f
			}
			edge.flipped = append(edge.flipped, f)
		case f.kind == countIn:
			// addCounts puts each count just after the feature for its existence.
			facts = append(facts, fact{f, features[i-1 : i+1]})
		case f.kind != existsIn:
			facts = append(facts, fact{f, features[i : i+1]})
		}
	}
	return append(facts, edges[:]...)
}

// missingVerbs returns a fact for each region that has no verb chunk. That is the one absence worth
// telling: that the next word is not "although", like thousands of others, is not.
func missingVerbs(view *viewpoint, features []feature) (facts []fact) {
	for region := range regions {
		exists := feature{kind: existsIn, place: region, element: verbChunk}
		if view.counts[region] != "" && !slices.Contains(features, exists) {
			none := feature{kind: countIn, place: region, element: verbChunk}
			one := feature{kind: countIn, place: region, element: verbChunk, count: 1}
			facts = append(facts, fact{none, []feature{exists, one}})
		}
	}
	return facts
}

package arcgv

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
)

// hiddenShare is the share of an atlas's nodes that each member of a committee does without.
const hiddenShare = 0.25

// trainCommittee averages the votes of classifiers that were each boosted without some of the nodes, so that the
// mean leans on more than one sign of the same thing (Ho 1998).
func trainCommittee(atlas *Atlas, examples []Example, s Settings) (*Classifier, Report) {
	var bias float64
	var report Report
	weights := map[Subtree]float64{}
	random := rand.New(rand.NewPCG(1, 3))
	for range s.Members {
		hidden := make([]bool, len(atlas.steps))
		for n := 1; n < len(hidden); n++ {
			hidden[n] = random.Float64() < hiddenShare && atlas.steps[n].parent != Root || hidden[atlas.steps[n].parent] || atlas.steps[n].parent == Root && random.Float64() < hiddenShare/2
		}
		seen := slices.Clone(examples)
		for i := range seen {
			seen[i].Tree = slices.DeleteFunc(slices.Clone(seen[i].Tree), func(n Node) bool { return hidden[n] })
		}
		b := newBooster(atlas, seen, s)
		b.run()
		member := b.classifier()
		bias += member.bias / float64(s.Members)
		for _, stump := range member.stumps {
			weights[stump.Subtree] += stump.Weight / float64(s.Members)
		}
		report = b.Report
	}
	var stumps []Stump
	for _, t := range slices.SortedFunc(maps.Keys(weights), func(s, t Subtree) int { return slices.Compare(s[:], t[:]) }) {
		if math.Abs(weights[t]) >= weightUnit {
			stumps = append(stumps, Stump{t, weights[t]})
		}
	}
	report.Stumps = len(stumps)
	return newClassifier(bias, stumps), report
}

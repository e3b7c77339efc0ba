package arcgv

import (
	"cmp"
	"math"
	"slices"
)

// A Rule says what is taken off AdaBoost's step, so that the smallest margin grows.
type Rule int

const (
	// ArcGV takes off the term for the smallest margin so far (Breiman 1999), or nothing while that is negative.
	ArcGV Rule = iota
	// AdaBoostStar takes off the term for the smallest edge so far less Nu (Rätsch and Warmuth 2005).
	AdaBoostStar
)

// Settings bound the training of one classifier.
type Settings struct {
	Rule Rule
	Nu   float64
	// Rounds is the most rounds of boosting.
	Rounds int
	// MinGain ends training when no stump's edge, times the total loss, is worth this many examples.
	MinGain float64
	// Logistic weighs an example by 2/(1+exp(margin)) in place of exp(-margin), so that a few mislabelled
	// examples cannot take over (Collins, Schapire and Singer 2002).
	Logistic bool
	// Leaves and Nodes cap the size of a subtree. Leaves is at most MaxLeaves, and the root is not counted.
	Leaves, Nodes int
	// MinSupport is how many examples must hold a node before a subtree may.
	MinSupport int
	// Sample is about how many examples, drawn by weight, a search looks at. Edges are always taken over all.
	Sample int
	// Ridge, if above 0, has the stumps weighed afresh after the last round. It and Lasso are the penalties on
	// half the square and on the size of each stump's share in the log odds. It needs Logistic.
	Ridge, Lasso float64
}

// A Report says how training went.
type Report struct {
	Rounds, Searches, Stumps int
	// Errors counts the training examples that are still misclassified.
	Errors int
	// Corrected counts the rounds in which the rule took something off the step, and Term is the last such amount.
	Corrected int
	Term      float64
	// Perfect is set if training stopped at a stump that makes no error.
	Perfect bool
}

const (
	// searchShare is how much of the best edge earns a subtree a place in the cache.
	searchShare = 0.5
	// A new search is due once the cache's best gain has fallen to this share of what the last one left.
	staleShare = 0.7
	// cacheShare is how much of the best edge a subtree must keep to stay in the cache until the next search.
	cacheShare = 0.15
)

// A candidate is a cached subtree.
type candidate struct {
	subtree Subtree
	holders []int32
	// gain is the edge before it is divided by the total weight.
	gain float64
	// alpha sums the steps taken on the stump that says yes where the subtree occurs.
	alpha float64
}

type booster struct {
	Settings
	Report
	layout *layout
	// weights holds y*d for each example, where d is not normalised, and margins holds y*f(x).
	weights, margins []float64
	// growths holds exp(-margin).
	growths  []float64
	positive []bool
	examples []Example
	// chosen holds the bare root, and then every subtree that has had a round.
	chosen, cache []*candidate
	// found holds the bare root, and then every subtree that has been in the cache.
	found []*candidate
	known map[Subtree]*candidate
	// alphaSum normalises margins.
	alphaSum, minEdge float64
	cellOf            []int32
}

// Train boosts stumps over examples whose trees were built on atlas. The result depends on nothing else.
func Train(atlas *Atlas, examples []Example, s Settings) (*Classifier, Report) {
	b := newBooster(atlas, examples, s)
	b.run()
	if b.Ridge > 0 && !b.Perfect {
		b.refit()
	}
	classifier := b.classifier()
	return classifier, b.Report
}

func newBooster(atlas *Atlas, examples []Example, s Settings) *booster {
	b := &booster{
		Settings: s, layout: newLayout(atlas, examples, s.MinSupport), examples: examples, minEdge: 1,
		growths: slices.Repeat([]float64{1}, len(examples)),
		margins: make([]float64, len(examples)), cellOf: make([]int32, len(examples)),
	}
	for _, example := range examples {
		weight := example.Weight
		if !example.Positive {
			weight = -weight
		}
		b.weights, b.positive = append(b.weights, weight), append(b.positive, example.Positive)
	}
	b.chosen = []*candidate{{holders: b.layout.holding(Subtree{})}}
	b.found, b.known = slices.Clone(b.chosen), map[Subtree]*candidate{{}: b.chosen[0]}
	return b
}

// run alternates a full search with rounds on the cached subtrees, until a search finds nothing worth a round.
func (b *booster) run() {
	search := newSearch(b.layout, b.Settings, searchShare)
	for moved := true; moved && !b.done(); {
		b.refill(search.run(b.sample()))
		moved = false
		best := b.rank()
		for floor := max(staleShare*best, b.MinGain); best > floor && !b.done() && b.boost(); best = b.rank() {
			moved = true
		}
	}
}

func (b *booster) done() bool { return b.Perfect || b.Report.Rounds >= b.Settings.Rounds }

// sample keeps the heavy examples as they are, and evenly spaced light ones in place of their neighbours.
func (b *booster) sample() []occurrence {
	var total float64
	for _, w := range b.weights {
		total += math.Abs(w)
	}
	quantum := total / float64(b.Sample)
	var roots []occurrence
	var owed [2]float64
	for i, w := range b.weights {
		if mass := math.Abs(w); len(b.weights) > b.Sample && mass < quantum {
			class := &owed[0]
			if b.positive[i] {
				class = &owed[1]
			}
			if *class += mass; *class < quantum {
				continue
			}
			*class -= quantum
			w = math.Copysign(quantum, w)
		}
		roots = append(roots, occurrence{b.layout.starts[i], b.layout.starts[i+1], float32(w)})
	}
	return roots
}

// refill makes the cache the subtrees chosen so far, those still cached, and those just found.
func (b *booster) refill(finds []find) {
	b.Searches++
	cached := map[Subtree]bool{}
	b.cache = slices.DeleteFunc(slices.Concat(b.chosen, b.cache), func(c *candidate) bool {
		repeated := cached[c.subtree]
		cached[c.subtree] = true
		return repeated
	})
	for _, f := range finds {
		if !cached[f.subtree] {
			b.cache = append(b.cache, b.candidate(f.subtree))
		}
	}
}

// candidate returns the one candidate that a subtree has.
func (b *booster) candidate(t Subtree) *candidate {
	if b.known[t] == nil {
		b.known[t] = &candidate{subtree: t, holders: b.layout.holding(t)}
		b.found = append(b.found, b.known[t])
	}
	return b.known[t]
}

// rank orders the cache by gain, drops its tail, and returns the best gain.
func (b *booster) rank() float64 {
	var balance float64
	for _, w := range b.weights {
		balance += w
	}
	for _, c := range b.cache {
		var sum float64
		for _, i := range c.holders {
			sum += b.weights[i]
		}
		c.gain = math.Abs(2*sum - balance)
	}
	slices.SortStableFunc(b.cache, func(c, d *candidate) int { return cmp.Compare(d.gain, c.gain) })
	best := b.cache[0].gain
	for len(b.cache) > shortlistSize && b.cache[len(b.cache)-1].gain < cacheShare*best {
		b.cache = b.cache[:len(b.cache)-1]
	}
	return best
}

func (b *booster) classifier() *Classifier {
	// Logistic weights make the margin estimate the log odds, and a vote is half of that.
	scale := 1.0
	if b.Logistic {
		scale = 0.5
	}
	bias := scale * b.chosen[0].alpha
	var stumps []Stump
	for _, c := range b.chosen[1:] {
		bias -= scale * c.alpha
		if weight := 2 * scale * c.alpha; math.Abs(weight) >= weightUnit {
			stumps = append(stumps, Stump{b.original(c.subtree), weight})
		}
	}
	slices.SortFunc(stumps, func(s, t Stump) int { return slices.Compare(s.Subtree[:], t.Subtree[:]) })
	b.Stumps = len(stumps)
	for _, margin := range b.margins {
		if margin <= 0 {
			b.Errors++
		}
	}
	return newClassifier(bias, stumps)
}

// original renumbers a subtree of the layout for the atlas.
func (b *booster) original(t Subtree) Subtree {
	for i, leaf := range t {
		t[i] = b.layout.original[leaf]
	}
	return t
}

package boost

import (
	"math"
	"slices"
)

// Settings shape a training run.
type Settings struct {
	// Depth is the number of tests from a tree's root to each leaf.
	Depth int
	// MinCount is the number of examples that must have a feature before a tree may test it.
	MinCount int
	// Smoothing is added to both classes at a leaf, in units of the mean weight of an example.
	// It must be positive: it is what keeps a pure leaf's confidence finite.
	Smoothing float64
}

const (
	// maxDrift is how far reweighting may magnify a rounding error in the root's histogram before
	// it is counted afresh. The error then stays far below minGain.
	maxDrift = 1e7
	// minGain is the least that a split must take off Z, so that rounding errors are never learned.
	minGain = 2e-7
)

// A mass is the weight of some examples: the negative ones, then the positive ones.
type mass [2]float64

// odds is what a leaf with this mass believes: its confidence is half their logarithm.
func (m mass) odds(epsilon float64) float64 { return (m[1] + epsilon) / (m[0] + epsilon) }

// z is the mass that is left once a leaf has reweighted it: the leaf's share of AdaBoost's normaliser Z,
// which bounds the training error. It is never below 2*sqrt(m[0]*m[1]), its value without smoothing.
func (m mass) z(epsilon float64) float64 {
	factor := math.Sqrt(m.odds(epsilon))
	return m[0]*factor + m[1]/factor
}

// A histogram holds, for each feature, the mass of a node's examples that have it.
// The entry for Never holds the mass of them all.
type histogram []mass

func (h histogram) total() float64 { return h[Never][0] + h[Never][1] }

type trainer struct {
	depth int
	// epsilon is the smoothing as a weight.
	epsilon  float64
	examples *Examples
	holders  [][]int32
	weights  []float64
	// next gathers the root's histogram for the coming round.
	next histogram
	// spare holds a histogram for each level below the root.
	spare []histogram
	// marks and moved are scratch space for partition.
	marks []uint8
	moved []int32
	// tests and leaves are the tree being grown.
	tests, leaves []int32
}

// Train boosts for the given number of rounds. The same examples always give the same ensemble.
//
// A round does not read every example's features. At a split only the smaller side is counted, and the
// other is found by subtraction; and as a leaf reweights a whole class by one factor, the next round's
// root histogram is a weighted sum of this round's leaves.
func Train(examples *Examples, rounds int, s Settings) Ensemble {
	if examples.Len() == 0 || rounds == 0 {
		return Ensemble{}
	}
	fresh, original := examples.common(s.MinCount)
	t := newTrainer(examples.renumbered(fresh), len(original), s)
	ensemble := Ensemble{depth: s.Depth, tests: make([]int32, rounds<<s.Depth-rounds), leaves: make([]int32, rounds<<s.Depth)}
	root := make(histogram, len(original))
	members := make([]int32, examples.Len())
	drift := 1.0
	for round := range rounds {
		for i := range members {
			members[i] = int32(i)
		}
		if round == 0 || drift > maxDrift {
			t.count(root, members)
			drift = 1
		}
		t.normalize(root)
		t.tests, t.leaves = ensemble.tree(round)
		clear(t.next)
		t.grow(0, 0, members, root)
		root, t.next = t.next, root
		boldest := max(slices.Max(t.leaves), -slices.Min(t.leaves))
		drift *= math.Exp(float64(boldest)/unit) / root.total()
	}
	ensemble.Renumber(func(x int32) int32 { return original[x] })
	return ensemble
}

func newTrainer(examples *Examples, features int, s Settings) *trainer {
	t := &trainer{
		depth:    s.Depth,
		epsilon:  s.Smoothing / float64(examples.Len()),
		examples: examples,
		holders:  examples.holders(features),
		weights:  make([]float64, examples.Len()),
		next:     make(histogram, features),
		marks:    make([]uint8, examples.Len()),
		moved:    make([]int32, examples.Len()),
	}
	for i := range t.weights {
		t.weights[i] = 1
	}
	for range s.Depth {
		t.spare = append(t.spare, make(histogram, features))
	}
	return t
}

// normalize makes the weights, which root sums up, a distribution.
func (t *trainer) normalize(root histogram) {
	scale := 1 / root.total()
	for i := range t.weights {
		t.weights[i] *= scale
	}
	for x := range root {
		root[x][0] *= scale
		root[x][1] *= scale
	}
}

func (t *trainer) count(h histogram, members []int32) {
	clear(h)
	for _, i := range members {
		class, weight := t.examples.classes[i]&1, t.weights[i]
		h[Never][class] += weight
		for _, x := range t.examples.row(i) {
			h[x][class] += weight
		}
	}
}

// grow builds the subtree at node from its examples and their histogram, and uses both up.
func (t *trainer) grow(node, level int, members []int32, h histogram) {
	if level == t.depth {
		t.leaves[node-len(t.tests)] = t.settle(members, h)
		return
	}
	x := h.bestSplit(t.epsilon)
	t.tests[node] = x
	if x == Never {
		t.grow(2*node+1, level+1, members, h)
		return
	}
	large, small := t.partition(members, x)
	largeNode, smallNode := 2*node+1, 2*node+2
	if len(large) < len(small) {
		large, small, largeNode, smallNode = small, large, smallNode, largeNode
	}
	counted := t.spare[level]
	t.count(counted, small)
	for y, m := range counted {
		h[y][0] -= m[0]
		h[y][1] -= m[1]
	}
	t.grow(smallNode, level+1, small, counted)
	t.grow(largeNode, level+1, large, h)
}

// bestSplit returns the feature that makes Z least, or Never if none lowers it.
func (h histogram) bestSplit(epsilon float64) int32 {
	all := h[Never]
	best, least := Never, all.z(epsilon)-minGain
	for x, m := range h {
		// The side without the feature alone rules out nearly every feature, with no square root taken.
		without := mass{all[0] - m[0], all[1] - m[1]}
		if 4*without[0]*without[1] >= least*least {
			continue
		}
		if z := m.z(epsilon) + without.z(epsilon); z < least {
			best, least = x, z
		}
	}
	return int32(best)
}

// partition reorders members into those without feature x and those with it, each still ascending.
func (t *trainer) partition(members []int32, x int32) (without, with []int32) {
	marks, moved := t.marks, t.moved
	for _, i := range t.holders[x] {
		marks[i] = 1
	}
	kept := 0
	for seen, i := range members {
		members[kept], moved[seen-kept] = i, i
		kept += 1 - int(marks[i])
	}
	copy(members[kept:], moved)
	clear(marks)
	return members[:kept], members[kept:]
}

// settle returns a leaf's confidence, and reweights its examples by it.
func (t *trainer) settle(members []int32, h histogram) int32 {
	steps := math.Round(unit * math.Log(h[Never].odds(t.epsilon)) / 2)
	factor := mass{math.Exp(steps / unit), math.Exp(-steps / unit)}
	for _, i := range members {
		t.weights[i] *= factor[t.examples.classes[i]&1]
	}
	next := t.next[:len(h)]
	for x, m := range h {
		next[x][0] += factor[0] * m[0]
		next[x][1] += factor[1] * m[1]
	}
	return int32(steps)
}

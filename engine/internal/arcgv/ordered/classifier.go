package ordered

import (
	"cmp"
	"math"
	"slices"

	"github.com/lacuna/lacuna/internal/tables"
)

// A Stump votes Weight on a tree in which Subtree occurs, and its negative on any other (section 3.2).
type Stump struct {
	Subtree Tree
	Weight  float64
}

// A Classifier is the sum of its stumps, with the rounds that chose the same subtree added up.
type Classifier []Stump

// Vote returns the weighted vote, which estimates half the log odds of the positive class,
// and the stumps whose subtrees occur, the weightiest first.
func (c Classifier) Vote(t Tree) (vote float64, occurring []Stump) {
	for _, stump := range c {
		if !t.Contains(stump.Subtree) {
			vote -= stump.Weight
			continue
		}
		if vote += stump.Weight; len(stump.Subtree) > 0 {
			occurring = append(occurring, stump)
		}
	}
	slices.SortStableFunc(occurring, func(s, t Stump) int { return cmp.Compare(math.Abs(t.Weight), math.Abs(s.Weight)) })
	return vote, occurring
}

// Table is the name of one of the tables that Store adds.
const Table = "ordered.counts"

// Store adds the classifiers to set.
func Store(set *tables.Set, classifiers []Classifier) {
	var counts, sizes, depths []int32
	var labels []string
	var weights []float32
	for _, c := range classifiers {
		counts = append(counts, int32(len(c)))
		for _, stump := range c {
			sizes, weights = append(sizes, int32(len(stump.Subtree))), append(weights, float32(stump.Weight))
			for _, n := range stump.Subtree {
				labels, depths = append(labels, n.Label), append(depths, int32(n.Depth))
			}
		}
	}
	set.PutInts(Table, counts)
	set.PutInts("ordered.sizes", sizes)
	set.PutFloats("ordered.weights", weights)
	set.PutStrings("ordered.labels", labels)
	set.PutInts("ordered.depths", depths)
}

// mostNodes bounds the work that a damaged pack's stump can cause.
const mostNodes = 16

// Load returns what Store stored. After damage, which r records, it returns nothing.
func Load(r *tables.Reader) (classifiers []Classifier) {
	sizes, weights := r.Ints("ordered.sizes"), r.Floats("ordered.weights")
	labels, depths := r.Strings("ordered.labels"), r.Ints("ordered.depths")
	if !r.Require("ordered.weights", len(weights) == len(sizes)) || !r.Require("ordered.depths", len(depths) == len(labels)) {
		return nil
	}
	var stumps []Stump
	for i, size := range sizes {
		if !r.Require("ordered.sizes", 0 <= size && int(size) <= min(len(labels), mostNodes)) {
			return nil
		}
		subtree := make(Tree, size)
		for j := range subtree {
			subtree[j] = Node{labels[j], int(depths[j])}
			r.Require("ordered.depths", j == 0 && depths[j] == 0 || j > 0 && 0 < depths[j] && depths[j] <= depths[j-1]+1)
		}
		stumps, labels, depths = append(stumps, Stump{subtree, float64(weights[i])}), labels[size:], depths[size:]
	}
	for _, count := range r.Ints(Table) {
		if !r.Require(Table, 0 <= count && int(count) <= len(stumps)) {
			return nil
		}
		classifiers, stumps = append(classifiers, stumps[:count:count]), stumps[count:]
	}
	if !r.Require(Table, len(stumps) == 0 && len(labels) == 0) {
		return nil
	}
	return classifiers
}

// Package boost is real AdaBoost (Schapire and Singer, 1999) over binary features, with small decision
// trees as its confidence-rated weak rules. [Train] makes an [Ensemble].
package boost

import (
	"slices"

	"github.com/lacuna/lacuna/internal/tables"
)

const (
	// Never is the feature that no example has. A node that is not worth splitting tests it.
	Never = 0
	// unit is how many steps of a leaf make a confidence of 1. Whole steps are small to store,
	// and add up to the same confidence on every platform.
	unit = 512
	// maxDepth is far beyond any useful weak rule; it keeps a damaged table from overflowing a shift.
	maxDepth = 8
)

// An Ensemble is a sum of complete binary trees of one depth. The zero Ensemble has confidence 0 in everything.
type Ensemble struct {
	depth int
	// tests holds each tree's inner nodes in level order. Node n leads to 2n+1 if
	// its feature is absent, and to 2n+2 if it is present.
	tests  []int32
	leaves []int32
}

// Rounds returns the number of trees.
func (f *Ensemble) Rounds() int { return len(f.leaves) >> f.depth }

func (f *Ensemble) tree(round int) (tests, leaves []int32) {
	width := 1 << f.depth
	return f.tests[round*(width-1):][:width-1], f.leaves[round*width:][:width]
}

// Confidence classifies an example: the sign is the class, and the size is how sure the ensemble is.
// present holds 1 for each feature that the example has, and 0 for the others.
func (f *Ensemble) Confidence(present []uint8) float64 {
	if f.depth == 3 {
		return f.unrolledConfidence(present)
	}
	var sum int64
	for round := range f.Rounds() {
		tests, leaves := f.tree(round)
		node := 0
		for node < len(tests) {
			node = 2*node + 1 + int(present[tests[node]])
		}
		sum += int64(leaves[node-len(tests)])
	}
	return float64(sum) / unit
}

// unrolledConfidence is Confidence for the paper's depth, where the splitter spends most of its time.
// The masks change no value; they let the compiler drop bounds checks.
func (f *Ensemble) unrolledConfidence(present []uint8) float64 {
	var sum int64
	for tests, leaves := f.tests, f.leaves; len(tests) >= 7 && len(leaves) >= 8; tests, leaves = tests[7:], leaves[8:] {
		path := int(present[tests[0]] & 1)
		path = 2*path + int(present[tests[1+path]]&1)
		path = 2*path + int(present[tests[3+path]]&1)
		sum += int64(leaves[path])
	}
	return float64(sum) / unit
}

// Influences sets influence[g] to the confidence that an example would lose if the features x with
// groups[x] == g were all flipped, from present to absent or the reverse. Group 0 is never flipped.
func (f *Ensemble) Influences(present, groups []uint8, influence []float64) {
	clear(influence)
	for round := range f.Rounds() {
		tests, leaves := f.tree(round)
		var met [maxDepth]uint8
		node, flippable := 0, met[:0]
		for node < len(tests) {
			x := tests[node]
			if g := groups[x]; g != 0 && !slices.Contains(flippable, g) {
				flippable = append(flippable, g)
			}
			node = 2*node + 1 + int(present[x])
		}
		for _, g := range flippable {
			other := 0
			for other < len(tests) {
				x := tests[other]
				branch := present[x]
				if groups[x] == g {
					branch ^= 1
				}
				other = 2*other + 1 + int(branch)
			}
			influence[g] += (float64(leaves[node-len(tests)]) - float64(leaves[other-len(tests)])) / unit
		}
	}
}

// Renumber replaces each feature x that a tree tests, other than Never, by number(x).
func (f *Ensemble) Renumber(number func(x int32) int32) {
	for i, x := range f.tests {
		if x != Never {
			f.tests[i] = number(x)
		}
	}
}

// Put adds the ensemble to set, in tables whose names begin with name.
func (f *Ensemble) Put(set *tables.Set, name string) {
	set.PutInts(name+".depth", []int32{int32(f.depth)})
	set.PutInts(name+".tests", f.tests)
	set.PutInts(name+".leaves", f.leaves)
}

// Read returns the ensemble that Put stored, whose features must be numbered below features.
// It leaves any error in r.
func Read(r *tables.Reader, name string, features int) Ensemble {
	depth := r.Ints(name + ".depth")
	if !r.Require(name+".depth", len(depth) == 1 && 0 <= depth[0] && depth[0] <= maxDepth) {
		return Ensemble{}
	}
	f := Ensemble{depth: int(depth[0]), tests: r.Ints(name + ".tests"), leaves: r.Ints(name + ".leaves")}
	r.Require(name+".leaves", len(f.leaves) == f.Rounds()<<f.depth)
	r.Require(name+".tests", len(f.tests) == len(f.leaves)-f.Rounds())
	for _, x := range f.tests {
		if !r.Require(name+".tests", 0 <= x && int(x) < features) {
			return Ensemble{}
		}
	}
	return f
}

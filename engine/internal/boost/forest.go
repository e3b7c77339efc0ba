// Package boost is real AdaBoost (Schapire and Singer, 1999) over binary features, with small decision
// trees as its confidence-rated weak rules. [Train] makes a [Forest].
package boost

import "github.com/lacuna/lacuna/internal/tables"

const (
	// Never is the feature that no example has. A node that is not worth splitting tests it.
	Never = 0
	// unit is how many steps of a leaf make a confidence of 1. Whole steps are small to store,
	// and add up to the same confidence on every platform.
	unit = 512
	// maxDepth is far beyond any useful weak rule; it keeps a damaged table from overflowing a shift.
	maxDepth = 8
)

// A Forest is a sum of complete binary trees of one depth. The zero Forest has confidence 0 in everything.
type Forest struct {
	depth int
	// tests holds each tree's inner nodes in level order. Node n leads to 2n+1 if
	// its feature is absent, and to 2n+2 if it is present.
	tests  []int32
	leaves []int32
}

// Rounds returns the number of trees.
func (f *Forest) Rounds() int { return len(f.leaves) >> f.depth }

func (f *Forest) tree(round int) (tests, leaves []int32) {
	width := 1 << f.depth
	return f.tests[round*(width-1):][:width-1], f.leaves[round*width:][:width]
}

// descend returns the leaf that an example reaches from node.
func descend(tests, leaves []int32, node int, present []uint8) int32 {
	for node < len(tests) {
		node = 2*node + 1 + int(present[tests[node]])
	}
	return leaves[node-len(tests)]
}

// Confidence classifies an example: the sign is the class, and the size is how sure the forest is.
// present holds 1 for each feature that the example has, and 0 for the others.
func (f *Forest) Confidence(present []uint8) float64 {
	var sum int64
	for round := range f.Rounds() {
		tests, leaves := f.tree(round)
		sum += int64(descend(tests, leaves, 0, present))
	}
	return float64(sum) / unit
}

// Influences sets influence[x] to the confidence that the example would lose if feature x alone
// were flipped, from present to absent or the reverse.
func (f *Forest) Influences(present []uint8, influence []float64) {
	clear(influence)
	for round := range f.Rounds() {
		tests, leaves := f.tree(round)
		reached := descend(tests, leaves, 0, present)
		for node := 0; node < len(tests); {
			x := tests[node]
			if x != Never {
				other := descend(tests, leaves, 2*node+2-int(present[x]), present)
				influence[x] += float64(reached-other) / unit
			}
			node = 2*node + 1 + int(present[x])
		}
	}
}

// Renumber replaces each feature x that a tree tests, other than Never, by number(x).
func (f *Forest) Renumber(number func(x int32) int32) {
	for i, x := range f.tests {
		if x != Never {
			f.tests[i] = number(x)
		}
	}
}

// Put adds the forest to set, in tables whose names begin with name.
func (f *Forest) Put(set *tables.Set, name string) {
	set.PutInts(name+".depth", []int32{int32(f.depth)})
	set.PutInts(name+".tests", f.tests)
	set.PutInts(name+".leaves", f.leaves)
}

// Read returns the forest that Put stored, whose features must be numbered below features.
// It leaves any error in r.
func Read(r *tables.Reader, name string, features int) Forest {
	depth := r.Ints(name + ".depth")
	if !r.Require(name+".depth", len(depth) == 1 && 0 <= depth[0] && depth[0] <= maxDepth) {
		return Forest{}
	}
	f := Forest{depth: int(depth[0]), tests: r.Ints(name + ".tests"), leaves: r.Ints(name + ".leaves")}
	r.Require(name+".leaves", len(f.leaves) == f.Rounds()<<f.depth)
	r.Require(name+".tests", len(f.tests) == len(f.leaves)-f.Rounds())
	for _, x := range f.tests {
		if !r.Require(name+".tests", 0 <= x && int(x) < features) {
			return Forest{}
		}
	}
	return f
}

package arcgv

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/lacuna/lacuna/internal/tables"
)

// MaxLeaves is the most leaves that a subtree may have. Each one more multiplies the search about tenfold.
const MaxLeaves = 3

// A Subtree is given by its leaves, padded with Root. The zero value is the bare root, which occurs in every tree.
type Subtree [MaxLeaves]Node

// A Stump adds its weight to the vote of each tree in which its subtree occurs.
type Stump struct {
	Subtree Subtree
	Weight  float64
}

// A Classifier is the sum of the boosted stumps. A stump that votes +a where its subtree occurs and -a elsewhere
// is held as a weight of 2a, and -a in the bias, so that only the subtrees that occur need be looked at.
type Classifier struct {
	bias   float64
	stumps []Stump
	// filed[starts[n]:starts[n+1]] are the stumps whose latest leaf, which tends to be their rarest, is n.
	filed  []Stump
	starts []int32
}

func (s Stump) latestLeaf() Node { return slices.Max(s.Subtree[:]) }

func newClassifier(bias float64, stumps []Stump) *Classifier {
	var latest Node
	for _, stump := range stumps {
		latest = max(latest, stump.latestLeaf())
	}
	c := &Classifier{bias: bias, stumps: stumps, filed: make([]Stump, len(stumps)), starts: make([]int32, latest+2)}
	for _, stump := range stumps {
		c.starts[stump.latestLeaf()]++
	}
	for n := range latest + 1 {
		c.starts[n+1] += c.starts[n]
	}
	for _, stump := range slices.Backward(stumps) {
		start := &c.starts[stump.latestLeaf()]
		*start--
		c.filed[*start] = stump
	}
	return c
}

func (c *Classifier) occurring(b *Builder) iter.Seq[Stump] {
	return func(yield func(Stump) bool) {
		for _, n := range b.tree {
			if int(n)+1 >= len(c.starts) {
				continue
			}
			for _, stump := range c.filed[c.starts[n]:c.starts[n+1]] {
				t := stump.Subtree
				if b.held.has(int(t[0])) && b.held.has(int(t[1])) && b.held.has(int(t[2])) && !yield(stump) {
					return
				}
			}
		}
	}
}

// Vote returns the weighted vote on the builder's tree. It estimates half the log odds of the positive class.
func (c *Classifier) Vote(b *Builder) float64 {
	vote := c.bias
	for stump := range c.occurring(b) {
		vote += stump.Weight
	}
	return vote
}

// Heaviest returns at most limit of the stumps whose subtrees occur in the builder's tree, the weightiest first.
func (c *Classifier) Heaviest(b *Builder, limit int) []Stump {
	stumps := slices.SortedStableFunc(c.occurring(b), func(s, t Stump) int {
		return cmp.Compare(math.Abs(t.Weight), math.Abs(s.Weight))
	})
	return stumps[:min(limit, len(stumps))]
}

// weightUnit is the step to which stored weights are rounded. A power of two keeps their sums exact.
const weightUnit = 1.0 / 256

// Store adds the classifiers to set, with the part of the atlas that they use.
func Store(set *tables.Set, atlas *Atlas, classifiers []*Classifier) {
	var used []Node
	for _, c := range classifiers {
		for _, stump := range c.stumps {
			used = append(used, atlas.span(stump.Subtree)...)
		}
	}
	slices.Sort(used)
	renumbered := map[Node]int32{Root: 0}
	var parents, sizes, leaves, weights []int32
	var roles, values []string
	for i, n := range slices.Compact(used) {
		renumbered[n] = int32(i + 1)
		s := atlas.steps[n]
		parents, roles, values = append(parents, renumbered[s.parent]), append(roles, s.role), append(values, s.value)
	}
	for _, c := range classifiers {
		sizes = append(sizes, int32(len(c.stumps)))
		weights = append(weights, int32(math.Round(c.bias/weightUnit)))
		for _, stump := range c.stumps {
			for _, leaf := range stump.Subtree {
				leaves = append(leaves, renumbered[leaf])
			}
			weights = append(weights, int32(math.Round(stump.Weight/weightUnit)))
		}
	}
	set.PutInts("atlas.parents", parents)
	set.PutStrings("atlas.roles", roles)
	set.PutStrings("atlas.values", values)
	set.PutInts("stumps.counts", sizes)
	set.PutInts("stumps.leaves", leaves)
	set.PutInts("stumps.weights", weights)
}

// Load returns what Store stored. After damage, which r records, it returns nothing.
func Load(r *tables.Reader) (*Atlas, []*Classifier) {
	atlas := NewAtlas()
	parents, roles, values := r.Ints("atlas.parents"), r.Strings("atlas.roles"), r.Strings("atlas.values")
	if !r.Require("atlas.parents", len(roles) == len(parents) && len(values) == len(parents)) {
		return nil, nil
	}
	for i, parent := range parents {
		n := atlas.node(step{Node(parent), roles[i], values[i]})
		if !r.Require("atlas.parents", int(n) == i+1 && 0 <= parent && Node(parent) < n) {
			return nil, nil
		}
	}
	atlas.closed = true

	var classifiers []*Classifier
	leaves, weights := r.Ints("stumps.leaves"), r.Ints("stumps.weights")
	r.Require("stumps.leaves", !slices.ContainsFunc(leaves, func(n int32) bool { return n < 0 || int(n) > len(parents) }))
	for _, size := range r.Ints("stumps.counts") {
		if !r.Require("stumps.counts", 0 <= size && int(size) < len(weights) && int(size) <= len(leaves)/MaxLeaves) {
			return nil, nil
		}
		stumps := make([]Stump, size)
		for i := range stumps {
			stumps[i].Weight = float64(weights[i+1]) * weightUnit
			for j := range MaxLeaves {
				stumps[i].Subtree[j] = Node(leaves[MaxLeaves*i+j])
			}
		}
		classifiers = append(classifiers, newClassifier(float64(weights[0])*weightUnit, stumps))
		leaves, weights = leaves[MaxLeaves*size:], weights[size+1:]
	}
	if !r.Require("stumps.counts", len(leaves) == 0 && len(weights) == 0) {
		return nil, nil
	}
	return atlas, classifiers
}

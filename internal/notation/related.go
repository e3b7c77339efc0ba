package notation

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
	"github.com/lacuna/lacuna/internal/tree"
)

// NodeAt returns the node with a number, or nil if the tree has none.
func NodeAt(root *syntax.Node, number int) *syntax.Node {
	if n := tree.New(root).At(number); n != nil {
		return n.Source
	}
	return nil
}

// Related returns the numbers of the nodes that light up with a node: itself and its words, the whole
// chain of a gap, and the gaps that stand for a word or phrase.
func Related(root *syntax.Node, number int) []int {
	r := grammar.Read(root)
	pointed := r.At(number)
	if pointed == nil {
		return nil
	}
	lit := withLeaves(pointed)
	for _, g := range r.Gaps {
		var chain []*tree.Node
		for _, n := range slices.Concat(g.Leaf.Chain(), g.StandsFor) {
			chain = append(chain, withLeaves(n)...)
		}
		switch {
		case pointed.Silent() && pointed.Dominates(g.Leaf):
			lit = append(lit, chain...)
		case slices.Contains(chain, pointed):
			lit = append(lit, g.Leaf)
		}
	}
	numbers := make([]int, len(lit))
	for i, n := range lit {
		numbers[i] = n.Number
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

func withLeaves(n *tree.Node) []*tree.Node { return append([]*tree.Node{n}, n.Leaves()...) }

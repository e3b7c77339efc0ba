package arcgv

import (
	"math/bits"
	"slices"
)

// An Example is a tree with its class.
type Example struct {
	Tree     Tree
	Positive bool
	// Weight is how many ordinary examples it counts for.
	Weight float64
}

// A layout is the training trees laid end to end, each in pre-order and led by its root.
// Its nodes are numbered afresh, in the pre-order of the atlas, so that siblings have one order everywhere.
type layout struct {
	entries []entry
	// starts[i] is where tree i begins in entries; a last value closes the last tree.
	starts []int32
	// original gives the atlas's number for each node.
	original []Node
	parents  []Node
	// holders lists the trees that hold each node; sets is the same as bits, made on first use.
	holders [][]int32
	sets    []bitset
}

type entry struct {
	node Node
	// after is the position that follows the node's descendants.
	after int32
}

// newLayout leaves out the nodes that fewer than minSupport trees hold.
func newLayout(atlas *Atlas, examples []Example, minSupport int) *layout {
	support := make([]int, len(atlas.steps))
	total := len(examples)
	for _, example := range examples {
		total += len(example.Tree)
		for _, n := range example.Tree {
			support[n]++
		}
	}
	children := map[Node][]Node{}
	for n, s := range atlas.steps {
		if support[n] >= max(minSupport, 1) {
			children[s.parent] = append(children[s.parent], Node(n))
		}
	}
	f := &layout{entries: make([]entry, 0, total)}
	local := make([]Node, len(atlas.steps))
	var lastBelow []Node
	var number func(n Node)
	number = func(n Node) {
		local[n] = Node(len(f.original))
		f.original, lastBelow = append(f.original, n), append(lastBelow, 0)
		f.parents = append(f.parents, local[max(atlas.steps[n].parent, Root)])
		for _, child := range children[n] {
			number(child)
		}
		lastBelow[local[n]] = Node(len(f.original) - 1)
	}
	number(Root)

	f.holders, f.sets = make([][]int32, len(f.original)), make([]bitset, len(f.original))
	var nodes []Node
	for i, example := range examples {
		nodes = append(nodes[:0], Root)
		for _, n := range example.Tree {
			if local[n] != Root {
				nodes = append(nodes, local[n])
			}
		}
		slices.Sort(nodes)
		start := len(f.entries)
		f.starts = append(f.starts, int32(start))
		for j, n := range nodes {
			for j++; j < len(nodes) && nodes[j] <= lastBelow[n]; {
				j++
			}
			f.entries = append(f.entries, entry{n, int32(start + j)})
			f.holders[n] = append(f.holders[n], int32(i))
		}
	}
	f.starts = append(f.starts, int32(len(f.entries)))
	return f
}

func (f *layout) hasChildren(n Node) bool { return int(n)+1 < len(f.parents) && f.parents[n+1] == n }

// holding returns the trees in which t occurs, in order. The caller must not change the result.
func (f *layout) holding(t Subtree) []int32 {
	if t[1] == Root {
		return f.holders[t[0]]
	}
	var trees []int32
	a, b, c := f.set(t[0]), f.set(t[1]), f.set(t[2])
	for i := range a {
		for word := a[i] & b[i] & c[i]; word != 0; word &= word - 1 {
			trees = append(trees, int32(64*i+bits.TrailingZeros64(word)))
		}
	}
	return trees
}

func (f *layout) set(n Node) bitset {
	if f.sets[n] == nil {
		f.sets[n] = newBitset(len(f.starts))
		for _, i := range f.holders[n] {
			f.sets[n].add(int(i))
		}
	}
	return f.sets[n]
}

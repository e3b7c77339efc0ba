package parser

import (
	"math"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
)

// rules know which child can follow which under each label. The network scores spans one by one, and
// would otherwise sometimes leave a noun outside any noun phrase, or put a subject inside a subject.
type rules struct {
	// children names the edge of a phrase, then the tags, then the phrases as childName gives them.
	parents, children vocabulary
	// costs is indexed by parent, previous child and next child.
	costs []byte
	// For each variant: its outermost phrase as a child, its innermost as a parent, and whether any is a clause.
	tops, bottoms []int
	clauses       []bool
}

const (
	// edge stands before a phrase's first child and after its last.
	edge, firstTag = 0, 1
	rootParent     = 0
	// costStep is the unit of costs, in nats.
	costStep = 0.25
	// A child costs nothing if it has at least this share in its place.
	usualShare = 0.01
)

// newRules lays out the parents and children, and leaves the costs to be set.
func newRules(labels *labelSet) *rules {
	r := &rules{parents: newVocabulary([]string{syntax.Root}), children: newVocabulary(append([]string{""}, labels.tags.names...))}
	for _, variant := range labels.variants.names {
		nodes := variantNodes(variant)
		r.tops = append(r.tops, r.children.add(childName(nodes[0])))
		r.bottoms = append(r.bottoms, r.parents.add(nodes[len(nodes)-1].Label))
		r.clauses = append(r.clauses, slices.ContainsFunc(nodes, func(n *syntax.Node) bool {
			n.Children = nodes
			return n.IsClause()
		}))
	}
	return r
}

// childName tells a subject, a predicate and a phrase with any other function tag from a plain one.
func childName(phrase *syntax.Node) string {
	switch {
	case phrase.Has("SBJ"):
		return phrase.Label + "-SBJ"
	case phrase.Has("PRD"):
		return phrase.Label + "-PRD"
	case len(phrase.Functions) > 0:
		return phrase.Label + "-*"
	}
	return phrase.Label + "-"
}

func (r *rules) size() int { return r.place(len(r.parents.names), 0) }

func (r *rules) place(parent, previous int) int {
	return (parent*len(r.children.names) + previous) * len(r.children.names)
}

// after returns the cost of each child after previous.
func (r *rules) after(parent, previous int) []byte {
	return r.costs[r.place(parent, previous):][:len(r.children.names)]
}

// learn sets the costs from the trees. A rare place leans on the children of its parent in all places.
func (r *rules) learn(trees []Tree) {
	const lean, dearest = 10, 10
	width := len(r.children.names)
	counts, totals := make([]float64, r.size()), make([]float64, len(r.parents.names)*width)
	for _, tree := range trees {
		for node := range tree.Root.All() {
			if parent, known := r.parents.ids[node.Label]; known && !node.IsLeaf() {
				previous := edge
				for _, next := range append(r.childrenOf(node), edge) {
					counts[r.place(parent, previous)+next]++
					totals[parent*width+next]++
					previous = next
				}
			}
		}
	}
	r.costs = make([]byte, r.size())
	for parent := range r.parents.names {
		anywhere := totals[parent*width:][:width]
		for previous := range width {
			here := counts[r.place(parent, previous):][:width]
			allHere, all := sum(here), sum(anywhere)
			for next := range width {
				share := (here[next] + lean*(anywhere[next]+0.01)/(all+1)) / (allHere + lean)
				r.after(parent, previous)[next] = byte(min(max(math.Log(usualShare/share), 0), dearest) / costStep)
			}
		}
	}
}

func (r *rules) childrenOf(node *syntax.Node) (ids []int) {
	for _, child := range node.Children {
		name := child.Label
		if !child.IsLeaf() {
			name = childName(child)
		}
		if id, known := r.children.ids[name]; known {
			ids = append(ids, id)
		}
	}
	return ids
}

func sum(values []float64) (total float64) {
	for _, v := range values {
		total += v
	}
	return total
}

package tree

import "slices"

// Gap returns the first empty leaf of a silent phrase, an empty leaf itself, and nil for any other node.
func (n *Node) Gap() *Node {
	if !n.Silent() {
		return nil
	}
	return n.Leaves()[0]
}

// Kind returns the kind of n's [Node.Gap], or "" if it has none.
func (n *Node) Kind() EmptyKind {
	if gap := n.Gap(); gap != nil {
		return EmptyKind(gap.Word)
	}
	return ""
}

// IsGap reports whether n is a silent phrase or an empty leaf of one of the kinds.
func (n *Node) IsGap(kinds ...EmptyKind) bool { return n.Silent() && slices.Contains(kinds, n.Kind()) }

// HasGap reports whether a child of n is such a gap.
func (n *Node) HasGap(kind EmptyKind) bool {
	return n.Find(func(c *Node) bool { return c.IsGap(kind) }) != nil
}

// Binder returns the phrase that a silent phrase or an empty leaf is co-indexed with, or nil.
func (n *Node) Binder() *Node {
	if !n.Silent() {
		return nil
	}
	// In (SBAR 0 (S *T*-1)) it is the last leaf that has the index.
	return n.Leaves()[len(n.Leaves())-1].Antecedent
}

// Chain returns the antecedents of a gap, nearest first: any that are silent, and then one with words if
// there is one. A circle of indices ends where it would repeat.
func (n *Node) Chain() []*Node {
	var chain []*Node
	for n = n.Binder(); n != nil && !slices.Contains(chain, n); n = n.Binder() {
		chain = append(chain, n)
	}
	return chain
}

// Holder returns the silent phrase that an empty leaf fills, alone or after a silent complementiser.
// A leaf that stands beside words is its own holder.
func (n *Node) Holder() *Node {
	for n.Up().Silent() && (n.IsLeaf() && len(n.Parent.Children) == 1 || n.IsClause() && n.Parent.Is(SBAR)) {
		n = n.Parent
	}
	return n
}

// Site returns the place where a phrase is understood: the holder of its trace if it has one, and else itself.
func (n *Node) Site() *Node {
	if n != nil && n.Trace.Up() != nil {
		return n.Trace.Holder()
	}
	return n
}

// FreeIndex returns the least index above a number that no node of the tree bears.
func (t *Tree) FreeIndex(above int) int {
	for index := above + 1; ; index++ {
		if !slices.ContainsFunc(t.Nodes, func(n *Node) bool { return n.Source.Index == index || n.Source.Gapping == index }) {
			return index
		}
	}
}

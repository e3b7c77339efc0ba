// Package ordered is section 3 of Wadata, Shagari and Modi (2020) as printed: Arc-GV over stumps of the form
// "the ordered tree t is a subtree of x". Learn with [Train], and ask a [Classifier].
//
// A subtree keeps labels, parents and the order of siblings, and may leave siblings out (Kudo and Matsumoto 2004).
package ordered

import "github.com/lacuna/lacuna/engine/syntax"

// A Tree lists its nodes in pre-order.
type Tree []Node

// A Node has a Depth of 0 at the root.
type Node struct {
	Label string
	Depth int
}

// after returns the position that follows the descendants of node i.
func (t Tree) after(i int) int {
	end := i + 1
	for end < len(t) && t[end].Depth > t[i].Depth {
		end++
	}
	return end
}

// Contains reports whether sub occurs anywhere in t. The empty tree occurs in all.
func (t Tree) Contains(sub Tree) bool {
	for i := range t {
		if len(sub) > 0 && t.matches(i, sub, 0) {
			return true
		}
	}
	return len(sub) == 0
}

// matches gives each child of sub's node j the first child of node i that will do, which leaves most for the rest.
func (t Tree) matches(i int, sub Tree, j int) bool {
	if t[i].Label != sub[j].Label {
		return false
	}
	child, end := i+1, t.after(i)
	for wanted, last := j+1, sub.after(j); wanted < last; wanted = sub.after(wanted) {
		for child < end && !t.matches(child, sub, wanted) {
			child = t.after(child)
		}
		if child == end {
			return false
		}
		child = t.after(child)
	}
	return true
}

// Syntax returns a tree that is not empty as nodes that have only labels and children.
func (t Tree) Syntax() *syntax.Node {
	n := &syntax.Node{Label: t[0].Label}
	for i := 1; i < len(t); i = t.after(i) {
		n.Children = append(n.Children, t[i:t.after(i)].Syntax())
	}
	return n
}

// String writes the tree in brackets, as in (VP (Vt want) (S _)).
func (t Tree) String() string {
	switch len(t) {
	case 0:
		return "()"
	case 1:
		return t[0].Label
	}
	text := "(" + t[0].Label
	for i := 1; i < len(t); i = t.after(i) {
		text += " " + t[i:t.after(i)].String()
	}
	return text + ")"
}

// Package tree is the one working form of a syntax tree: each node knows its parent, span, head and chain.
// Start from [New]. It holds form alone; what a phrase does is for package grammar to say.
//
// Any tree is allowed, whatever its labels and indices. A question asked of a nil node has the answer
// no, nil or "", so that a path such as n.Parent.Child(VP).Is(VP) needs no checks on the way.
package tree

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/marks"
)

// A Tree lists the nodes of a syntax tree, which must not change while the Tree is in use.
type Tree struct {
	Root *Node
	// Nodes are in pre-order, so that a node's Number is its place here.
	Nodes []*Node
	// Leaves are the Words and the Empties together, from left to right. Words[i] is token i.
	Leaves, Words, Empties []*Node
	// Marks pairs the brackets and quotation marks among the Words.
	Marks marks.Pairs
}

// A Node is a phrase, a word or an empty leaf in its surroundings.
type Node struct {
	Source *syntax.Node
	Label  Label
	// Word is as typed. Lower is its [Fold], as it was [Meant], and "" for a phrase or an empty leaf.
	Word, Lower string
	// Number is the node's position in a pre-order walk, and Place that among its parent's children.
	Number, Place int
	// Span counts words, and LeafSpan words and empty leaves.
	Span, LeafSpan syntax.Span
	Parent         *Node
	Children       []*Node
	// Antecedent is the phrase that an empty leaf is co-indexed with.
	Antecedent *Node
	// Trace is the first empty leaf outside this phrase that marks where it is understood:
	// a *T*, *ICH*, *RNR* or *EXP*.
	Trace *Node

	tree *Tree
	head *Node
	// compound is set for each token of one.
	compound *Compound
	// size counts the node and all below it.
	size int
}

// New surveys a tree. A nil root gives a Tree without nodes.
func New(root *syntax.Node) *Tree {
	t := &Tree{}
	if root != nil {
		nodes, leaves := measure(root)
		t.Nodes, t.Leaves, t.Words = make([]*Node, 0, nodes), make([]*Node, 0, leaves), make([]*Node, 0, leaves)
		t.Root = t.add(make([]Node, nodes), root, nil, 0)
		t.coindex()
		t.joinCompounds()
		t.Marks = marks.Pair(len(t.Words), func(place int) string { return string(t.Words[place].Label) })
	}
	return t
}

func measure(n *syntax.Node) (nodes, leaves int) {
	if n.IsLeaf() {
		return 1, 1
	}
	for _, child := range n.Children {
		childNodes, childLeaves := measure(child)
		nodes, leaves = nodes+childNodes, leaves+childLeaves
	}
	return nodes + 1, leaves
}

// add takes each node from one store, since many rules survey a tree and one allocation a node shows in the page's speed.
func (t *Tree) add(store []Node, source *syntax.Node, parent *Node, place int) *Node {
	n := &store[len(t.Nodes)]
	*n = Node{Source: source, Label: Label(source.Label), Word: source.Word, Number: len(t.Nodes), Place: place, Parent: parent, tree: t}
	n.Span.Start, n.LeafSpan.Start = len(t.Words), len(t.Leaves)
	t.Nodes = append(t.Nodes, n)
	switch {
	case source.IsEmpty():
		t.Leaves, t.Empties = append(t.Leaves, n), append(t.Empties, n)
	case source.IsLeaf():
		n.Lower = Meant(Fold(n.Word), n.Label, t.neighbours(parent, place))
		t.Leaves, t.Words = append(t.Leaves, n), append(t.Words, n)
	default:
		n.Children = make([]*Node, len(source.Children))
		for i, child := range source.Children {
			n.Children[i] = t.add(store, child, n, i)
		}
	}
	n.Span.End, n.LeafSpan.End, n.size = len(t.Words), len(t.Leaves), len(t.Nodes)-n.Number
	n.head = findHead(n)
	return n
}

// coindex links each empty leaf to the first phrase with its index, unless that holds nothing but the leaf.
func (t *Tree) coindex() {
	numbered := map[int]*Node{}
	for _, n := range slices.Backward(t.Nodes) {
		if n.Source.Index != 0 && !n.IsEmpty() {
			numbered[n.Source.Index] = n
		}
	}
	for _, leaf := range t.Empties {
		antecedent := numbered[leaf.Source.Index]
		if antecedent == nil || antecedent.LeafSpan == leaf.LeafSpan {
			continue
		}
		leaf.Antecedent = antecedent
		if antecedent.Trace == nil && leaf.IsGap(Trace, Displaced, Shared, Extraposed) && !antecedent.Dominates(leaf) {
			antecedent.Trace = leaf
		}
	}
}

// Fit returns a span that parts no pair of [Tree.Marks], if moving its ends over punctuation can do that.
func (t *Tree) Fit(span syntax.Span) syntax.Span {
	span.Start, span.End = t.Marks.Fit(span.Start, span.End)
	return span
}

// At returns the node with a number, or nil.
func (t *Tree) At(number int) *Node {
	if number < 0 || number >= len(t.Nodes) {
		return nil
	}
	return t.Nodes[number]
}

// Of returns the node that was made from source, or nil. It searches the whole tree.
func (t *Tree) Of(source *syntax.Node) *Node {
	return First(t.Nodes, func(n *Node) bool { return n.Source == source })
}

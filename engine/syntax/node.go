package syntax

import (
	"iter"
	"slices"
)

// Labels with a fixed meaning.
const (
	// Root labels the top of every tree.
	Root = "ROOT"
	// None is the tag of an empty node.
	None = "-NONE-"
)

// A Node is a phrase, which has Children, or a leaf, which has a Word.
type Node struct {
	// Label is a phrase's category or a leaf's tag, without function tags or indices.
	Label     string   `json:"label"`
	Functions []string `json:"functions,omitempty"`
	// Index is a phrase's own number (NP-1), or the number of an empty leaf's antecedent (*T*-1). Zero is none.
	// The letters of DP_a to DP_z are 1001 to 1026.
	Index int `json:"index,omitempty"`
	// Gapping is the number in NP=2.
	Gapping int `json:"gapping,omitempty"`
	// Word is as typed, so "(" and not -LRB-. Under the tag None it is the kind of empty node, without its index.
	Word     string  `json:"word,omitempty"`
	Children []*Node `json:"children,omitempty"`
	// Unsure marks a phrase or an empty leaf that the model chose narrowly.
	Unsure bool `json:"unsure,omitempty"`
	// Skipped, on the root of a tree that was read, names the markup in its text that Lacuna does not draw.
	Skipped []string `json:"skipped,omitempty"`
}

// IsLeaf reports whether n is a word or an empty node.
func (n *Node) IsLeaf() bool { return len(n.Children) == 0 }

// IsEmpty reports whether n is the leaf of an empty node.
func (n *Node) IsEmpty() bool { return n.Label == None && n.IsLeaf() }

// IsClause reports whether n is an S, SBAR, SBARQ, SINV or SQ.
func (n *Node) IsClause() bool {
	switch n.Label {
	case "S", "SBAR", "SBARQ", "SINV", "SQ":
		return !n.IsLeaf()
	}
	return false
}

// Has reports whether n carries the function tag.
func (n *Node) Has(function string) bool { return slices.Contains(n.Functions, function) }

// All yields n and every node below it, in pre-order.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.walk(yield) }
}

func (n *Node) walk(yield func(*Node) bool) bool {
	if !yield(n) {
		return false
	}
	for _, child := range n.Children {
		if !child.walk(yield) {
			return false
		}
	}
	return true
}

// Words returns the leaves that are pronounced: one for each token.
func (n *Node) Words() []*Node {
	var words []*Node
	for node := range n.All() {
		if node.IsLeaf() && !node.IsEmpty() {
			words = append(words, node)
		}
	}
	return words
}

// Spans yields every node with the tokens that it covers, children before their parent.
func (n *Node) Spans() iter.Seq2[*Node, Span] {
	return func(yield func(*Node, Span) bool) { n.measure(0, yield) }
}

func (n *Node) measure(start int, yield func(*Node, Span) bool) (end int, more bool) {
	end = start
	if n.IsLeaf() && !n.IsEmpty() {
		end++
	}
	for _, child := range n.Children {
		if end, more = child.measure(end, yield); !more {
			return end, false
		}
	}
	return end, yield(n, Span{start, end})
}

// Clone returns a copy that shares nothing with n.
func (n *Node) Clone() *Node {
	clone := *n
	clone.Functions = slices.Clone(n.Functions)
	clone.Children, clone.Skipped = slices.Clone(n.Children), slices.Clone(n.Skipped)
	for i, child := range n.Children {
		clone.Children[i] = child.Clone()
	}
	return &clone
}

// Overt returns a copy without empty nodes, the phrases that hold nothing else, and indices.
// It returns nil if n has no words.
func (n *Node) Overt() *Node {
	if n.IsEmpty() {
		return nil
	}
	overt := &Node{Label: n.Label, Functions: slices.Clone(n.Functions), Word: n.Word, Unsure: n.Unsure}
	for _, child := range n.Children {
		if kept := child.Overt(); kept != nil {
			overt.Children = append(overt.Children, kept)
		}
	}
	if overt.IsLeaf() && !n.IsLeaf() {
		return nil
	}
	return overt
}

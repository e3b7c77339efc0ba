package tree

import (
	"slices"
	"strings"
)

// Is reports whether n has one of the labels.
func (n *Node) Is(labels ...Label) bool { return n != nil && slices.Contains(labels, n.Label) }

// Has reports whether n carries one of the function tags.
func (n *Node) Has(functions ...Function) bool {
	return n != nil && slices.ContainsFunc(n.Source.Functions, func(f string) bool { return slices.Contains(functions, Function(f)) })
}

// IsWord reports whether n is one of the words, which are given in lower case.
func (n *Node) IsWord(words ...string) bool {
	return n != nil && n.Lower != "" && slices.Contains(words, n.Lower)
}

// IsLeaf reports whether n is a word or an empty leaf.
func (n *Node) IsLeaf() bool { return n != nil && len(n.Children) == 0 }

// IsEmpty reports whether n is an empty leaf.
func (n *Node) IsEmpty() bool { return n.IsLeaf() && n.Label == None }

// IsClause reports whether n is an S, SBAR, SBARQ, SINV or SQ.
func (n *Node) IsClause() bool { return n != nil && n.Source.IsClause() }

// IsWh reports whether n is a wh-phrase.
func (n *Node) IsWh() bool { return n.Is(WHNP, WHADVP, WHADJP, WHPP) }

// IsVerb reports whether n is a verb or a modal.
func (n *Node) IsVerb() bool { return n.IsLeaf() && n.Label.IsVerb() }

// IsNoun reports whether n is a common or proper noun.
func (n *Node) IsNoun() bool { return n.IsLeaf() && n.Label.IsNoun() }

// IsNominal reports whether n is a noun phrase of any kind, or a layer within one.
func (n *Node) IsNominal() bool { return n.Is(NP, WHNP, NML, NX, NAC) }

// IsCoordinator reports whether n is "and" or the like, in one word or several.
func (n *Node) IsCoordinator() bool { return n != nil && n.Label.IsCoordinator() }

// IsNegation reports whether n is "not", in any spelling.
func (n *Node) IsNegation() bool { return n.IsWord("not", "n't", "nt") }

// IsPunctuation reports whether n is a punctuation mark.
func (n *Node) IsPunctuation() bool { return n != nil && n.Label.IsPunctuation() }

// Silent reports whether n is there but has no words.
func (n *Node) Silent() bool { return n != nil && n.Span.Start == n.Span.End }

// Overt reports whether n has words, and is not a punctuation mark.
func (n *Node) Overt() bool { return n != nil && !n.Silent() && !n.IsPunctuation() }

// Dominates reports whether m is n or lies below it.
func (n *Node) Dominates(m *Node) bool {
	return n != nil && m != nil && n.Number <= m.Number && m.Number < n.Number+n.size
}

// All returns n and the nodes below it in pre-order. Like the other lists of a node, it is not a copy.
func (n *Node) All() []*Node {
	if n == nil {
		return nil
	}
	return slices.Clip(n.tree.Nodes[n.Number : n.Number+n.size])
}

// Words returns the leaves of n that are pronounced.
func (n *Node) Words() []*Node {
	if n == nil {
		return nil
	}
	return slices.Clip(n.tree.Words[n.Span.Start:n.Span.End])
}

// Leaves returns the words and empty leaves of n.
func (n *Node) Leaves() []*Node {
	if n == nil {
		return nil
	}
	return slices.Clip(n.tree.Leaves[n.LeafSpan.Start:n.LeafSpan.End])
}

// FirstWord returns the first word of n in lower case, or "".
func (n *Node) FirstWord() string {
	if words := n.Words(); len(words) > 0 {
		return words[0].Lower
	}
	return ""
}

// Text returns the words of n with spaces between.
func (n *Node) Text() string {
	var words []string
	for _, word := range n.Words() {
		words = append(words, word.Word)
	}
	return strings.Join(words, " ")
}

// Child returns the first child with one of the labels, or nil.
func (n *Node) Child(labels ...Label) *Node { return n.Find(Labelled(labels...)) }

// Tagged returns the first child with one of the function tags, or nil.
func (n *Node) Tagged(functions ...Function) *Node {
	return n.Find(func(c *Node) bool { return c.Has(functions...) })
}

// Find returns the first child that matches, or nil.
func (n *Node) Find(match func(*Node) bool) *Node {
	if n == nil {
		return nil
	}
	return First(n.Children, match)
}

// Up returns the parent. Unlike the field, it may be asked of nil.
func (n *Node) Up() *Node {
	if n == nil {
		return nil
	}
	return n.Parent
}

// Above returns the nearest node above n that matches, or nil.
func (n *Node) Above(match func(*Node) bool) *Node {
	for n = n.Up(); n != nil && !match(n); {
		n = n.Parent
	}
	return n
}

// Before returns the sisters to the left of n.
func (n *Node) Before() []*Node {
	if n.Up() == nil {
		return nil
	}
	return slices.Clip(n.Parent.Children[:n.Place])
}

// After returns the sisters to the right of n.
func (n *Node) After() []*Node {
	if n.Up() == nil {
		return nil
	}
	return n.Parent.Children[n.Place+1:]
}

// Previous returns the nearest overt sister to the left of n, or nil.
func (n *Node) Previous() *Node { return Last(n.Before(), (*Node).Overt) }

// Next returns the nearest overt sister to the right of n, or nil.
func (n *Node) Next() *Node { return First(n.After(), (*Node).Overt) }

// First returns the first of the nodes that matches, or nil.
func First(nodes []*Node, match func(*Node) bool) *Node {
	if i := slices.IndexFunc(nodes, match); i >= 0 {
		return nodes[i]
	}
	return nil
}

// Last returns the last of the nodes that matches, or nil.
func Last(nodes []*Node, match func(*Node) bool) *Node {
	for _, n := range slices.Backward(nodes) {
		if match(n) {
			return n
		}
	}
	return nil
}

// Filter returns the nodes that match, in a new list.
func Filter(nodes []*Node, match func(*Node) bool) []*Node {
	var kept []*Node
	for _, n := range nodes {
		if match(n) {
			kept = append(kept, n)
		}
	}
	return kept
}

// Labelled matches a node with one of the labels.
func Labelled(labels ...Label) func(*Node) bool {
	return func(n *Node) bool { return n.Is(labels...) }
}

package empty

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

// The kinds of empty leaf.
const (
	moved      = "*"
	pro        = "*PRO*"
	trace      = "*T*"
	null       = "0"
	expletive  = "*EXP*"
	extraposed = "*ICH*"
	shared     = "*RNR*"
	elided     = "*?*"
	unit       = "*U*"
)

// A node belongs to the working copy of a tree, which is in the training corpus's notation whatever the input's.
type node struct {
	// out is the source as it will be written, less its children. base is a Collins NPB that was its only child.
	out          syntax.Node
	source, base *syntax.Node

	label     string
	functions []string
	// word is normalised and in lower case. kind is set in its stead on an empty leaf.
	word, kind string

	parent   *node
	children []*node
	// overt holds the children that are neither silent nor punctuation.
	overt []*node
	// place is the number of overt siblings before the node.
	place int
	// start and end count words.
	start, end int

	// head is the head word, or the node itself if there is none below it.
	head *node
	// These are set by annotate.
	lemma, symbol  string
	frame          frame
	looksAdverbial bool
	listing        listing

	// given marks what came with the input, and bound a phrase that is the antecedent of more than a * or *PRO*.
	given, bound bool
	antecedent   *node
	evidence     syntax.Insertion
	// correlate is the phrase of the full clause that a remnant of gapping answers to.
	correlate *node
}

func (n *node) isLeaf() bool { return len(n.children) == 0 }
func (n *node) silent() bool { return n.start == n.end }

// is reports whether n exists and has one of the labels.
func (n *node) is(labels ...string) bool { return n != nil && slices.Contains(labels, n.label) }

func (n *node) has(functions ...string) bool {
	return slices.ContainsFunc(n.functions, func(f string) bool { return slices.Contains(functions, f) })
}

func (n *node) isClause() bool { return n.is("S", "SQ", "SINV") }

func (n *node) isVerb() bool {
	return n.is("VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "MD", "TO")
}

func (n *node) isPunctuation() bool { return n.isLeaf() && n.is(",", ".", ":", "``", "''") }

// child returns the first overt child with one of the labels, or nil.
func (n *node) child(labels ...string) *node {
	for _, c := range n.overt {
		if c.is(labels...) {
			return c
		}
	}
	return nil
}

// at returns the overt child at a place, or nil.
func (n *node) at(place int) *node {
	if place < 0 || place >= len(n.overt) {
		return nil
	}
	return n.overt[place]
}

// previous returns the overt sibling before n, or nil.
func (n *node) previous() *node {
	if n.parent == nil {
		return nil
	}
	return n.parent.at(n.place - 1)
}

func (n *node) firstLeaf() *node {
	for !n.isLeaf() {
		if len(n.overt) > 0 {
			n = n.overt[0]
		} else {
			n = n.children[0]
		}
	}
	return n
}

func (n *node) dominates(other *node) bool {
	for other != nil && other != n {
		other = other.parent
	}
	return other == n
}

// each visits n and all below it in pre-order.
func (n *node) each(visit func(*node)) {
	visit(n)
	for _, c := range n.children {
		c.each(visit)
	}
}

func (n *node) emptyLeaves() []*node {
	var leaves []*node
	n.each(func(m *node) {
		if m.kind != "" {
			leaves = append(leaves, m)
		}
	})
	return leaves
}

func (n *node) overtLeaves() []*node {
	var leaves []*node
	n.each(func(m *node) {
		if m.isLeaf() && !m.silent() {
			leaves = append(leaves, m)
		}
	})
	return leaves
}

// measure sets what follows from the children of n and of all below it, given the number of words before n.
func (n *node) measure(start int) {
	n.start, n.end, n.overt = start, start, nil
	if n.isLeaf() && n.kind == "" {
		n.end++
	}
	for _, c := range n.children {
		c.parent, c.place = n, len(n.overt)
		c.measure(n.end)
		n.end = c.end
		if !c.silent() && !c.isPunctuation() {
			n.overt = append(n.overt, c)
		}
	}
	n.head = n
	if len(n.overt) > 0 {
		n.head = n.headChild().head
	} else if !n.isLeaf() {
		n.head = n.children[0].head
	}
}

// headChild needs an overt child. An auxiliary heads its verb phrase, and a complementiser its SBAR.
func (n *node) headChild() *node {
	var head *node
	switch n.label {
	case "VP", "S", "SQ", "SINV":
		if head = n.verb(); head == nil {
			head = n.predicate()
		}
		if head == nil && n.label != "VP" {
			if head = n.child("S", "SQ", "SINV"); head == nil {
				head = n.overt[len(n.overt)-1]
			}
		}
	case "NP", "NML", "WHNP":
		if head = n.last("NN", "NNS", "NNP", "NNPS", "PRP", "EX"); head == nil && !n.overt[0].is("NP", "WHNP") {
			head = n.last("NML", "CD", "QP", "JJ", "JJR", "JJS", "ADJP")
		}
	case "ADJP", "WHADJP":
		if head = n.last("JJ", "JJR", "JJS", "VBN", "VBG"); head == nil {
			head = n.child("ADJP")
		}
	case "ADVP":
		head = n.last("RB", "RBR", "RBS")
	case "PP", "WHPP":
		head = n.last("IN")
	}
	if head == nil {
		return n.overt[0]
	}
	return head
}

// last returns the last overt child with one of the labels, or nil.
func (n *node) last(labels ...string) *node {
	for _, c := range slices.Backward(n.overt) {
		if c.is(labels...) {
			return c
		}
	}
	return nil
}

// verb returns the first child that is a verb, a modal or "to", or nil.
func (n *node) verb() *node {
	for _, c := range n.overt {
		if c.isVerb() {
			return c
		}
	}
	return nil
}

func (n *node) detach() {
	n.parent.children = slices.DeleteFunc(n.parent.children, func(c *node) bool { return c == n })
}

// outermost returns the largest silent phrase round a silent node.
func (n *node) outermost() *node {
	for n.parent != nil && n.parent.silent() {
		n = n.parent
	}
	return n
}

// spoken returns the words of a phrase, with spaces between.
func (n *node) spoken() string {
	var said []string
	for _, leaf := range n.overtLeaves() {
		said = append(said, leaf.word)
	}
	return strings.Join(said, " ")
}

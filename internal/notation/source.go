package notation

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/grammar"
)

// A node is a node of the analysis with all that a notation asks about it.
type node struct {
	*syntax.Node
	number   int
	span     syntax.Span
	parent   *node
	children []*node
	// first and end delimit the node's words and gaps among the source's leaves.
	first, end int
	// gap is an empty leaf's position in the sentence's Empties, and -1 for any other node.
	gap        int
	antecedent *node
	// clause is set where school grammar sees a clause, and role on that clause's parts.
	clause *grammar.SchoolClause
	role   syntax.Role
	// addressee marks the silent subject of an imperative.
	addressee bool
}

// A source is an analysis made ready for showing.
type source struct {
	// nodes are in pre-order, so that a node's number is its place here.
	nodes, leaves, words, gaps []*node
	of                         map[*syntax.Node]*node
}

func survey(tree *syntax.Node) *source {
	s := &source{of: map[*syntax.Node]*node{}}
	s.add(tree, nil)
	indexed := map[int]*node{}
	for _, n := range slices.Backward(s.nodes) {
		if n.Index != 0 && !n.IsEmpty() {
			indexed[n.Index] = n
		}
	}
	for _, gap := range s.gaps {
		if antecedent := indexed[gap.Index]; antecedent != nil && (antecedent.first != gap.first || antecedent.end != gap.end) {
			gap.antecedent = antecedent
		}
	}
	return s
}

func (s *source) add(from *syntax.Node, parent *node) *node {
	n := &node{Node: from, number: len(s.nodes), parent: parent, first: len(s.leaves), gap: -1}
	n.span.Start = len(s.words)
	s.nodes, s.of[from] = append(s.nodes, n), n
	switch {
	case n.IsEmpty():
		n.gap = len(s.gaps)
		s.leaves, s.gaps = append(s.leaves, n), append(s.gaps, n)
	case n.IsLeaf():
		s.leaves, s.words = append(s.leaves, n), append(s.words, n)
	}
	for _, child := range from.Children {
		n.children = append(n.children, s.add(child, n))
	}
	n.end, n.span.End = len(s.leaves), len(s.words)
	return n
}

// treeOf gives a sentence that has only been split into clauses a flat tree.
func treeOf(s syntax.Sentence) *syntax.Node {
	if s.Tree != nil {
		return s.Tree
	}
	flat := &syntax.Node{Label: syntax.Root}
	for _, token := range s.Tokens {
		flat.Children = append(flat.Children, &syntax.Node{Label: token.Tag, Word: token.Text})
	}
	return flat
}

func (n *node) is(labels ...string) bool { return n != nil && slices.Contains(labels, n.Label) }

func (n *node) silent() bool { return n.span.Start == n.span.End }

func (n *node) dominates(m *node) bool {
	for m != nil && m != n {
		m = m.parent
	}
	return m != nil
}

// covering returns the smallest phrase that holds the words of a span.
func (s *source) covering(span syntax.Span) *node {
	n := s.words[span.Start]
	for n.parent != nil && (n.IsLeaf() || !n.span.Contains(span)) {
		n = n.parent
	}
	return n
}

// NodeAt returns the node with a number, or nil if the tree has none.
func NodeAt(tree *syntax.Node, number int) *syntax.Node {
	if tree == nil {
		return nil
	}
	for n := range tree.All() {
		if number == 0 {
			return n
		}
		number--
	}
	return nil
}

// Related returns the numbers of the nodes that light up with a node: itself and its words, the whole
// chain of a gap, and the gaps that stand for a word or phrase.
func Related(tree *syntax.Node, number int) []int {
	s := survey(tree)
	if number < 0 || number >= len(s.nodes) {
		return nil
	}
	pointed := s.nodes[number]
	lit := s.withLeaves(pointed)
	for i, empty := range grammar.Empties(tree) {
		gap := s.gaps[i]
		chain := s.chain(gap, empty)
		switch {
		case pointed.silent() && pointed.dominates(gap):
			lit = append(lit, chain...)
		case slices.Contains(chain, pointed):
			lit = append(lit, gap)
		}
	}
	numbers := make([]int, len(lit))
	for i, n := range lit {
		numbers[i] = n.number
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

func (s *source) withLeaves(n *node) []*node { return append([]*node{n}, s.leaves[n.first:n.end]...) }

// chain returns a gap's antecedents, through any that are silent, and the words that it stands for.
func (s *source) chain(gap *node, empty syntax.Empty) []*node {
	var chain []*node
	for n := gap.antecedent; n != nil && !slices.Contains(chain, n); n = s.leaves[n.first].antecedent {
		chain = append(chain, s.withLeaves(n)...)
		if !n.silent() {
			break
		}
	}
	if meaning := empty.StandsFor; meaning != nil {
		chain = append(chain, s.words[meaning.Start:meaning.End]...)
		if phrase := s.covering(meaning.Span); phrase.span == meaning.Span {
			chain = append(chain, phrase)
		}
	}
	return chain
}

package grammar

import (
	"slices"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

// A node is a syntax.Node that knows its surroundings.
type node struct {
	*syntax.Node
	span     syntax.Span
	parent   *node
	children []*node
	// place is the node's position among its parent's children.
	place int
	// antecedent is the phrase that an empty leaf is co-indexed with.
	antecedent *node
	// trace is the first empty leaf that marks where this phrase was moved from.
	trace *node
	// subject is set on a clause that has one.
	subject *node
	// members counts the children for which member is set: the clauses that a clause with no
	// predicate of its own is made of. A single one is its body, and several are conjuncts.
	members int
	member  bool
}

// survey returns the nodes of a tree in pre-order.
func survey(tree *syntax.Node) []*node {
	if tree == nil {
		return nil
	}
	var nodes []*node
	var visit func(n *node)
	visit = func(n *node) {
		nodes = append(nodes, n)
		if n.IsLeaf() && !n.IsEmpty() {
			n.span.End++
		}
		for i, source := range n.Children {
			child := &node{Node: source, parent: n, place: i, span: syntax.Span{Start: n.span.End, End: n.span.End}}
			n.children = append(n.children, child)
			visit(child)
			n.span.End = child.span.End
		}
		if n.IsClause() {
			n.subject = findSubject(n)
			markMembers(n)
		}
	}
	visit(&node{Node: tree})
	coindex(nodes)
	return nodes
}

func coindex(nodes []*node) {
	numbered := map[int]*node{}
	for _, n := range slices.Backward(nodes) {
		if n.Index != 0 && !n.IsEmpty() {
			numbered[n.Index] = n
		}
	}
	for _, n := range nodes {
		antecedent := numbered[n.Index]
		if !n.IsEmpty() || antecedent == nil || antecedent == n.parent {
			continue
		}
		n.antecedent = antecedent
		if antecedent.trace == nil && n.isGap("*T*", "*ICH*", "*RNR*", "*EXP*") && !antecedent.dominates(n) {
			antecedent.trace = n
		}
	}
}

// is reports whether n exists and has one of the labels.
func (n *node) is(labels ...string) bool { return n != nil && slices.Contains(labels, n.Label) }

func (n *node) silent() bool { return n.span.Start == n.span.End }

// gap returns the first empty leaf of a silent phrase, and nil for any other.
func (n *node) gap() *node {
	if n == nil || !n.silent() {
		return nil
	}
	for !n.IsLeaf() {
		n = n.children[0]
	}
	return n
}

// isGap reports whether n is a silent phrase or an empty leaf of one of the kinds.
func (n *node) isGap(kinds ...string) bool {
	gap := n.gap()
	return gap != nil && slices.Contains(kinds, gap.Word)
}

func (n *node) dominates(m *node) bool {
	for m != nil && m != n {
		m = m.parent
	}
	return m != nil
}

// child returns the first child that matches, or nil. A nil node has no children.
func (n *node) child(match func(*node) bool) *node {
	if n == nil {
		return nil
	}
	return firstOf(n.children, match)
}

func firstOf(nodes []*node, match func(*node) bool) *node {
	if i := slices.IndexFunc(nodes, match); i >= 0 {
		return nodes[i]
	}
	return nil
}

func lastOf(nodes []*node, match func(*node) bool) *node {
	for _, n := range slices.Backward(nodes) {
		if match(n) {
			return n
		}
	}
	return nil
}

func labelled(labels ...string) func(*node) bool {
	return func(n *node) bool { return n.is(labels...) }
}

// before returns the siblings to the left of n.
func (n *node) before() []*node {
	if n.parent == nil {
		return nil
	}
	return n.parent.children[:n.place]
}

// after returns the siblings to the right of n.
func (n *node) after() []*node {
	if n.parent == nil {
		return nil
	}
	return n.parent.children[n.place+1:]
}

// setOff reports whether a comma, dash or bracket parts n from the words before it.
func (n *node) setOff() bool {
	previous := lastOf(n.before(), func(m *node) bool { return !m.silent() && !m.is("''", "``") })
	return previous.is(",", ":", "-LRB-") || n.parent.is("PRN")
}

// firstWord returns the first word of n in lower case, or "" if there is none.
func (n *node) firstWord() string {
	for n != nil && !n.IsLeaf() {
		n = n.child(func(c *node) bool { return !c.silent() })
	}
	if n == nil || n.IsEmpty() {
		return ""
	}
	return strings.ToLower(strings.ReplaceAll(n.Word, "’", "'"))
}

// head returns the leaf that heads n.
func (n *node) head() *node {
	for !n.IsLeaf() {
		n = n.children[slices.Index(n.Children, Head(n.Node))]
	}
	return n
}

// isVerb allows for the bare V and Aux of trees drawn in class.
func (n *node) isVerb() bool {
	return n.IsLeaf() && (strings.HasPrefix(n.Label, "V") || n.is("MD", "AUX", "AUXG", "Aux"))
}

func (n *node) isWh() bool { return n.is("WHNP", "WHADVP", "WHADJP", "WHPP") }

// isAdverbial reports whether a function tag marks n as an adjunct.
func (n *node) isAdverbial() bool {
	return !n.Has("PRD") && !n.Has("SBJ") &&
		slices.ContainsFunc([]string{"ADV", "TMP", "LOC", "MNR", "PRP", "DIR", "EXT", "BNF", "VOC"}, n.Has)
}

// silent reports whether n has no words.
func silent(n *syntax.Node) bool {
	for _, child := range n.Children {
		if !silent(child) {
			return false
		}
	}
	return !n.IsLeaf() || n.IsEmpty()
}

func isPunctuation(n *syntax.Node) bool {
	switch n.Label {
	case ",", ".", ":", "``", "''", "-LRB-", "-RRB-", "HYPH", "NFP":
		return true
	}
	return false
}

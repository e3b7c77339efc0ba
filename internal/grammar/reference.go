package grammar

import (
	"cmp"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// meanings remembers what each node stands for. An entry is nil while it is being worked out, which ends a cycle of indices.
type meanings map[*tree.Node][]*tree.Node

// standsFor returns the nodes with words that n stands for, or nil if the sentence has none.
func (r *Record) standsFor(n *tree.Node, known meanings) []*tree.Node {
	if n == nil {
		return nil
	}
	meaning, seen := known[n]
	if !seen {
		known[n] = nil
		meaning = r.follow(n, known)
		known[n] = meaning
	}
	return meaning
}

func (r *Record) follow(n *tree.Node, known meanings) []*tree.Node {
	if n.IsWh() && n.Parent.Is(tree.SBAR) && isPronoun(n) {
		if meaning := r.resolve(r.operandOf(n), known); meaning != nil || n.Silent() {
			return meaning
		}
	}
	if !n.Silent() {
		return []*tree.Node{n}
	}
	g := r.Gap(n)
	switch {
	case !n.IsLeaf():
		return r.standsFor(g.Leaf, known)
	case g.Antecedent != nil:
		return r.standsFor(g.Antecedent, known)
	case g.Construction == Operator && n.Parent.IsWh():
		return r.standsFor(n.Parent, known)
	case n.IsGap(tree.Elided):
		return r.resolve(r.elided(g), known)
	case g.Construction == ReducedRelativeGap:
		return r.resolve(r.reducedAbove(g.Holder).Modified, known)
	}
	return nil
}

// resolve follows a single phrase further, since it may be a gap or a relative pronoun itself.
func (r *Record) resolve(nodes []*tree.Node, known meanings) []*tree.Node {
	if len(nodes) == 1 {
		return r.standsFor(nodes[0], known)
	}
	if !slices.ContainsFunc(nodes, (*tree.Node).Overt) {
		return nil
	}
	return slices.SortedFunc(slices.Values(nodes), inOrder)
}

// operandOf returns what a relative pronoun or a silent operator picks up from outside its clause.
func (r *Record) operandOf(wh *tree.Node) []*tree.Node {
	c := r.Clause(wh)
	switch {
	case c == nil:
		return nil
	case c.IsRelative() || c.Whole().Kind == syntax.Cleft:
		return c.Whole().Modified
	case !wh.Silent() || !wh.Is(tree.WHNP) || !isToInfinitive(c.Node) && !followsWorth(c.Node):
		return nil
	case followsToughNoun(c.Node):
		if subject := subjectOf(clauseAbove(c.Node)); subject != nil {
			return []*tree.Node{subject}
		}
		return nil
	}
	// "This book is easy to read", "a book easy to read", "she bought it to read".
	at := attachmentOf(c.Node)
	for at.Parent.Is(tree.ADJP) {
		at = at.Parent
	}
	if modifiesNoun(at) {
		return modifiedBy(at)
	}
	object := tree.Last(at.Before(), func(n *tree.Node) bool { return r.Role(n) == DirectObject })
	// In "What is there to do?" it is not "there".
	associate := tree.Last(at.Before(), func(n *tree.Node) bool { return r.Role(n) == Associate })
	if operand := cmp.Or(object, associate, subjectOf(clauseAbove(at))); operand != nil {
		return []*tree.Node{operand}
	}
	return nil
}

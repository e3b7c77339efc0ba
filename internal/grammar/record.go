package grammar

import (
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/tree"
)

// A Record is a tree with all that the grammar says of it. Its methods take nodes of that tree, or nil.
type Record struct {
	*tree.Tree
	// Clauses are ordered by their start, outer before inner. Each has some words.
	Clauses []*Clause
	// Gaps[i] describes Empties[i].
	Gaps []*Gap

	// facts are kept by node number.
	facts []facts
}

type facts struct {
	role Role
	// clause is the nearest at or above the node.
	clause    *Clause
	gap       *Gap
	expletive bool
}

// Read works out the grammar of a tree, which may be nil. Each step reads only those before it.
func Read(root *syntax.Node) *Record {
	r := &Record{Tree: tree.New(root)}
	r.facts = make([]facts, len(r.Nodes))
	r.readRoles()
	r.readClauses()
	r.readExpletives()
	r.readLinks()
	r.readGaps()
	r.readEchoes()
	return r
}

func (r *Record) of(n *tree.Node) facts {
	if n == nil {
		return facts{}
	}
	return r.facts[n.Number]
}

// Role returns what a node does in its parent.
func (r *Record) Role(n *tree.Node) Role { return r.of(n).role }

// Clause returns the nearest clause at or above a node, or nil.
func (r *Record) Clause(n *tree.Node) *Clause { return r.of(n).clause }

// Gap returns the gap of an empty leaf or a silent phrase, and nil for any other node.
func (r *Record) Gap(n *tree.Node) *Gap { return r.of(n.Gap()).gap }

// WithRole returns the children of a phrase that have one of the roles.
func (r *Record) WithRole(phrase *tree.Node, roles ...Role) []*tree.Node {
	if phrase == nil {
		return nil
	}
	return tree.Filter(phrase.Children, func(n *tree.Node) bool { return slices.Contains(roles, r.Role(n)) })
}

// Conjuncts returns the children that a phrase coordinates, words or phrases. There are none, or two or more.
func (r *Record) Conjuncts(phrase *tree.Node) []*tree.Node { return r.WithRole(phrase, Conjunct) }

// Filler returns the phrase with words that was moved from a silent phrase's place: a wh-phrase, a topic or a
// postposed phrase. For any other node, and where a silent operator binds the gap, it returns n itself.
func (r *Record) Filler(n *tree.Node) *tree.Node {
	if binder := n.Binder(); binder.Overt() && !n.IsGap(tree.NPTrace, tree.PRO) {
		return binder
	}
	return n
}

// Lemma returns the dictionary form of a word. It is "" for any other node.
func (r *Record) Lemma(word *tree.Node) string { return lemma(word) }

// IsAuxiliary reports whether a word is a modal, or a verb that takes a verb phrase.
func (r *Record) IsAuxiliary(word *tree.Node) bool { return isAuxiliary(word) }

// IsPossessor reports whether a phrase is a possessive pronoun or ends in "'s".
func (r *Record) IsPossessor(n *tree.Node) bool { return isPossessor(n) || isPossessor(n.HeadWord()) }

// IsPassive reports whether a word is the main verb of a passive.
func (r *Record) IsPassive(word *tree.Node) bool { return isPassive(word) }

// IsExpletive reports whether a phrase is a "there" or an "it" that refers to nothing, or the gap of one.
func (r *Record) IsExpletive(n *tree.Node) bool { return r.of(referent(n)).expletive }

// referent returns the end of a gap's chain, and any other node itself.
func referent(n *tree.Node) *tree.Node {
	if chain := n.Chain(); len(chain) > 0 {
		return chain[len(chain)-1]
	}
	return n
}

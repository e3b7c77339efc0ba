// Package empty puts empty nodes back into a tree and links them to their antecedents, by boosting subtree stumps
// (Wadata, Shagari and Modi 2020). Get a [Model] from [Train] or [Load], and call [Model.Recover].
package empty

import (
	"github.com/lacuna/lacuna/engine/internal/arcgv"
	"github.com/lacuna/lacuna/engine/syntax"
)

// A Model is safe for concurrent use.
type Model struct {
	verbs    lexicon
	patterns patterns
	// shapes holds what is inserted for each question from firstShape on.
	shapes []*syntax.Node
	atlas  *arcgv.Atlas
	// classifiers has one for each question.
	classifiers []*arcgv.Classifier
}

// Recover returns a copy of tree with its empty nodes put back, and keeps those that it has.
// If explain is set, it also returns the evidence for each empty leaf, from left to right.
func (m *Model) Recover(tree *syntax.Node, explain bool) (*syntax.Node, []syntax.Insertion) {
	root := read(tree)
	m.verbs.annotate(root)
	decide(root, &recovery{Model: m, context: newContext(m.atlas, root), explain: explain})
	dropUnlinked(root)
	if !explain {
		return write(root), nil
	}
	var insertions []syntax.Insertion
	for _, leaf := range root.emptyLeaves() {
		insertions = append(insertions, leaf.evidence)
	}
	return write(root), insertions
}

// A decider answers the questions that a tree raises, and changes the tree to suit.
// In training it is the gold tree that answers, so both see the same contexts.
type decider interface {
	// fill inserts the empty node, if any, that the site's own surroundings call for.
	fill(s site)
	// placeGaps inserts the traces, if any, of a wh-phrase or a fronted phrase.
	placeGaps(filler *node)
	// link chooses the antecedent, if any, of an empty leaf that fill inserted.
	link(leaf *node)
}

// decide links only when all is inserted, since an antecedent may be an empty node further on.
func decide(root *node, d decider) {
	insertInPreOrder(root, d)
	for _, leaf := range root.emptyLeaves() {
		if !leaf.given && leaf.antecedent == nil && takesAntecedent(leaf) {
			d.link(leaf)
		}
	}
}

func insertInPreOrder(n *node, d decider) {
	if len(n.overt) == 0 {
		return
	}
	for place := range len(n.overt) + 1 {
		d.fill(site{n, place})
	}
	for _, filler := range fillers(n) {
		d.placeGaps(filler)
	}
	for _, child := range n.overt {
		insertInPreOrder(child, d)
	}
}

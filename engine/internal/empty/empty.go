// Package empty puts empty nodes back into a tree and links them to their antecedents, by boosting subtree stumps
// (Wadata, Shagari and Modi 2020). Get a [Model] from [Train] or [Load], and call [Model.Recover].
package empty

import (
	"sync"

	"github.com/lacuna/lacuna/engine/internal/arcgv"
	"github.com/lacuna/lacuna/engine/internal/arcgv/ordered"
	"github.com/lacuna/lacuna/engine/internal/kernel"
	"github.com/lacuna/lacuna/engine/internal/opinion"
	"github.com/lacuna/lacuna/engine/syntax"
)

// A Model is safe for concurrent use.
type Model struct {
	version  version
	verbs    lexicon
	listings listings
	patterns patterns
	// shapes holds what is inserted for each question from firstShape on.
	shapes []*syntax.Node
	atlas  *arcgv.Atlas
	// classifiers has one for each question.
	classifiers []*arcgv.Classifier
	// published takes their place in a model from [TrainAsPublished].
	published []ordered.Classifier
	second    secondOpinion
}

// A Result is a tree with its empty nodes, and how they were decided.
type Result struct {
	Tree *syntax.Node
	// Insertions has the evidence for each empty leaf, from left to right, if that was asked for.
	Insertions []syntax.Insertion
	// Decisions are in the order in which they were made.
	Decisions []Decision
}

// Options say what is known of a tree, and what is wanted.
type Options struct {
	// Parsed is set for a tree of the pack's own parser.
	Parsed bool
	// Explain asks for the evidence.
	Explain bool
	// Guess, if not nil, is called for the likely function tags of a tree that has none. They are read, and never written.
	Guess func() map[*syntax.Node][]string
	// States, if not nil, is called for the words' states in the network that has this Signature.
	// If that is the one from which the model learned, a second opinion votes beside the stumps.
	States    func() kernel.Matrix
	Signature int32
}

// Recover returns a copy of tree with its empty nodes put back, and keeps those that it has.
func (m *Model) Recover(tree *syntax.Node, options Options) Result {
	root := read(tree)
	if options.Guess != nil && m.version >= listed && !hasFunctionTags(root) {
		guessed := options.Guess()
		root.each(func(n *node) { n.functions = append(n.functions, guessed[n.source]...) })
	}
	m.annotate(root)
	r := &recovery{Model: m, context: newContext(m.atlas, root, options.Parsed), explain: options.Explain}
	r.hearing = sync.OnceValue(func() *opinion.Hearing { return m.second.hear(root, options) })
	decide(root, r, m.version)
	if m.version >= spelledOut {
		finishConjuncts(root)
	}
	if m.version >= listed {
		shareAmongAll(root)
	}
	if m.version >= extended {
		completeSharing(root)
	}
	dropUnlinked(root)
	if m.version >= spelledOut {
		linkComparisons(root)
		linkRemnants(root)
		if options.Parsed {
			linkParted(root)
		}
		markUnits(root)
	}
	if m.version >= extended {
		markEllipsis(root)
	}
	if m.version >= seconded {
		markElidedPredicates(root)
		markPseudogaps(root)
	}
	if m.version >= spelledOut {
		markStrandedAuxiliaries(root)
		r.forget(markShortClauses(root))
	}
	if m.version >= listed {
		putElidedVerbsFirst(root)
	}
	result := Result{Tree: write(root), Decisions: r.decisions}
	if options.Explain {
		for _, leaf := range root.emptyLeaves() {
			result.Insertions = append(result.Insertions, leaf.evidence)
		}
	}
	return result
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
	// placeTrace inserts the *ICH*, if any, of a phrase that looks displaced.
	placeTrace(s stray)
}

// decide links only when all is inserted, since an antecedent may be an empty node further on.
func decide(root *node, d decider, v version) {
	insertInPreOrder(root, d, v)
	for _, leaf := range root.emptyLeaves() {
		if !leaf.given && leaf.antecedent == nil && takesAntecedent(leaf) {
			d.link(leaf)
		}
	}
	if v >= extended {
		for _, s := range strays(root) {
			d.placeTrace(s)
		}
	}
}

func insertInPreOrder(n *node, d decider, v version) {
	if len(n.overt) == 0 {
		return
	}
	for place := range len(n.overt) + 1 {
		d.fill(site{n, place})
	}
	for _, filler := range fillers(n, v) {
		d.placeGaps(filler)
	}
	for _, child := range n.overt {
		insertInPreOrder(child, d, v)
	}
}

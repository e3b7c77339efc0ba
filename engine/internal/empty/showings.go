package empty

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
)

// A showing is a training tree in one of its forms.
type showing struct {
	gold
	weight float64
	parsed bool
	// source has the same words.
	source *syntax.Node
	// teaches, if not nil, picks the only answers that the tree is trusted for.
	teaches func(question, focus) bool
}

// One in bareTurn of the trees that are shown once loses its function tags.
const bareTurn = 8

// showings yields each tree of Main twice with its function tags, which are spoiled anew, then without, and as parsed, and each constructed one
// in one way or the other.
func (m *Model) showings(corpus Corpus, s Settings) iter.Seq[showing] {
	return func(yield func(showing) bool) {
		random := rand.New(rand.NewPCG(1, 2))
		show := func(tree *syntax.Node, bare, parsed bool, weight float64) bool {
			return yield(showing{m.blurred(tree, bare, s.Noise, random), weight, parsed, tree, nil})
		}
		// A parser builds these well only in the trees that it has learned from.
		showMissed := func(tree *syntax.Node, weight float64, parsed bool) bool {
			root := m.mended(tree)
			if !hideDisplacement(root) {
				return true
			}
			m.annotate(root)
			return yield(showing{hide(root).separateStrays(), weight, parsed, tree, nil})
		}
		tagged := (1 - s.BareWeight) / 2
		for i, tree := range corpus.Main {
			for range 2 {
				if !show(tree, false, false, tagged) {
					return
				}
			}
			if !show(tree, true, false, s.BareWeight) || !showMissed(tree, s.MissedWeight, true) {
				return
			}
			if i < len(corpus.Parsed) && corpus.Parsed[i] != nil {
				root := read(corpus.Parsed[i])
				m.annotate(root)
				if !yield(showing{hide(m.mended(tree)).carryTo(root).separateStrays(), s.ParsedWeight, true, tree, nil}) {
					return
				}
			}
		}
		for i, tree := range corpus.Constructed {
			// The parser gets these right. Unless they too pass for its trees, all that do have a displaced phrase.
			if !show(tree, i%2 == 1, i%2 == 0, s.ConstructedWeight) || !showMissed(tree, s.ConstructedWeight, i%4 != 0) {
				return
			}
		}
	}
}

// partialShowings yields the trees that answer one question each.
func (m *Model) partialShowings(corpus Corpus, s Settings) iter.Seq[showing] {
	showAll := func(trees []*syntax.Node, weight float64, teaches func(question, focus) bool) iter.Seq[showing] {
		return func(yield func(showing) bool) {
			random := rand.New(rand.NewPCG(1, 2))
			for i, tree := range trees {
				if !yield(showing{m.blurred(tree, i%bareTurn == 0, 0, random), weight, false, tree, teaches}) {
					return
				}
			}
		}
	}
	return chain(
		showAll(corpus.Linked, s.LinkedWeight, func(q question, f focus) bool { return q == subjectLink && f.gap.head.kind == pro }),
		showAll(m.contracted(slices.Concat(corpus.Main, corpus.Taught)), s.ContractedWeight, func(q question, f focus) bool {
			return q >= firstShape && f.phrase == nil && f.site.followsContraction()
		}),
	)
}

func chain(first, second iter.Seq[showing]) iter.Seq[showing] {
	return func(yield func(showing) bool) {
		for _, part := range []iter.Seq[showing]{first, second} {
			for s := range part {
				if !yield(s) {
					return
				}
			}
		}
	}
}

// blurred returns a tree as [blur] leaves it, with its empty nodes hidden.
func (m *Model) blurred(tree *syntax.Node, bare bool, noise float64, random *rand.Rand) gold {
	root := m.mended(tree)
	blur(root, bare, noise, random)
	m.annotate(root)
	return hide(root).separateStrays()
}

func (m *Model) mended(tree *syntax.Node) *node {
	root := read(tree)
	m.annotate(root)
	mend(root)
	return root
}

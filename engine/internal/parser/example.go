package parser

import (
	"math/rand/v2"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
)

// A Tree is a sentence to learn from: normalised words under ROOT, with no empty nodes.
type Tree struct {
	Root  *syntax.Node
	Hints [][]string
}

// Sentence returns the input from which the tree is to be found.
func (t Tree) Sentence() Sentence {
	s := Sentence{Hints: t.Hints}
	for _, leaf := range t.Root.Words() {
		s.Words = append(s.Words, leaf.Word)
	}
	return s
}

// An example is a tree as the network reads it, with the right answers.
type example struct {
	words   []word
	tags    []int
	phrases map[syntax.Span]phrase
}

func (m *Model) example(t Tree) example {
	e := example{words: m.lexicon.read(t.Sentence()), phrases: map[syntax.Span]phrase{}}
	for _, leaf := range t.Root.Words() {
		e.tags = append(e.tags, m.labels.tags.ids[leaf.Label])
	}
	for span, nodes := range chainsOf(t.Root) {
		e.phrases[span] = m.labels.phrase(nodes)
	}
	return e
}

// hide drops some words' names and vectors, so that the network learns to do without them.
func (e example) hide(rates Dropout, random *rand.Rand) {
	for i := range e.words {
		w := &e.words[i]
		if w.named && random.Float32() < rates.Word {
			w.features = w.features[1:]
		}
		if random.Float32() < rates.Vector {
			w.vector = nil
		}
	}
}

func (e example) mark(feature int) {
	for i := range e.words {
		e.words[i].features = append(e.words[i].features, int32(feature))
	}
}

// The shares of training sentences that are retyped as people type in a hurry.
const (
	upperCaseShare = 0.02
	lowerCaseShare = 0.05
	noStopShare    = 0.08
)

// retyped returns the tree, now and then in one case or without its final stop.
func (t Tree) retyped(random *rand.Rand) Tree {
	t.Root = t.Root.Clone()
	words, chance := t.Root.Words(), random.Float32()
	for _, leaf := range words {
		if chance < upperCaseShare {
			leaf.Word = strings.ToUpper(leaf.Word)
		} else if chance < upperCaseShare+lowerCaseShare {
			leaf.Word = strings.ToLower(leaf.Word)
		}
	}
	if last := words[len(words)-1]; len(words) > 1 && last.Label == "." && random.Float32() < noStopShare {
		last.Label = syntax.None
		t.Root = t.Root.Overt()
	}
	return t
}
